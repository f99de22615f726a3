/** What the turtle saves, and what its links carry. */
import * as v from 'valibot';
import { WORKBOOK_FOLDERS, type Answer, type Solution } from '../../programs/turtle/course/workbook.ts';
import { isOnFloor, MAX_HEIGHT, MAX_WIDTH } from '../../programs/turtle/drawing.ts';
import type { TurtleWork } from '../../programs/turtle/sketchbook.ts';
import { SPEEDS, type Speed } from '../../programs/turtle/stroll.ts';
import { DRAWING_FOLDER } from '../../programs/turtle/turtle.ts';
import { whole } from './schemas.ts';
import { EDITIONS_FOLDER, HAND_INS_FOLDER } from './pupils.ts';
import type { Kind } from './kind.ts';

const pose = v.object({ x: whole(0, MAX_WIDTH), y: whole(0, MAX_HEIGHT), direction: whole(1, 8) });

const drawing = v.pipe(
  v.object({
    width: whole(1, MAX_WIDTH),
    height: whole(1, MAX_HEIGHT),
    rows: v.array(whole(0, 2 ** MAX_WIDTH)),
    start: pose,
    pose,
    tool: v.picklist(['pen', 'eraser']),
    isDown: v.boolean(),
    pen: v.optional(whole(0, 3)),
    inks: v.optional(v.array(v.pipe(v.string(), v.regex(/^[0-3]*$/)))),
  }),
  v.check(
    (drawing) =>
      drawing.rows.length === drawing.height &&
      drawing.rows.every((row) => row < 2 ** drawing.width) &&
      (drawing.pen === undefined) === (drawing.inks === undefined) &&
      isOnFloor(drawing, drawing.start) &&
      isOnFloor(drawing, drawing.pose),
  ),
);

const turtleWork: v.GenericSchema<unknown, TurtleWork> = v.object({
  source: v.string(),
  drawing: v.optional(drawing),
  variables: v.optional(v.record(v.string(), whole(Number.MIN_SAFE_INTEGER))),
  chance: v.optional(v.object({ seed: whole(0), rolls: whole(0) })),
});

export const TURTLE_WORK: Kind<TurtleWork> = { name: DRAWING_FOLDER, isWork: true, schema: turtleWork };

const answer = { place: v.string(), source: v.string() };

export const TURTLE_ANSWERS: Kind<Answer> = {
  name: WORKBOOK_FOLDERS.answers,
  isWork: true,
  schema: v.object(answer),
};
export const TURTLE_SOLUTIONS: Kind<Solution> = {
  name: WORKBOOK_FOLDERS.solutions,
  schema: v.object({ ...answer, size: whole(0) }),
};

/** A worksheet or a hand-in, as its text. */
export interface SavedSheet {
  readonly text: string;
  /** When it was last opened. */
  readonly atMs?: number;
  /** For the one that a teacher is making: the programs that drew its tasks, by their place. */
  readonly answers?: Readonly<Record<string, string>>;
}

function sheetKind(name: string): Kind<SavedSheet> {
  return {
    name,
    isWork: true,
    schema: v.object({
      text: v.string(),
      atMs: v.optional(whole(0)),
      answers: v.optional(v.record(v.string(), v.string())),
    }),
    merge: (present, restored) => (present?.text === restored.text ? present : restored),
  };
}

/** The worksheets that a pupil has opened, the one that a teacher is making, and the hand-ins collected. */
export const TURTLE_WORKSHEETS = sheetKind('turtle-worksheets');
export const TURTLE_DRAFT = sheetKind('turtle-draft');
export const TURTLE_HAND_INS = sheetKind(HAND_INS_FOLDER);

const revisionIn = (sheet: SavedSheet | undefined): number =>
  Number(/^revision: (\d+)/m.exec(sheet?.text ?? '')?.[1] ?? 0);
export const TURTLE_EDITIONS: Kind<SavedSheet> = {
  ...sheetKind(EDITIONS_FOLDER),
  isWork: false,
  merge: (present, restored) => (revisionIn(present) > revisionIn(restored) ? present : restored),
};

export interface TurtleSettings {
  readonly speed: Speed;
  /** The name last handed in under. */
  readonly pupil: string;
  /** What the hand-ins of someone who is on no list of pupils state as their id. */
  readonly id: string;
}

export const TURTLE_SETTINGS: Kind<Partial<TurtleSettings>> = {
  name: 'turtle-settings',
  schema: v.partial(v.object({ speed: v.picklist(SPEEDS), pupil: v.string(), id: v.string() })),
};

export const turtleLink = v.union([
  v.object({ work: turtleWork }),
  // A program that has yet to draw.
  v.object({ script: v.string() }),
  v.object({ sheet: v.optional(v.string()), place: v.string() }),
  v.object({ sheet: v.string() }),
]);
