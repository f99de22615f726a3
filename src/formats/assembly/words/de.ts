import type { en } from './en.ts';

const hint = (guess: string | undefined) => (guess ? ` Ist ${guess} gemeint?` : '');

export const de: typeof en = {
  at: (row, place, text) => `Zeile ${row}, Stelle ${place}: ${text}`,
  included: (file, row, text) => `In ${file}, Zeile ${row}: ${text}`,
  more: 'Es gibt noch mehr Fehler.',
  tooDeep: (most) => `Das ist tiefer als ${most} Stufen verschachtelt oder verweist auf sich selbst.`,
  noOrigin: (address) =>
    `Ohne .ORG ist der Code für &${address}. Von den echten Geräten hat nur der PC-1500A dort Platz.`,
  gaps: (bytes) =>
    `Die Datei hat Nullen für die ${bytes} Bytes, die .ORG überspringt, und das Laden schreibt auch diese.`,
  outOfTurn:
    'Dieses Zeichen wird zuerst gerechnet, TASM geht aber von links nach rechts. Klammern machen es eindeutig.',
  noCode: 'Der Quelltext ergibt keine Bytes.',

  unexpected: (found) => `${found} gehört nicht hierher. Ein Kommentar beginnt mit einem Semikolon.`,
  missing: (sign) => `Hier fehlt ${sign}.`,
  noValue: 'Hier fehlt eine Zahl oder ein Name.',
  noName: 'Hier fehlt ein Name.',
  noText: 'Hier fehlt ein Text in Anführungszeichen.',
  badNumber: (text) => `${text} ist keine Zahl. Möglich sind 255, $FF, 0xFF, &FF und %11111111.`,
  badCharacter: (char) => `Der PC-1500 hat kein ${char}.`,
  oneCharacter: 'Nur ein einzelnes Zeichen kann für eine Zahl stehen.',
  byZero: 'Hier wird durch null geteilt.',
  tooLarge: 'Das passt nicht in 32 Bit.',
  outOfRange: (value, least, most) => `Das ergibt ${value}, erlaubt ist ${least} bis ${most}.`,

  unknownName: (name, guess) => `${name} ist nicht definiert.${hint(guess)}`,
  notYet: (name) => `${name} muss vor dieser Zeile definiert sein.`,
  twice: (name, row) => `${name} ist schon definiert, in Zeile ${row}.`,
  register: (name) => `${name} ist ein Register und kann kein Name sein.`,

  unknownInstruction: (name, guess) => `${name} ist kein Befehl des LH5801.${hint(guess)}`,
  unknownDirective: (name, guess) => `Die Anweisung ${name} ist unbekannt.${hint(guess)}`,
  noOperands: (name) => `${name} hat keinen Operanden.`,
  badOperands: (name, forms) => `${name} hat eine dieser Formen: ${forms}`,
  tooFar: (bytes) =>
    `Das Ziel ist ${bytes} Bytes entfernt, eine Verzweigung reicht 255 weit. JMP erreicht alles.`,
  onlyBack: 'LOP verzweigt nur rückwärts.',
  badVector: 'VEJ nimmt eine gerade Zahl von $C0 bis $F6. Die anderen nimmt VMJ.',

  pastTheEnd: 'Der Code reicht über $FFFF hinaus.',
  overlap: (address, row) => `${address} ist schon belegt, durch Zeile ${row}.`,
  arguments: (name, count) => `${name} erwartet ${count} in der Klammer.`,
  noIf: (name) => `Vor ${name} fehlt #ifdef oder #ifndef.`,
  noFile: (name) =>
    `${name} lässt sich nicht einbinden. Das tut nur pocket1500 convert, und nur aus dem Ordner des Quelltexts.`,
};
