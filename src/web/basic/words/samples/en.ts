export const en = {
  samples: 'Programs to try',
  runSample: (name: string) => `Run ${name}`,
  showSource: (name: string) => `Open the source of ${name}`,
  codeSamples: {
    FLIP: {
      title: 'Flip',
      about: 'Machine code. Any key turns gravity over: eat the crumbs, miss the rocks.',
    },
    PRELUDE: {
      title: 'Prelude',
      about: 'Machine code. Bach, with the wave of each note in motion. ON stops it.',
    },
  },
  basicSamples: {
    HURDLES: { title: 'Hurdles', about: 'Jump the hurdles with SPACE, but stay under the birds.' },
    TENS: { title: 'Tens', about: 'Digits attack. Shoot the first with the key 1-9 that makes it ten.' },
    ECHO: { title: 'Echo', about: 'Repeat an ever longer tune on the keys 1-4.' },
    ELISE: {
      title: 'Für Elise',
      about: 'Beethoven on the beeper, with the notes on the display. ON stops it.',
    },
    CLOCK: { title: 'Clock', about: 'Time, date and a bar of seconds; it strikes the hours. ON stops it.' },
    SPIRO: {
      title: 'Rosette',
      about: 'Plots a rosette in four colours. Type the number of petals, then ENTER.',
    },
    TREE: { title: 'Apple tree', about: 'Grows a new tree on the plotter with each RUN.' },
    CALENDAR: { title: 'Calendar', about: 'Plots any month. Type the year and the month, each with ENTER.' },
  },
};
