/** The two lines that open a drawing: its floor and its start. */
import {
  directionNamed,
  isDirection,
  isOnFloor,
  lastSquareOf,
  MAX_HEIGHT,
  MAX_WIDTH,
  type Drawing,
  type Pose,
  type FloorSize,
} from '../drawing.ts';
import { quoted, TurtleFault } from './fault.ts';
import { commandFor } from './spelling.ts';
import { textAt, type ScriptLine, type Stretch } from './syntax.ts';

const LETTERS = new Map([...'URDL'].map((letter) => [directionNamed(letter), letter]));

/** A semicolon before words begins a comment, unless they are a direction. */
function answerIn(line: ScriptLine): Stretch {
  return {
    line,
    from: 0,
    to: line.text.search(/#|; *\p{L}{2,} +\p{L}|;\s*(?!(?:[udlr]|up|down|left|right)\b)\p{L}|$/iu),
  };
}

/** Two numbers are meant as the floor, whatever is between them. */
export function hasFloorLine(text: string): boolean {
  return /^ *-?\d+ *[/x*,] *-?\d+ *(#|; *\p{L}{2}|$)/imu.test(text);
}

export function parseFloor(line: ScriptLine): FloorSize {
  const at = answerIn(line);
  const [width = 0, height = 0] = /^(\d+)\s*\/\s*(\d+)$/.exec(textAt(at).trim())?.slice(1).map(Number) ?? [];
  if (isOnFloor({ width: MAX_WIDTH, height: MAX_HEIGHT }, { x: width - 1, y: height - 1 }))
    return { width, height };
  throw new TurtleFault((words) => words.badFloor(quoted(at), MAX_WIDTH, MAX_HEIGHT), at);
}

export function parseStart(line: ScriptLine, size: FloorSize): Pose {
  const at = answerIn(line);
  const answer = textAt(at).trim().toUpperCase();
  const [, x, y, word = ''] = /^(\d+)[\s,;/]+(\d+)(?:[\s,;/]+|(?=\p{L}))(\w+)$/u.exec(answer) ?? [];
  const pose = {
    x: Number(x),
    y: Number(y),
    direction: directionNamed(commandFor(word) ?? word) ?? Number(word),
  };
  if (isDirection(pose.direction) && isOnFloor(size, pose)) return pose;
  throw new TurtleFault((words) => words.badStart(quoted(at), lastSquareOf(size)), at);
}

/** The floor and the start of a drawing, as they are typed. */
export function openingOf({
  width,
  height,
  start,
}: Pick<Drawing, keyof FloorSize | 'start'>): [string, string] {
  return [`${width}/${height}`, `${start.x},${start.y},${LETTERS.get(start.direction) ?? start.direction}`];
}
