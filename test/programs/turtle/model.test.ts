/** Random programs, run by the turtle from their text and by a plain model from their structure. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { floorLines } from '../../../src/programs/turtle/drawing.ts';
import { translated } from '../../../src/programs/turtle/language/spelling.ts';
import { wordsIn } from '../../../src/programs/turtle/words.ts';
import { onFloor } from './at-the-turtle.ts';

const [WIDTH, HEIGHT] = [9, 7];
const RANKS = { '+': 1, '-': 1, '*': 2, '/': 2 };
const OPERATIONS = {
  ...{ '+': (a, b) => a + b, '-': (a, b) => a - b, '*': (a, b) => a * b, '/': (a, b) => (a - (a % b)) / b },
  ...{ '=': (a, b) => a === b, '<>': (a, b) => a !== b, '<': (a, b) => a < b, '>': (a, b) => a > b },
  ...{ '<=': (a, b) => a <= b, '>=': (a, b) => a >= b },
};
class GiveUp extends Error {}

/** Each piece of a program is its text, and what it means. */
const piece = (text, run, rank = 3) => ({ text, run, rank });
const small = fc.integer({ min: -3, max: 6 });
const variable = fc.constantFrom('a', 'b');
const bracketed = ({ text, rank }, least) => (rank < least ? `(${text})` : text);

const { sum, test } = fc.letrec((tie) => ({
  sum: fc.oneof(
    { maxDepth: 3 },
    small.map((n) => piece(`${n}`, () => n)),
    variable.map((name) => piece(`:${name}`, (turtle, own) => own[name] ?? turtle.globals[name])),
    fc.constant(piece('REPCOUNT', (turtle) => turtle.rounds.at(-1))),
    fc
      .tuple(tie('sum'), fc.constantFrom(...Object.keys(RANKS)), tie('sum'), fc.constantFrom('', ' '))
      .map(([a, sign, b, gap]) =>
        piece(
          [bracketed(a, RANKS[sign]), sign, bracketed(b, RANKS[sign] + 1)].join(gap),
          (...state) => {
            const value = OPERATIONS[sign](a.run(...state), b.run(...state));
            if (!Number.isSafeInteger(value)) throw new GiveUp();
            return value;
          },
          RANKS[sign],
        ),
      ),
  ),
  test: fc.oneof(
    { maxDepth: 2 },
    fc.constant(piece('WALL', (turtle) => turtle.ahead(1) === undefined)),
    fc.constant(piece('MARKED', (turtle) => turtle.ahead(1) === 'X')),
    fc
      .tuple(tie('sum'), fc.constantFrom('=', '<>', '<', '>', '<=', '>='), tie('sum'))
      .map(([a, sign, b]) =>
        piece(`${a.text} ${sign} ${b.text}`, (...state) =>
          OPERATIONS[sign](a.run(...state), b.run(...state)),
        ),
      ),
    tie('test').map(({ text, run }) => piece(`NOT ${text}`, (...state) => !run(...state))),
  ),
}));

/** A command's `run` is true if it leaves its procedure. */
const bodyOf = (command) =>
  fc
    .tuple(fc.array(command, { maxLength: 5 }), fc.constantFrom(' ', '\n'))
    .map(([commands, gap]) =>
      piece(commands.map(({ text }) => text).join(gap), (...state) =>
        commands.some(({ run }) => run(...state)),
      ),
    );

const commandWith = (...more) =>
  fc.letrec((tie) => ({
    command: fc.oneof(
      { maxDepth: 2 },
      {
        weight: 4,
        arbitrary: fc
          .tuple(fc.constantFrom(['FD', 1], ['BACK', -1]), sum)
          .map(([[name, way], n]) =>
            piece(`${name} ${n.text}`, (turtle, own) => turtle.walk(way * n.run(turtle, own))),
          ),
      },
      {
        weight: 3,
        arbitrary: fc
          .tuple(fc.constantFrom(['RIGHT', 45], ['LT', -45]), small)
          .map(([[name, unit], n]) =>
            piece(`${name} ${n * 45}`, (turtle) => void (turtle.degrees += unit * n)),
          ),
      },
      fc
        .constantFrom(
          ['PU', { isDown: false }],
          ['DOWN', { isDown: true }],
          ['ERASE', { ink: ' ' }],
          ['DRAW', { ink: 'X' }],
        )
        .map(([name, change]) => piece(name, (turtle) => void Object.assign(turtle, change))),
      fc
        .tuple(variable, sum)
        .map(([name, n]) =>
          piece(
            `MAKE :${name} ${n.text}`,
            (turtle, own) => void ((name in own ? own : turtle.globals)[name] = n.run(turtle, own)),
          ),
        ),
      fc
        .tuple(sum, bodyOf(tie('command')))
        .map(([n, body]) =>
          piece(`REPEAT ${n.text} ( ${body.text} )`, (turtle, own) =>
            turtle.repeat(n.run(turtle, own), body, own),
          ),
        ),
      fc
        .tuple(test, bodyOf(tie('command')), bodyOf(tie('command')))
        .map(([{ text, run }, yes, no]) =>
          piece(`IF ${text} [ ${yes.text} ] ELSE [ ${no.text} ]`, (...state) =>
            (run(...state) ? yes : no).run(...state),
          ),
        ),
      fc.tuple(test, bodyOf(tie('command'))).map(([{ text, run }, body]) =>
        piece(`WHILE ${text} ( ${body.text} )`, (turtle, own) => {
          while (turtle.tire() && run(turtle, own)) if (body.run(turtle, own)) return true;
        }),
      ),
      sum.map((n) =>
        piece(
          `go ${n.text}`,
          (turtle, own) => void (turtle.tire() && turtle.go.run(turtle, { a: n.run(turtle, own) })),
        ),
      ),
      ...more,
    ),
  })).command;

class Model {
  floor = Array.from({ length: HEIGHT }, () => Array(WIDTH).fill(' '));
  at = [4, 3];
  degrees = 0;
  isDown = true;
  ink = 'X';
  globals = { a: 1, b: 2 };
  rounds = [];
  strength = 200;

  constructor(go) {
    this.go = go;
  }

  tire() {
    if (this.strength-- < 0) throw new GiveUp();
    return true;
  }

  square(way) {
    const angle = (this.degrees * Math.PI) / 180;
    return [this.at[0] + way * Math.round(Math.sin(angle)), this.at[1] - way * Math.round(Math.cos(angle))];
  }

  ahead(way) {
    const [x, y] = this.square(way);
    return this.floor[y]?.[x];
  }

  walk(steps) {
    for (let step = 0; step < Math.abs(steps) && this.ahead(Math.sign(steps)); step++) {
      const next = this.square(Math.sign(steps));
      for (const [x, y] of this.isDown ? [this.at, next] : []) this.floor[y][x] = this.ink;
      this.at = next;
    }
  }

  repeat(times, body, own) {
    let hasLeft = false;
    for (let round = 1; round <= times && !hasLeft && this.tire(); round++) {
      this.rounds.push(round);
      hasLeft = body.run(this, own);
      this.rounds.pop();
    }
    return hasLeft;
  }
}

it('draws what the model draws: typed, as a whole program with its TO last, and in German', () => {
  const procedure = bodyOf(commandWith(fc.constant(piece('STOP', () => true))));
  fc.assert(
    fc.property(procedure, bodyOf(commandWith()), (go, main) => {
      const model = new Model(go);
      try {
        model.repeat(2, main, {});
      } catch (error) {
        fc.pre(!(error instanceof GiveUp));
        throw error;
      }
      const expected = [model.floor.map((row) => row.join('')), model.at];
      const [teach, use] = [`TO go :a\n${go.text}\nEND\n`, `MAKE :a 1 MAKE :b 2 REPEAT 2 ( ${main.text} )\n`];
      const whole = `${use + teach}`.replaceAll('] ELSE', ']\n\nELSE');
      for (const script of [undefined, whole, translated(wordsIn('de'), whole)]) {
        const { pc } = onFloor(`${WIDTH}/${HEIGHT}`, '4,3,U');
        if (script) pc.programs.turtle.cue(script);
        else pc.type(teach + use);
        pc.advance(1);
        pc.open('turtle');
        pc.advance(1);
        const { drawing } = pc.programs.turtle.book;
        expect([floorLines(drawing), [drawing.pose.x, drawing.pose.y]], whole).toEqual(expected);
      }
    }),
    { numRuns: 300 },
  );
});
