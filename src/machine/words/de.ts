import type { en } from './en.ts';

export const de: typeof en = {
  badShelfName: (most) => `Ein Name im Regal hat 1 bis ${most} Zeichen.`,
  shelfNameTaken: (name) => `Im Regal steht schon eine Datei namens ${name}.`,
  shelfFull: (entries, megabytes) =>
    `Das Regal ist voll: Es fasst ${entries} Einträge oder ${megabytes} MB. Bitte erst etwas entfernen.`,
  noSuchCharacter: (char) => `Der Rechner kennt das Zeichen ${char} nicht, darum wurde nichts getippt.`,
  tooMuchToType: (most) => `Das ist zu viel zum Tippen: Die Grenze liegt bei ${most} Zeichen.`,
};
