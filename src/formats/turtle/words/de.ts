import type { en } from './en.ts';

export const de: typeof en = {
  name: 'Name',
  task: 'Aufgabe',
  solved: 'Gelöst',
  stars: 'Sterne',
  untitled: 'Arbeitsblatt',
  version: (title, number) => `${title}, Fassung ${number}`,
  csvSeparator: ';',
  summary: (solved, tasks, stars) =>
    `${solved} von ${tasks} gelöst, ${stars} ${stars === 1 ? 'Stern' : 'Sterne'}`,
  commands: (count) => `${count} ${count === 1 ? 'Befehl' : 'Befehle'}`,
  noFiles: 'In diesem Ordner sind keine Dateien.',
  noHandIn: 'Das ist keine Abgabe.',
  onlyWorksheet: 'Das ist ein Arbeitsblatt, ohne Namen und Programme. Es lässt sich auf der Seite öffnen.',
  tooMany: (limit) => `Höchstens ${limit} Abgaben lassen sich auf einmal prüfen.`,
};
