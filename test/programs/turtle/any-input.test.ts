/** Whatever is typed, in whatever order, the turtle stays up and its program stays true to its drawing. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as v from 'valibot';
import { TURTLE_WORK } from '../../../src/formats/saved/turtle.ts';
import { onFloor } from './at-the-turtle.ts';

const PIECES = [
  ...['FD 1', 'FD 2', 'BK 1', 'RT', 'LT 45', 'UP', 'DOWN', 'ERASE', 'DRAW', 'RESET', 'UNDO', 'POS'],
  ...['REPEAT 2 (', 'IF WALL (', ') ELSE (', ')', ')', 'TO a', 'TO b :n', 'END', 'END', 'a', 'b 2'],
  ...['MAKE :n 1', 'MAKE :n :n+1', 'FD :n', 'FD REPCOUNT', 'SETPOS 2 2 U', '# note', '-', '7', '"', 'oops'],
];
const lines = fc.array(
  fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join(' ')),
  { maxLength: 25, size: 'max' },
);

function typeAll(pc, typed) {
  for (const line of typed) {
    pc.type(`${line}\n`);
    while (pc.machine.isComputing) pc.machine.compute();
  }
}

it('leaves work that can be saved, whose program draws the same again', () => {
  fc.assert(
    fc.property(lines, (typed) => {
      const { pc } = onFloor();
      typeAll(pc, typed);
      const work = v.parse(
        TURTLE_WORK.schema,
        JSON.parse(JSON.stringify(pc.programs.turtle.freeDrawing.folder.get())),
      );
      // A line that was cut short is kept as a comment, with what it drew.
      fc.pre(!/^# (?!note)/m.test(work.source));
      const again = onFloor().pc;
      again.programs.turtle.cue(work.source);
      again.open('turtle');
      again.advance(1);
      expect(again.programs.turtle.freeDrawing.folder.get()).toEqual(work);
    }),
    { numRuns: 300 },
  );
});

it('shows in a task exactly what the program is checked for', () => {
  fc.assert(
    fc.property(lines, (typed) => {
      const { pc } = onFloor();
      pc.machine.open('turtle', 'task-12');
      typeAll(pc, typed);
      const { book, practice } = pc.programs.turtle;
      expect(practice.verdict.trials[0]).toMatchObject({ drawing: book.drawing, flaw: undefined });
    }),
    { numRuns: 300 },
  );
});
