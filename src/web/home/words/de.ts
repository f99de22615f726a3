import type { en } from './en.ts';

export const de: typeof en = {
  headline: 'Ein Taschencomputer von 1981, hier in deinem Browser.',
  about:
    'Dies ist der Sharp PC-1500 von 1981, neu gebaut: eine Zeile aus 156 × 7 Punkten, 65 Tasten und ein Piepser. Was du machst, wird in diesem Browser gespeichert.',
  programs: {
    labyrinth: 'Erst schauen, dann blind hindurch.',
    turtle: 'Mit Befehlen zeichnen.',
    rps: 'Schere, Stein, Papier.',
    basic: 'Rechnen und programmieren.',
  },
  inBasic: 'In BASIC geschrieben:',
  games: { hurdles: 'Hürdenlauf', tens: 'Zehner', echo: 'Echo', spiro: 'Rosette', tree: 'Apfelbaum' },
};
