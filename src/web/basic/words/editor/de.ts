import type { en } from './en.ts';

const linesOf = (lines: readonly number[]): string =>
  `${lines.length === 1 ? 'Zeile' : 'den Zeilen'} ${lines.join(', ')}`;

export const de: typeof en = {
  notStored: (cause) =>
    `${cause} Dein Text bleibt erhalten, aber der Rechner nimmt ihn erst, wenn das behoben ist.`,
  moreElements: 'und weitere',
  blankElements: 'der Rest ist leer',
  renumbered: {
    hidden: (lines) =>
      `In ${linesOf(lines)} wird eine Zeilennummer erst im Lauf berechnet, oder sie steht nach einem Fehler.`,
    dangling: (lines) => `In ${linesOf(lines)} führt ein Sprung zu keiner Zeile.`,
    held: 'Dem kann das Nummerieren nicht folgen, darum ist nichts geändert.',
    done: 'Die Zeilen und ihre Sprünge sind neu nummeriert.',
    check: (lines) => `Passe die Zeilennummern in ${linesOf(lines)} von Hand an, oder mache es rückgängig.`,
  },
};
