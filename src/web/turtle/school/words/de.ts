import type { en } from './en.ts';

export const de: typeof en = {
  saveFile: 'Als Datei speichern',
  course: {
    solved: (solved, all) => `${solved} von ${all} Aufgaben des Kurses gelöst`,
    remove: 'Dieses Arbeitsblatt entfernen',
    removed: 'Das Arbeitsblatt ist entfernt. Deine Programme sind wieder da, wenn du es erneut öffnest.',
    teachers: 'Für Lehrkräfte',
  },
  handIn: {
    name: 'Dein Name',
    older: (title, newer) => `${title} (älter${newer > 1 ? `, ${newer}` : ''})`,
    summary: (title, solved, all, begun) =>
      `${title}: ${solved} von ${all} gelöst${begun > 0 ? `, ${begun} begonnen` : ''}`,
    needsName:
      'Tippe deinen Namen, dann bekommst du eine Datei, einen Link und einen QR-Code für deine Lehrkraft.',
    about:
      'Gib deiner Lehrkraft die Datei, den Link oder den QR-Code. Darin steckt dein bestes Programm für jede Aufgabe.',
  },
  maker: {
    plainTitle: 'Arbeitsblatt',
    plainTask: (number) => `Aufgabe ${number}`,
    drawFirst: 'Bitte erst frei zeichnen. Dieses Bild wird dann zur Aufgabe.',
    about: 'Ein Bild zeichnen, dann „Aufgabe erstellen“ wählen. Die Klasse sieht das Bild, nie das Programm.',
    sheetTitle: 'Titel des Arbeitsblatts',
    title: 'Aufgabe',
    text: 'Text',
    hint: 'Tipp',
    par: 'Befehle für 3 Sterne',
    remove: 'Diese Aufgabe entfernen',
    moveUp: 'Nach oben',
    addDrawing: 'Meine Zeichnung dazu',
    draw: 'Ein Bild zeichnen',
    fromCourse: 'Aus dem Kurs dazu …',
    wholeChapter: 'Das ganze Kapitel',
    clear: 'Neues beginnen',
    noWorksheet: (name) => `${name} enthält kein Arbeitsblatt. Nichts wurde geändert.`,
    handOut: 'Austeilen',
    aboutHandingOut: 'Link, QR-Code und Datei enthalten jeweils das ganze Arbeitsblatt.',
    tryIt: 'Ausprobieren',
  },
  class: {
    empty:
      'Die Dateien der Klasse hierher ziehen oder ihre Links einfügen. Jedes Programm wird auf diesem Gerät ausgeführt und geprüft.',
    about: 'Jedes Programm wurde neu geprüft. Ein Klick auf einen Namen zeigt die Programme.',
    worksheets: 'Arbeitsblätter',
    sheet: (title, handIns) => `${title} (${handIns})`,
    noPrograms: 'Diese Abgabe enthält kein Programm.',
    remove: 'Diese Abgabe entfernen',
    removed: 'Die Abgabe ist entfernt.',
    table: 'Namen und Aufgaben',
    solvedBy: (pupils) => `Gelöst, von ${pupils}`,
    add: 'Dateien dazu',
    links: 'Links aus der Klasse',
    addLinks: 'Hinzufügen',
    print: 'Drucken',
    printAll: 'Mit Programmen drucken',
    clear: 'Leeren',
    cleared: 'Die Tabelle ist geleert.',
    watch: 'Ablaufen lassen',
  },
};
