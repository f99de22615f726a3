import type { CommandName } from './commands.ts';

/**
 * The words that no procedure may be named after, on any site. Stored programs rest on this list, so it never
 * changes. The names that a language gives are in its file, and yield to a procedure of the same name.
 */
export const RESERVED_NAMES: Readonly<Partial<Record<CommandName, string>>> = {
  FORWARD: 'FORWARD FD VORWÄRTS',
  BACK: 'BACK BK RÜCKWÄRTS',
  LEFT: 'LEFT LT LINKS',
  RIGHT: 'RIGHT RT RECHTS',
  DIRECTION: 'DIRECTION DIR RICHTUNG',
  SETPOS: 'SETPOS SPRINGE',
  DRAW: 'DRAW ZEICHNEN',
  ERASE: 'ERASE LÖSCHEN',
  UP: 'UP PENUP PU STIFTHOCH HOCH',
  DOWN: 'DOWN PENDOWN PD STIFTAB RUNTER',
  REPEAT: 'REPEAT WIEDERHOLE',
  REPCOUNT: 'REPCOUNT RUNDE',
  TO: 'TO LERNE',
  END: 'END ENDE',
  MAKE: 'MAKE SETZE',
  IF: 'IF WENN',
  ELSE: 'ELSE SONST',
  WHILE: 'WHILE SOLANGE',
  NOT: 'NOT NICHT',
  WALL: 'WALL WAND',
  MARKED: 'MARKED MARKIERT',
  DISPLAY: 'DISPLAY ANZEIGE',
  POSITION: 'POSITION POS',
  UNDO: 'UNDO RÜCKGÄNGIG',
  RESET: 'RESET LEEREN',
  NEW: 'NEW NEU',
  HELP: 'HELP HILFE',
  STOP: 'STOP STOPP',
};
