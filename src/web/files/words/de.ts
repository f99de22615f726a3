import type { en } from './en.ts';

export const de: typeof en = {
  cannotDecode: (format) =>
    `Dieser Browser kann diese ${format}-Datei nicht lesen, oder sie ist beschädigt. Bitte die Aufnahme erst als WAV speichern.`,
  tooLong: (format, minutes, megabytes) =>
    `Die Aufnahme ist zu lang: Die Grenze für ${format} liegt bei ${minutes} Minuten und ${megabytes} MB. Teile sie, oder speichere sie als WAV.`,
  notSavedYet: (name) => `${name} ist fertig, aber noch nicht gespeichert.`,
  save: 'Speichern',
  byHand: {
    title: 'Von Hand kopieren',
    how: 'Dieser Browser lässt die Seite nichts kopieren. Markiere den Text unten und kopiere ihn selbst.',
    close: 'Schließen',
  },
};
