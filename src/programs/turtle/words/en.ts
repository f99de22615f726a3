import {
  bearingOf,
  formatSquare,
  lastSquareOf,
  MAX_HEIGHT,
  MAX_WIDTH,
  type Bearing,
  type Drawing,
  type FloorSize,
  type Square,
} from '../drawing.ts';
import type { CommandName, CommandWords } from '../language/commands.ts';

// prettier-ignore
const commands: Record<CommandName, CommandWords> = {
  FORWARD: { names: ['FORWARD', 'FD'], form: 'n', does: 'walks n steps' },
  BACK: { names: ['BACK', 'BK'], form: 'n', does: 'walks n steps backward' },
  LEFT: { names: ['LEFT', 'LT'], does: 'a quarter turn left; LEFT 45 is half of that' },
  RIGHT: { names: ['RIGHT', 'RT'], does: 'a quarter turn right; RIGHT 45 is half of that' },
  DIRECTION: { names: ['DIRECTION', 'DIR'], form: 'd', does: '1 is up, then clockwise to 8' },
  SETPOS: { names: ['SETPOS'], form: 'x y d', does: 'jumps there, marking nothing' },
  DRAW: { names: ['DRAW'], does: 'picks the pen' },
  ERASE: { names: ['ERASE'], does: 'picks the eraser' },
  UP: { names: ['UP', 'PENUP', 'PU'], does: 'raises the tool' },
  DOWN: { names: ['DOWN', 'PENDOWN', 'PD'], does: 'lowers the tool' },
  REPEAT: { names: ['REPEAT'], form: 'n ( ... )', does: 'runs the brackets n times' },
  REPCOUNT: { names: ['REPCOUNT'], does: 'the number of this round, from 1' },
  TO: { names: ['TO'], form: 'name :a ...', does: 'teaches the turtle a new word' },
  END: { names: ['END'], does: 'ends what TO began' },
  MAKE: { names: ['MAKE'], form: ':a n', does: 'remembers a number as :a' },
  IF: { names: ['IF'], form: 'test ( ... )', does: 'runs the brackets if the test holds' },
  ELSE: { names: ['ELSE'], form: '( ... )', does: 'after IF: runs if the test fails' },
  WHILE: { names: ['WHILE'], form: 'test ( ... )', does: 'repeats as long as the test holds' },
  NOT: { names: ['NOT'], form: 'test', does: 'the opposite of the test' },
  WALL: { names: ['WALL'], does: 'test: is a wall just ahead?' },
  MARKED: { names: ['MARKED'], does: 'test: is the square ahead marked?' },
  DISPLAY: { names: ['DISPLAY'], does: 'shows and prints the floor' },
  POSITION: { names: ['POSITION', 'POS'], does: 'shows the square as x/y' },
  UNDO: { names: ['UNDO'], does: 'takes back the last line' },
  RESET: { names: ['RESET'], does: 'blanks the floor, back to the start' },
  NEW: { names: ['NEW'], does: 'begins a new program, on a new floor' },
  HELP: { names: ['HELP'], does: 'lists the commands' },
  STOP: { names: ['STOP'], does: 'leaves a procedure; elsewhere shows the floor, and ~ ends' },
};

const count = (number: number, thing: string) => `${number} ${thing}${number === 1 ? '' : 's'}`;

export const en = {
  commands,
  samples: { house: 'House', spiral: 'Spiral', flower: 'Flower', rocket: 'Rocket', triangles: 'Triangles' },

  line: 'line',
  unknownWord: (word: string, column: number, suggestion: string | undefined) =>
    `Unknown word "${word}" at column ${column}. ${suggestion ? `Did you mean ${suggestion}?` : 'HELP lists the commands.'}`,
  notACommand: (sign: string, column: number) =>
    `"${sign}" at column ${column} is not a command. HELP lists them.`,
  strayNumber: (word: string, column: number) => `No command takes the "${word}" at column ${column}.`,
  straySign: (sign: string, column: number) =>
    `The "${sign}" at column ${column} begins a number too many. For a sum, write 5${sign}2 or 5 ${sign} 2.`,
  strayTest: (word: string) => `${word} is a test. It goes after IF or WHILE.`,
  strayElse: (word: string) => `${word} goes right after the closing bracket of an IF.`,
  strayEnd: (word: string) => `This ${word} has no TO before it.`,
  strayBracket: (column: number) => `The bracket at column ${column} was never opened.`,
  needs: (command: string, wanted: string, word: string, column: number) =>
    `${command} needs ${wanted} at column ${column}${word && `, not "${word}"`}.`,
  got: (command: string, wanted: string, value: number) => `${command} needs ${wanted}, not ${value}.`,
  wanted: {
    n: 'a whole number',
    d: 'a direction (1-8, U, D, L or R)',
    x: 'a whole number for x',
    y: 'a whole number for y',
    a: 'a multiple of 45 degrees',
    test: 'a test, such as WALL or :n > 0,',
    name: 'a name made of letters',
    variable: 'a variable, such as :n,',
    opening: 'an opening bracket',
    closing: 'a closing bracket',
  },
  neverClosed: (word: string) => `The bracket of ${word} is never closed.`,
  neverEnded: (word: string, name: string) => `${word} ${name} has no END.`,
  onlyOutside: (word: string) =>
    `${word} cannot stand in brackets or in a procedure. Is a bracket or an END missing?`,
  notInProcedure: (word: string) => `${word} cannot stand in a procedure.`,
  lettersOnly: 'A name is made of letters only.',
  nameTaken: (name: string) => `${name} is a command already. Choose another name.`,
  parameterTwice: (name: string) => `:${name} stands there twice.`,
  wrongCount: (name: string, parameters: readonly string[], given: number) =>
    `${[name, ...parameters].join(' :')} takes ${count(parameters.length, 'number')}, not ${given}.`,
  noValue: (name: string) => `:${name} has no value yet. MAKE :${name} 5 gives it one.`,
  noRound: 'REPCOUNT only counts inside a REPEAT.',
  divisionByZero: 'Nothing can be divided by 0.',
  numberTooLarge: 'That number is too large.',
  callsTooDeep: (name: string, limit: number) =>
    `${name} goes too deep: more than ${limit} calls. IF and STOP can end it.`,
  endless: 'This goes on for ever, so the turtle gave up.',
  nestedTooDeep: (limit: number) => `Brackets nest at most ${limit} deep.`,
  sumTooLong: (limit: number) => `A command may have at most ${limit} numbers and brackets.`,
  tooManyCommands: (limit: number) => `A turtle program may have at most ${limit} commands and brackets.`,
  tooManyNames: (limit: number) => `The turtle remembers at most ${limit} names.`,
  tooLong: (limit: number) => `A turtle program may have at most ${limit} characters.`,
  badFloor: (answer: string) =>
    `"${answer}" is no floor. Give x/y: width 1-${MAX_WIDTH}, height 1-${MAX_HEIGHT}.`,
  badStart: (answer: string, size: FloorSize) =>
    `"${answer}" is no start. Give x,y,d: a square from 0/0 to ${lastSquareOf(size)}, and U, D, L or R.`,
  needsFloor:
    'The program must begin with a floor and a start, such as 20/20 and 0,0,R, each on its own line.',
  needsStart: 'The floor needs a start on the next line, such as 0,0,R.',
  wall: (wall: Bearing, square: Square) =>
    `Hit the ${wall} ${wall.includes('-') ? 'corner wall' : 'wall'} at ${formatSquare(square)}`,
  offFloor: (command: string, square: Square, size: FloorSize) =>
    `${command}: ${formatSquare(square)} is off the floor, which ends at ${lastSquareOf(size)}`,
  noPaper: 'The paper roll is used up. Tear it off to print again.',
  neverReached:
    'The program ends at a STOP in brackets, and never gets to this line. Remove that STOP, or move it into a procedure.',
  nothingToUndo: 'Nothing to undo',
  stopped: 'Stopped by BREAK',

  solved: (stars: number) => `Solved! ${'*'.repeat(stars)}`,
  unsolved: {
    squares: (missing: number, extra: number) =>
      [missing && `${count(missing, 'square')} missing`, extra && `${count(extra, 'square')} too many`]
        .filter(Boolean)
        .join(', '),
    bumped: 'The turtle bumps into a wall',
    onFloor: (number: number, problem: string) => `Floor ${number}: ${problem}`,
  },
  course: 'The turtle course',
  shortcuts: { task: 'TASK', free: 'FREE' },
  sheet: {
    atLine: (line: number, problem: string) => `Line ${line}: ${problem}`,
    none: 'This is no worksheet: it lacks a line that begins with "worksheet:".',
    empty: 'This worksheet has no task.',
    stray: (text: string) => `"${text}" does not belong here.`,
    noCourseTask: (last: number) => `The course has the tasks 1 to ${last}.`,
    badPar: 'par needs a whole number from 1.',
    badRow: (width: number) => `A row of this floor has ${width} squares, each one of . X O E`,
    rowsMissing: (height: number) => `This floor needs ${count(height, 'row')}.`,
    noFloor: 'This task has no floor.',
    tooLarge: (tasks: number, floors: number, characters: number) =>
      `A worksheet may have ${tasks} tasks of ${floors} floors each, and ${characters} characters.`,
  },

  prompts: {
    floor: 'Floor x/y? ',
    start: 'Start x,y,d? ',
    command: '> ',
    opening: '... ',
    closing: '... ',
    end: '... ',
    tilde: 'Enter ~ to end: ',
  },
  hints: {
    floor: `Type width/height, up to ${MAX_WIDTH}/${MAX_HEIGHT} · [ENTER] accepts what is shown`,
    start: 'Type square and direction (U, D, L, R); 0,0 is top left · [ENTER] accepts what is shown',
    command:
      'Try FORWARD 5 [ENTER] · [F1]-[F6] type commands · [BANK] and [DEF] more of them · [↑] earlier lines',
    solved: '[DEF] [X] next task · [DEF] [Z] free drawing',
    task: '[F1]-[F6] type commands · [ENTER] runs the line · [BANK] and [DEF] more commands',
    mistake: '[←] brings the line back, to mend it',
    opening: 'Open the bracket with [(] · [SHIFT] [CL] drops these lines',
    closing: 'Go on, and close the bracket with [)] · [SHIFT] [CL] drops these lines',
    end: 'Go on, and finish with END: [DEF] [W] · [SHIFT] [CL] drops these lines',
    tilde: '[F6] or [~] ends · the drawing is kept',
    running: '[BREAK] stops',
    paused: '[↓] runs the marked command · [ENTER] goes on · [BREAK] stops',
  },
  describe: ({ pose, tool, isDown }: Drawing) =>
    `At ${formatSquare(pose)}, facing ${bearingOf(pose.direction)} (${pose.direction}), ${tool} ${isDown ? 'down' : 'up'}`,
};
