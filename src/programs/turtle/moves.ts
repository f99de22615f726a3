/** What the commands that move the turtle, or change its tool, do to a drawing. */
import {
  EIGHTH_DEGREES,
  facing,
  formatSquare,
  holding,
  isOnFloor,
  lastSquareOf,
  lineTo,
  turned,
  walk,
  type Drawing,
} from './drawing.ts';
import { firstWordOf } from './language/fault.ts';
import { faultAt } from './language/execution.ts';
import { FITS } from './language/operands.ts';
import type { Primitive } from './language/syntax.ts';
import type { TurtleMessage } from './words.ts';

interface Move {
  readonly drawing: Drawing;
  /** What kept the command from being carried out in full. */
  readonly mishap?: TurtleMessage;
}

export function moved(
  drawing: Drawing,
  primitive: Primitive,
  [first = 0, second = 0, third = 0]: number[],
): Move {
  const { kind } = primitive;
  switch (kind) {
    case 'FORWARD':
    case 'BACK': {
      const { drawing: walked, wall } = walk(drawing, kind === 'BACK' ? -first : first);
      return { drawing: walked, mishap: wall && ((words) => words.wall(wall, formatSquare(walked.pose))) };
    }
    case 'HOME': {
      const { x, y, direction } = drawing.start;
      return { drawing: facing(lineTo(drawing, x, y), direction) };
    }
    case 'COLOR':
      return { drawing: holding(drawing, checked(primitive, 'c', first)) };
    case 'SETXY':
    case 'SETPOS': {
      const pose = { x: first, y: second, direction: kind === 'SETPOS' ? checked(primitive, 'd', third) : 0 };
      if (isOnFloor(drawing, pose))
        return { drawing: kind === 'SETPOS' ? { ...drawing, pose } : lineTo(drawing, first, second) };
      return {
        drawing,
        mishap: (words) =>
          words.offFloor(firstWordOf(primitive.at), formatSquare(pose), lastSquareOf(drawing)),
      };
    }
    case 'LEFT':
    case 'RIGHT': {
      const eighths = checked(primitive, 'a', first) / EIGHTH_DEGREES;
      return { drawing: turned(drawing, kind === 'LEFT' ? -eighths : eighths) };
    }
    case 'DIRECTION':
      return { drawing: facing(drawing, checked(primitive, 'd', first)) };
    case 'DRAW':
    case 'ERASE':
      return { drawing: { ...drawing, tool: kind === 'DRAW' ? 'pen' : 'eraser' } };
    case 'UP':
    case 'DOWN':
      return { drawing: { ...drawing, isDown: kind === 'DOWN' } };
    // The dialogue carries these out. They are listed so that the type checker asks for a new command's case.
    case 'NEW':
    case 'RESET':
    case 'UNDO':
    case 'DISPLAY':
    case 'POSITION':
    case 'HELP':
      return { drawing };
  }
}

/** A direction, an angle or a colour that a sum gave. */
function checked(primitive: Primitive, wanted: 'd' | 'a' | 'c', value: number): number {
  if (FITS[wanted]?.(value)) return value;
  throw faultAt(primitive, (words) => words.got(firstWordOf(primitive.at), words.wanted[wanted], value));
}
