import type { en } from './en.ts';

const JOIN = 'Gehört sie zur Zeile darüber, verbinde beide';

export const de: typeof en = {
  listing: {
    noProgram: 'Das ist kein BASIC-Listing: Keine Zeile beginnt mit Zeilennummer und Anweisung.',
    tooLong: (characters, rows) =>
      `Das Listing ist zu lang: Die Grenze liegt bei ${characters} Zeichen und ${rows} Textzeilen.`,
    unnumbered: (row) => `Textzeile ${row} hat keine Zeilennummer. ${JOIN}; ein Kommentar beginnt mit '.`,
    wrapped: (row) =>
      `Textzeile ${row} beginnt mit einer Zahl, ist aber keine Programmzeile. ${JOIN}; ein Kommentar beginnt mit '.`,
    leftOut: (first, last) =>
      first === last
        ? `Textzeile ${first} ist keine Programmzeile und wurde ausgelassen.`
        : `Der Text von Textzeile ${first} bis ${last} enthält keine Programmzeile und wurde ausgelassen.`,

    aboutLine: (number, row, what) => `Zeile ${number} (Textzeile ${row}) ${what}.`,
    badNumber: (most) => `hat eine Nummer außerhalb von 1 bis ${most}`,
    oldEncoding: 'enthält einen Buchstaben in alter Kodierung. Speichere die Datei als UTF-8',
    stranger: (char) => `enthält das Zeichen ${char}, das der Rechner nicht kennt`,
    lineTooLong: (bytes, most) => `ist zu lang: Sie braucht ${bytes} Bytes, eine Zeile fasst ${most}`,
    twice: (row) => `kommt zweimal vor, mit anderem Text in Textzeile ${row}`,
    empty: `ist nur eine Zahl und wurde ausgelassen. ${JOIN}`,
    noStatement: () => 'beginnt mit keiner Anweisung, wurde aber als Zeile übernommen',
    outOfOrder: (rowAbove) => `steht nach Textzeile ${rowAbove} außer der Reihe und wurde einsortiert`,
    afterUnfinished: (rowAbove) =>
      `wurde als eigene Zeile übernommen. Ist sie der Rest von Textzeile ${rowAbove}, verbinde beide`,
    escape: (spelling) => `enthält ${spelling}, das als ein Zeichen gelesen wurde`,
    rootByte:
      'enthält das Byte FB, das als √ gelesen wurde. Ist es ein Buchstabe, speichere die Datei als UTF-8',
  },
  sourceTooLong: (most) =>
    `Ein Quelltext darf ${most} Zeichen haben, samt allem, was er einbindet und definiert.`,
};
