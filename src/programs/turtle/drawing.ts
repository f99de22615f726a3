/** The floor and the turtle on it, as plain data that is never changed in place. */

export const MAX_WIDTH = 20;
export const MAX_HEIGHT = 45;

/** Directions 1 to 8. */
const COMPASS = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
] as const;
export type Bearing = (typeof COMPASS)[number];
const STEP_X = [0, 1, 1, 1, 0, -1, -1, -1];
const STEP_Y = [-1, -1, 0, 1, 1, 1, 0, -1];

const NAMED_DIRECTIONS = new Map(
  Object.entries({ U: 1, R: 3, D: 5, L: 7, UP: 1, RIGHT: 3, DOWN: 5, LEFT: 7 }),
);
/** The turn from one direction to the next. */
export const EIGHTH_DEGREES = 45;
const PEN_COUNT = 4;
const BLUE_PEN = 1;

export interface FloorSize {
  readonly width: number;
  readonly height: number;
}

export interface Square {
  readonly x: number;
  readonly y: number;
}

export interface Pose extends Square {
  /** 1 is north, and on clockwise to 8. */
  readonly direction: number;
}

export interface Drawing extends FloorSize {
  /** A number for each row, with bit x set where the square is marked. */
  readonly rows: readonly number[];
  readonly start: Pose;
  readonly pose: Pose;
  readonly tool: 'pen' | 'eraser';
  readonly isDown: boolean;
  /** Which of the plotter's pens it holds. Both are unset until a colour is chosen. */
  readonly pen?: number;
  /** For each row, a digit for each square: the pen that last marked it. */
  readonly inks?: readonly string[];
}

export function blankDrawing({ width, height }: FloorSize, start: Pose): Drawing {
  return {
    width,
    height,
    rows: Array<number>(height).fill(0),
    start,
    pose: start,
    tool: 'pen',
    isDown: true,
  };
}

export function bearingOf(direction: number): Bearing {
  return COMPASS[direction - 1] ?? 'north';
}

export function directionNamed(name: string): number | undefined {
  return NAMED_DIRECTIONS.get(name);
}

export function isDirection(value: number): boolean {
  return COMPASS[value - 1] !== undefined;
}

export function isPen(value: number): boolean {
  return value >= 0 && value < PEN_COUNT;
}

export function isAngle(degrees: number): boolean {
  return degrees % EIGHTH_DEGREES === 0;
}

export function squareAhead({ x, y, direction }: Pose): Square {
  return { x: x + (STEP_X[direction - 1] ?? 0), y: y + (STEP_Y[direction - 1] ?? 0) };
}

export function isOnFloor({ width, height }: FloorSize, { x, y }: Square): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

export function isMarked({ rows }: Pick<Drawing, 'rows'>, x: number, y: number): boolean {
  return (((rows[y] ?? 0) >> x) & 1) === 1;
}

export function penAt({ inks }: Drawing, x: number, y: number): number {
  return Number(inks?.[y]?.[x] ?? BLUE_PEN);
}

export function holding(drawing: Drawing, pen: number): Drawing {
  const inks = drawing.inks ?? drawing.rows.map(() => String(BLUE_PEN).repeat(drawing.width));
  return { ...drawing, pen, inks };
}

/** Spelt out, because a spread would take most of a long program's time. */
function changed(drawing: Drawing, pose: Pose, rows = drawing.rows, inks = drawing.inks): Drawing {
  const { width, height, start, tool, isDown, pen } = drawing;
  return inks
    ? { width, height, rows, start, pose, tool, isDown, pen, inks }
    : { width, height, rows, start, pose, tool, isDown };
}

/** Goes to a square of the floor in a line, and marks or erases every square on it if the tool is down. */
export function lineTo(drawing: Drawing, toX: number, toY: number): Drawing {
  const { x: fromX, y: fromY, direction } = drawing.pose;
  const pose = { x: toX, y: toY, direction };
  const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
  if (!drawing.isDown || steps === 0) return changed(drawing, pose);
  const [rows, inks] = [drawing.rows.slice(), drawing.inks?.slice()];
  for (let step = 0; step <= steps; step++) {
    const x = fromX + Math.round(((toX - fromX) * step) / steps);
    const y = fromY + Math.round(((toY - fromY) * step) / steps);
    const [row, ink] = [rows[y] ?? 0, inks?.[y]];
    rows[y] = drawing.tool === 'pen' ? row | (1 << x) : row & ~(1 << x);
    if (inks && ink) inks[y] = ink.slice(0, x) + drawing.pen + ink.slice(x + 1);
  }
  return changed(drawing, pose, rows, inks);
}

export function facing(drawing: Drawing, direction: number): Drawing {
  return changed(drawing, { x: drawing.pose.x, y: drawing.pose.y, direction });
}

/** Turns clockwise by eighths of a circle. */
export function turned(drawing: Drawing, eighths: number): Drawing {
  return facing(drawing, ((drawing.pose.direction + 15 + (eighths % 8)) % 8) + 1);
}

/** Walks as far as the floor allows, backward if `steps` is negative, and names the wall or corner that stopped the turtle. */
export function walk(drawing: Drawing, steps: number): { drawing: Drawing; wall: Bearing | undefined } {
  const { x, y, direction } = drawing.pose;
  const way = (direction - 1 + (steps < 0 ? 4 : 0)) % 8;
  const dx = STEP_X[way] ?? 0;
  const dy = STEP_Y[way] ?? 0;
  const roomX = dx === 0 ? Infinity : dx > 0 ? drawing.width - 1 - x : x;
  const roomY = dy === 0 ? Infinity : dy > 0 ? drawing.height - 1 - y : y;
  const taken = Math.min(Math.abs(steps), roomX, roomY);

  const wallX = roomX === taken ? dx : 0;
  const wallY = roomY === taken ? dy : 0;
  return {
    drawing: lineTo(drawing, x + dx * taken, y + dy * taken),
    wall:
      taken < Math.abs(steps)
        ? COMPASS.find((_, index) => STEP_X[index] === wallX && STEP_Y[index] === wallY)
        : undefined,
  };
}

const isSamePose = (a: Pose, b: Pose): boolean => a.x === b.x && a.y === b.y && a.direction === b.direction;

export function isSameDrawing(a: Drawing, b: Drawing): boolean {
  return (
    isSamePose(a.pose, b.pose) &&
    isSamePose(a.start, b.start) &&
    a.tool === b.tool &&
    a.isDown === b.isDown &&
    a.pen === b.pen &&
    a.inks?.join() === b.inks?.join() &&
    a.width === b.width &&
    a.height === b.height &&
    a.rows.every((row, y) => row === b.rows[y])
  );
}

/** The floor in `X` and spaces, each line of full width. */
export function floorLines(drawing: Drawing): string[] {
  return drawing.rows.map((_, y) => {
    let line = '';
    for (let x = 0; x < drawing.width; x++) line += isMarked(drawing, x, y) ? 'X' : ' ';
    return line;
  });
}

export function lastSquareOf({ width, height }: FloorSize): string {
  return formatSquare({ x: width - 1, y: height - 1 });
}

export function formatSquare({ x, y }: Square): string {
  return `${x}/${y}`;
}
