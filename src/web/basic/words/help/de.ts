import type { en } from './en.ts';

export const de: typeof en = {
  help: {
    lead: 'BASIC ist ein Rechner, der auch Programme ausführt. MODE wechselt zwischen beidem: RUN rechnet, PRO schreibt.',
    steps: { calculate: 'Rechnen:', write: 'Eine Zeile schreiben:', run: 'Starten:' },
    more: 'ENTER geht nach jedem PRINT weiter, CL löscht einen Fehler. DEF und eine Taste der oberen Reihe tippt das Wort, das darüber steht. Im Regal stehen Programme zum Ausprobieren.',
    keywords: 'Alle Befehle',
  },
};
