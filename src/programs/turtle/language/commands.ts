/** The one table of the turtle's words. Their spellings and explanations are in each language's file. */
import type { KeyName } from '../../../machine/keys.ts';

/** A count, a direction, a coordinate, a colour, or an angle, which may be left out. */
export type Parameter = 'n' | 'd' | 'x' | 'y' | 'c' | 'a';

export const TOPICS = ['moving', 'drawing', 'looping', 'teaching', 'deciding', 'managing'] as const;
export type Topic = (typeof TOPICS)[number];

interface Description {
  /** Its group in Help. */
  readonly topic: Topic;
  readonly parameters?: readonly Parameter[];
  /** The key that types it after DEF. */
  readonly def?: KeyName;
}

const TABLE = {
  FORWARD: { topic: 'moving', parameters: ['n'] },
  LEFT: { topic: 'moving', parameters: ['a'] },
  RIGHT: { topic: 'moving', parameters: ['a'] },
  DIRECTION: { topic: 'moving', parameters: ['d'] },
  DISPLAY: { topic: 'managing' },
  UNDO: { topic: 'managing' },

  DRAW: { topic: 'drawing' },
  ERASE: { topic: 'drawing' },
  UP: { topic: 'drawing' },
  DOWN: { topic: 'drawing' },
  REPEAT: { topic: 'looping' },
  SETPOS: { topic: 'moving', parameters: ['x', 'y', 'd'] },

  POSITION: { topic: 'managing' },
  RESET: { topic: 'managing', def: 'C' },
  NEW: { topic: 'managing' },
  HELP: { topic: 'managing' },
  STOP: { topic: 'managing' },

  BACK: { topic: 'moving', parameters: ['n'], def: 'B' },
  TO: { topic: 'teaching', def: 'Q' },
  END: { topic: 'teaching', def: 'W' },
  MAKE: { topic: 'teaching', def: 'E' },
  REPCOUNT: { topic: 'looping', def: 'R' },
  IF: { topic: 'deciding', def: 'T' },
  ELSE: { topic: 'deciding', def: 'Y' },
  WHILE: { topic: 'deciding', def: 'U' },
  NOT: { topic: 'deciding', def: 'I' },
  WALL: { topic: 'deciding', def: 'O' },
  MARKED: { topic: 'deciding', def: 'P' },

  COLOR: { topic: 'drawing', parameters: ['c'], def: 'V' },
  RANDOM: { topic: 'teaching', def: 'N' },
  HOME: { topic: 'moving', def: 'H' },
  SETXY: { topic: 'moving', parameters: ['x', 'y'], def: 'G' },
  IFELSE: { topic: 'deciding', def: 'J' },
} as const satisfies Record<string, Description>;

export type CommandName = keyof typeof TABLE;
export const VOCABULARY: Readonly<Record<CommandName, Description>> = TABLE;
export const COMMAND_NAMES = Object.keys(TABLE) as CommandName[];
