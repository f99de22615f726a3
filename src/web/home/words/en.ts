export const en = {
  headline: 'A pocket computer of 1981, running in your browser.',
  about:
    'This is the Sharp PC-1500 of 1981, built anew: one line of 156 × 7 dots, 65 keys and a beeper. What you make is saved in this browser.',
  programs: {
    labyrinth: 'See the maze, then walk it blind.',
    turtle: 'Draw by giving commands.',
    rps: 'Rock, paper, scissors.',
    basic: 'Calculate, and write programs.',
  },
  inBasic: 'Written in BASIC:',
  games: { hurdles: 'Hurdles', tens: 'Tens', echo: 'Echo', spiro: 'Rosette', tree: 'Apple tree' },
};
