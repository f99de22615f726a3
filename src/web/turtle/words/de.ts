import type { en } from './en.ts';

const commands = (count: number, many = 'Befehle') => `${count} ${count === 1 ? 'Befehl' : many}`;

export const de: typeof en = {
  dialogs: { course: 'Aufgaben', handIn: 'Abgeben', worksheet: 'Mein Arbeitsblatt', class: 'Klassentabelle' },
  freeDrawing: 'Frei zeichnen',
  makeTask: 'Aufgabe erstellen',
  welcome: {
    title: 'Zeichne mit der Schildkröte',
    text: 'Sag ihr, wohin sie gehen soll, und sie zieht eine Spur. Lern es in 40 Aufgaben, oder drück zweimal ENTER für einen leeren Boden.',
    course: 'Zum Kurs',
    free: 'Leerer Boden',
  },

  floor: 'Der Boden der Schildkröte',
  floorInWords: (size, rows) => `Boden ${size}. ${rows || 'Nichts ist markiert.'}`,
  row: (y, squares) => `Zeile ${y}: ${squares}.`,
  range: (from, to) => `${from} bis ${to}`,
  speed: 'Tempo der Schildkröte',
  speeds: { slow: 'Langsam', normal: 'Normal', fast: 'Schnell', instant: 'Sofort' },
  samples: 'Zum Zeichnen',

  program: 'Dein Programm',
  emptyProgram: 'Jede Zeile, die du tippst, landet hier. Du kannst auch im Editor schreiben.',
  emptyProgramInKiosk: 'Jede Zeile, die du tippst, landet hier.',
  titleAbove: 'Was über dem Boden steht, ist ein Titel und läuft nicht.',
  position: 'Position',
  direction: 'Richtung',
  run: 'Start',
  goOn: 'Weiter',
  step: 'Schritt',
  stop: 'Stopp',
  edit: 'Programm ändern',

  task: 'Aufgabe',
  worksheet: 'Arbeitsblatt',
  firstTask: 'Erste Aufgabe',
  nextTask: 'Nächste Aufgabe',
  next: 'Nächste',
  check: 'Prüfen',
  startOver: 'Von vorn',
  hint: 'Tipp',
  floorNumber: (number, passes) =>
    `Boden ${number}${passes === undefined ? '' : passes ? ', gelöst' : ', nicht gelöst'}`,
  missing: (squares) => `${squares} ${squares === 1 ? 'fehlt' : 'fehlen'}`,
  extra: (squares) => `${squares} zu viel`,
  runToCheck: 'Starte das Programm, um es zu prüfen.',
  par: (par, size) => `Drei Sterne für ${commands(par)}${size > 0 ? `; du hast ${size}` : ''}`,
  solved: 'Gelöst!',
  commandsUsed: (size) => `Mit nur ${commands(size, 'Befehlen')}.`,
  couldBeShorter: (size, par) => `Mit ${commands(size, 'Befehlen')}. Schaffst du es mit ${par}?`,
  stars: (count, most) => `${count} von ${most} Sternen`,

  drawing: 'Zeichnung',
  version: (name, lines) => `${name}, ${lines} ${lines === 1 ? 'Zeile' : 'Zeilen'}`,
  damaged: 'Diese Zeichnung ist beschädigt.',
  saveProgram: 'Programm (.txt)',
  saveText: 'Als Text',
  savePng: 'Als PNG',
  links: {
    drawing: 'Der Link enthält die Zeichnung und ihr Programm. Nichts wird hochgeladen.',
    task: 'Der Link führt zu dieser Aufgabe, ohne dein Programm. Das verschickst du mit „Abgeben“.',
    none: 'Zeichne erst etwas, dann gibt es einen Link dazu.',
  },
};
