import { bearingOf, formatSquare, lastSquareOf, MAX_HEIGHT, MAX_WIDTH, type Bearing } from '../drawing.ts';
import type { en } from './en.ts';

const BEARINGS: Record<Bearing, string> = {
  north: 'Nord',
  'north-east': 'Nordost',
  east: 'Ost',
  'south-east': 'Südost',
  south: 'Süd',
  'south-west': 'Südwest',
  west: 'West',
  'north-west': 'Nordwest',
};

// prettier-ignore
const commands: typeof en.commands = {
  FORWARD: { names: ['VORWÄRTS'], form: 'n', does: 'geht n Schritte' },
  BACK: { names: ['RÜCKWÄRTS'], form: 'n', does: 'geht n Schritte rückwärts' },
  LEFT: { names: ['LINKS'], does: 'Vierteldrehung nach links; LINKS 45 ist die Hälfte' },
  RIGHT: { names: ['RECHTS'], does: 'Vierteldrehung nach rechts; RECHTS 45 ist die Hälfte' },
  DIRECTION: { names: ['RICHTUNG'], form: 'd', does: '1 ist oben, im Uhrzeigersinn bis 8' },
  SETPOS: { names: ['SPRINGE'], form: 'x y d', does: 'springt dorthin, ohne Spur' },
  DRAW: { names: ['ZEICHNEN'], does: 'nimmt den Stift' },
  ERASE: { names: ['LÖSCHEN'], does: 'nimmt den Radierer' },
  UP: { names: ['STIFTHOCH', 'HOCH'], does: 'hebt das Werkzeug' },
  DOWN: { names: ['STIFTAB', 'RUNTER'], does: 'senkt das Werkzeug' },
  REPEAT: { names: ['WIEDERHOLE'], form: 'n ( ... )', does: 'wiederholt die Klammer n-mal' },
  REPCOUNT: { names: ['RUNDE'], does: 'die Nummer dieser Runde, ab 1' },
  TO: { names: ['LERNE'], form: 'name :a ...', does: 'bringt der Schildkröte ein neues Wort bei' },
  END: { names: ['ENDE'], does: 'beendet, was LERNE begonnen hat' },
  MAKE: { names: ['SETZE'], form: ':a n', does: 'merkt sich eine Zahl als :a' },
  IF: { names: ['WENN'], form: 'Test ( ... )', does: 'führt die Klammer aus, wenn der Test stimmt' },
  ELSE: { names: ['SONST'], form: '( ... )', does: 'nach WENN: läuft, wenn der Test nicht stimmt' },
  WHILE: { names: ['SOLANGE'], form: 'Test ( ... )', does: 'wiederholt, solange der Test stimmt' },
  NOT: { names: ['NICHT'], form: 'Test', does: 'das Gegenteil des Tests' },
  WALL: { names: ['WAND'], does: 'Test: Ist direkt vorn eine Wand?' },
  MARKED: { names: ['MARKIERT'], does: 'Test: Ist das Feld vorn markiert?' },
  DISPLAY: { names: ['ANZEIGE'], does: 'zeigt und druckt den Boden' },
  POSITION: { names: ['POSITION'], does: 'zeigt das Feld als x/y' },
  UNDO: { names: ['RÜCKGÄNGIG'], does: 'nimmt die letzte Zeile zurück' },
  RESET: { names: ['LEEREN'], does: 'leert den Boden, zurück zum Start' },
  NEW: { names: ['NEU'], does: 'beginnt ein neues Programm auf neuem Boden' },
  HELP: { names: ['HILFE'], does: 'listet die Befehle' },
  STOP: { names: ['STOPP'], does: 'verlässt eine Prozedur; zeigt sonst den Boden, und ~ beendet' },
};

const count = (number: number, one: string, many: string) => `${number} ${number === 1 ? one : many}`;

export const de: typeof en = {
  commands,
  samples: { house: 'Haus', spiral: 'Spirale', flower: 'Blume', rocket: 'Rakete', triangles: 'Dreiecke' },

  line: 'Zeile',
  unknownWord: (word, column, suggestion) =>
    `Unbekanntes Wort "${word}" in Spalte ${column}. ${suggestion ? `Meinst du ${suggestion}?` : 'HILFE listet die Befehle.'}`,
  notACommand: (sign, column) => `"${sign}" in Spalte ${column} ist kein Befehl. HILFE listet sie.`,
  strayNumber: (word, column) => `"${word}" in Spalte ${column} gehört zu keinem Befehl.`,
  straySign: (sign, column) =>
    `Mit "${sign}" in Spalte ${column} beginnt eine Zahl zu viel. Zum Rechnen schreib 5${sign}2 oder 5 ${sign} 2.`,
  strayTest: (word) => `${word} ist ein Test. Er steht hinter WENN oder SOLANGE.`,
  strayElse: (word) => `${word} steht direkt hinter der schließenden Klammer eines WENN.`,
  strayEnd: (word) => `Vor diesem ${word} fehlt ein LERNE.`,
  strayBracket: (column) => `Die Klammer in Spalte ${column} wurde nie geöffnet.`,
  needs: (command, wanted, word, column) =>
    `${command} braucht in Spalte ${column} ${wanted}${word && `, nicht "${word}"`}.`,
  got: (command, wanted, value) => `${command} braucht ${wanted}, nicht ${value}.`,
  wanted: {
    n: 'eine ganze Zahl',
    d: 'eine Richtung (1-8, U, D, L oder R)',
    x: 'eine ganze Zahl für x',
    y: 'eine ganze Zahl für y',
    a: 'ein Vielfaches von 45 Grad',
    test: 'einen Test wie WAND oder :n > 0',
    name: 'einen Namen aus Buchstaben',
    variable: 'eine Variable wie :n',
    opening: 'eine öffnende Klammer',
    closing: 'eine schließende Klammer',
  },
  neverClosed: (word) => `Die Klammer von ${word} wird nie geschlossen.`,
  neverEnded: (word, name) => `${word} ${name} hat kein ENDE.`,
  onlyOutside: (word) =>
    `${word} darf nicht in Klammern oder in einer Prozedur stehen. Fehlt eine Klammer oder ein ENDE?`,
  notInProcedure: (word) => `${word} darf nicht in einer Prozedur stehen.`,
  lettersOnly: 'Ein Name besteht nur aus Buchstaben.',
  nameTaken: (name) => `${name} ist schon ein Befehl. Wähle einen anderen Namen.`,
  parameterTwice: (name) => `:${name} steht dort zweimal.`,
  wrongCount: (name, parameters, given) =>
    `${[name, ...parameters].join(' :')} braucht ${count(parameters.length, 'Zahl', 'Zahlen')}, nicht ${given}.`,
  noValue: (name) => `:${name} hat noch keinen Wert. SETZE :${name} 5 gibt ihm einen.`,
  noRound: 'RUNDE zählt nur in einem WIEDERHOLE.',
  divisionByZero: 'Durch 0 kann man nicht teilen.',
  numberTooLarge: 'Diese Zahl ist zu groß.',
  callsTooDeep: (name, limit) =>
    `${name} geht zu tief: mehr als ${limit} Aufrufe. WENN und STOPP können es beenden.`,
  endless: 'Das hört nie auf, darum hat die Schildkröte aufgegeben.',
  nestedTooDeep: (limit) => `Klammern gehen höchstens ${limit} Ebenen tief.`,
  sumTooLong: (limit) => `Ein Befehl darf höchstens ${limit} Zahlen und Klammern haben.`,
  tooManyCommands: (limit) => `Ein Turtle-Programm darf höchstens ${limit} Befehle und Klammern haben.`,
  tooManyNames: (limit) => `Die Schildkröte merkt sich höchstens ${limit} Namen.`,
  tooLong: (limit) => `Ein Turtle-Programm darf höchstens ${limit} Zeichen haben.`,
  badFloor: (answer) =>
    `"${answer}" ist kein Boden. Gib x/y an: Breite 1-${MAX_WIDTH}, Höhe 1-${MAX_HEIGHT}.`,
  badStart: (answer, size) =>
    `"${answer}" ist kein Start. Gib x,y,d an: ein Feld von 0/0 bis ${lastSquareOf(size)}, dazu U, D, L oder R.`,
  needsFloor: 'Das Programm muss mit Boden und Start beginnen, etwa 20/20 und 0,0,R, je in einer Zeile.',
  needsStart: 'Nach dem Boden fehlt in der nächsten Zeile der Start, etwa 0,0,R.',
  wall: (wall, square) => `${BEARINGS[wall]}wand bei ${formatSquare(square)}`,
  offFloor: (command, square, size) =>
    `${command}: ${formatSquare(square)} liegt nicht auf dem Boden, er endet bei ${lastSquareOf(size)}`,
  noPaper: 'Die Papierrolle ist leer. Zum Weiterdrucken bitte abreißen.',
  neverReached:
    'Das Programm endet an einem STOPP in Klammern und kommt nie bis zu dieser Zeile. Entferne das STOPP, oder setz es in eine Prozedur.',
  nothingToUndo: 'Nichts zurückzunehmen',
  stopped: 'Mit BREAK gestoppt',

  solved: (stars) => `Gelöst! ${'*'.repeat(stars)}`,
  unsolved: {
    squares: (missing, extra) =>
      [
        missing && count(missing, 'Feld fehlt', 'Felder fehlen'),
        extra && `${count(extra, 'Feld', 'Felder')} zu viel`,
      ]
        .filter(Boolean)
        .join(', '),
    bumped: 'Die Schildkröte stößt an eine Wand',
    onFloor: (number, problem) => `Boden ${number}: ${problem}`,
  },
  course: 'Der Turtle-Kurs',
  shortcuts: { task: 'AUFGABE', free: 'FREI' },
  sheet: {
    atLine: (line, problem) => `Zeile ${line}: ${problem}`,
    none: 'Das ist kein Arbeitsblatt: Es fehlt eine Zeile, die mit "worksheet:" beginnt.',
    empty: 'Dieses Arbeitsblatt hat keine Aufgabe.',
    stray: (text) => `"${text}" gehört nicht hierher.`,
    noCourseTask: (last) => `Der Kurs hat die Aufgaben 1 bis ${last}.`,
    badPar: 'par braucht eine ganze Zahl ab 1.',
    badRow: (width) => `Eine Reihe dieses Bodens hat ${width} Felder, jedes eines von . X O E`,
    rowsMissing: (height) => `Dieser Boden braucht ${count(height, 'Reihe', 'Reihen')}.`,
    noFloor: 'Diese Aufgabe hat keinen Boden.',
    tooLarge: (tasks, floors, characters) =>
      `Ein Arbeitsblatt darf ${tasks} Aufgaben mit je ${floors} Böden und ${characters} Zeichen haben.`,
  },

  prompts: {
    floor: 'Boden x/y? ',
    start: 'Start x,y,d? ',
    command: '> ',
    opening: '... ',
    closing: '... ',
    end: '... ',
    tilde: 'Mit ~ beenden: ',
  },
  hints: {
    floor: `Breite/Höhe tippen, bis ${MAX_WIDTH}/${MAX_HEIGHT} · [ENTER] nimmt den Vorschlag`,
    start: 'Feld und Richtung (U, D, L, R) tippen; 0,0 ist links oben · [ENTER] nimmt den Vorschlag',
    command:
      'Probier VORWÄRTS 5 [ENTER] · [F1]-[F6] fügen Befehle ein · [BANK] und [DEF] weitere · [↑] frühere Zeilen',
    solved: '[DEF] [X] nächste Aufgabe · [DEF] [Z] frei zeichnen',
    task: '[F1]-[F6] fügen Befehle ein · [ENTER] führt sie aus · [BANK] und [DEF] weitere Befehle',
    mistake: '[←] holt die Zeile zum Verbessern zurück',
    opening: 'Die Klammer mit [(] öffnen · [SHIFT] [CL] verwirft die Zeilen',
    closing: 'Weiter, und die Klammer mit [)] schließen · [SHIFT] [CL] verwirft die Zeilen',
    end: 'Weiter, und mit ENDE abschließen: [DEF] [W] · [SHIFT] [CL] verwirft die Zeilen',
    tilde: '[F6] oder [~] beendet · die Zeichnung bleibt',
    running: '[BREAK] stoppt',
    paused: '[↓] führt den markierten Befehl aus · [ENTER] weiter · [BREAK] stoppt',
  },
  describe: ({ pose, tool, isDown }) =>
    `Auf ${formatSquare(pose)}, Blick nach ${BEARINGS[bearingOf(pose.direction)]}en (${pose.direction}), ${tool === 'pen' ? 'Stift' : 'Radierer'} ${isDown ? 'unten' : 'oben'}`,
};
