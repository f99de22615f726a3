import type { en } from './en.ts';

export const de: typeof en = {
  titles: {
    classic: 'Klassik',
    easy: 'Leicht',
    start: 'Labyrinth',
    duel: 'Duell',
    daily: (number) => `Rätsel #${number}`,
    level: (level) => `Stufe ${level}`,
  },
  modes: { classic: 'Klassik', easy: 'Leicht', daily: 'Heute' },
  teasers: { classic: 'Das Original', easy: 'Eine Minute', daily: 'Zwei Minuten' },
  about: {
    classic: 'Drei Sekunden für einen Weg von über 200 Schritten, ohne Spicken.',
    easy: 'Ein Drittel so lang wie Klassik, und du darfst spicken.',
    daily: 'Heute für alle dasselbe Labyrinth. Dein erster Versuch zählt.',
    practice: 'Heute für alle dasselbe Labyrinth.',
    duel: (time) => `Zu schlagen sind ${time}. Der Geist zeigt, wie weit dein Gegenüber schon war.`,
  },
  peekCost: 'Spicken hebt kurz die Maske und kostet 5 s Strafzeit.',
  rule: ['Sieh dir den Weg an.', 'Er wird verdeckt.', 'Geh ihn blind.'],
  prompts: { look: 'Merk dir den Weg', walk: 'Geh zur Fahne' },
  loupe: 'Das Labyrinth, vergrößert',
  aboutGame: 'Zu diesem Spiel',
  legend: { trail: 'Dein Weg', shortest: 'Kürzester', bumps: 'Stöße' },

  play: (level) => `Stufe ${level} spielen`,
  start: 'Start',
  practise: 'Üben',
  nextLevel: 'Weiter',
  again: 'Nochmal',
  newMaze: 'Neues Labyrinth',
  challenge: 'Duell',
  levels: 'Stufen',
  playView: 'Spielansicht',
  bestTimes: 'Bestzeiten',

  seconds: (time) => `${time} s`,
  figures: { time: 'Zeit', bumps: 'Stöße', moves: 'Schritte', shortest: 'Kürzester', peeks: 'Gespickt' },
  stars: (count, most) => `${count} von ${most} Sternen`,
  goals: {
    flag: 'Ins Ziel',
    bumps: (most) => `Bis zu ${most} Stöße`,
    seconds: (most) => `Bis zu ${most} s`,
  },
  cleared: (level) => `Stufe ${level} geschafft!`,
  topCleared: 'Du hast die letzte Stufe geschafft!',
  typeInitials: 'Unter den besten zehn! Tippe dein Kürzel.',

  daily: {
    solved: (title) => `${title} gelöst!`,
    unsolved: 'Heute nicht gelöst. Um Mitternacht kommt ein neues.',
    practice: 'Übung: Nur der erste Versuch zählt.',
    statistics: 'Deine Tagesrätsel',
    figures: { streak: 'Serie', longest: 'Längste', solved: 'Gelöst', best: 'Bestzeit' },
    streak: (days) => `Serie: ${days}`,
    days: { solved: 'gelöst', lost: 'nicht gelöst', unplayed: 'nicht gespielt' },
    stretches: (bumps) => `Stöße in jedem Abschnitt des Labyrinths: ${bumps}`,
    share: 'Ergebnis teilen',
    copied: 'Dein Ergebnis ist kopiert.',
  },
  sharing: {
    duel: (time) =>
      `Wer diesen Link öffnet, läuft in deinem letzten Labyrinth gegen deinen Geist. Deine Zeit: ${time}.`,
    none: 'Schaffe eine Stufe, Leicht oder Klassik, dann bekommst du einen Link für ein Duell im selben Labyrinth.',
  },

  help: {
    lead: 'Bring den orangen Punkt zur Fahne. Die dunklen Linien sind die Gänge, aber du siehst sie nur kurz.',
    steps: [
      'Sieh dir den Weg vom linken Rand zur Fahne an.',
      'Eine Maske verdeckt das Labyrinth, und die Uhr läuft.',
      'Geh aus dem Gedächtnis. Eine Wand piept und kostet nur Zeit.',
    ],
    controls: 'Steuerung',
    move: 'Gehen',
    byTouch: 'Die Pfeile, oder wische über das Labyrinth. Solange du hältst, läufst du.',
    byKeys: 'Pfeile, W A S D, 8 4 6 2 oder ein Gamepad. Solange du hältst, läufst du.',
    giveUp: 'Zweimal drücken, dann siehst du den Weg.',
    games: 'Spiele',
    ladder:
      'Zwanzig Stufen, von acht Schritten bis über 200. Sterne gibt es fürs Ziel, für wenige Stöße und für Tempo.',
    folds:
      'Ein langes Labyrinth ist in Zeilen gefaltet. Folge dem Pfeil vom Ende einer Zeile zum Anfang der nächsten.',
  },
};
