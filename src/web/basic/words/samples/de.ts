import type { en } from './en.ts';

export const de: typeof en = {
  samples: 'Programme zum Ausprobieren',
  runSample: (name) => `${name} starten`,
  showSource: (name) => `Quelltext von ${name} öffnen`,
  codeSamples: {
    FLIP: {
      title: 'Flip',
      about: 'Maschinencode. Jede Taste kehrt die Schwerkraft um: Friss die Krümel, meide die Felsen.',
    },
    PRELUDE: {
      title: 'Präludium',
      about: 'Maschinencode. Bach, mit der laufenden Welle jedes Tons. ON beendet es.',
    },
  },
  basicSamples: {
    HURDLES: { title: 'Hürdenlauf', about: 'Spring mit SPACE über die Hürden, aber bleib unter den Vögeln.' },
    TENS: {
      title: 'Zehner',
      about: 'Ziffern greifen an. Triff die erste mit der Taste 1-9, die sie zu zehn ergänzt.',
    },
    ECHO: { title: 'Echo', about: 'Spiel eine immer längere Melodie auf den Tasten 1-4 nach.' },
    ELISE: {
      title: 'Für Elise',
      about: 'Beethoven auf dem Piepser, mit den Noten in der Anzeige. ON hält an.',
    },
    CLOCK: {
      title: 'Uhr',
      about: 'Zeit, Datum und ein Sekundenbalken; sie schlägt die Stunden. ON hält an.',
    },
    SPIRO: {
      title: 'Rosette',
      about: 'Zeichnet eine Rosette in vier Farben. Tippe die Zahl der Blätter, dann ENTER.',
    },
    TREE: { title: 'Apfelbaum', about: 'Lässt mit jedem RUN einen neuen Baum auf dem Plotter wachsen.' },
    CALENDAR: {
      title: 'Kalender',
      about: 'Zeichnet ein Monatsblatt. Tippe Jahr und Monat, jeweils mit ENTER.',
    },
  },
};
