import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { add, divide, multiply, rounded } from '../../../src/programs/basic/numbers/decimal.ts';
import { standardForm } from '../../../src/programs/basic/numbers/notation.ts';
import { enter, loaded, openBasic } from './at-the-keypad.ts';

const result = (listing, options = {}) => enter(loaded(listing, options), 'RUN').lcd.text.trim();

const rules = { '+': add, '-': (a, b) => add(a, -b), '*': multiply, '/': divide };
const edges = [
  0,
  1,
  3,
  0.5,
  0.1,
  1e-12,
  0.9999999999,
  1e6,
  1e9,
  2 ** 31,
  2 ** 32,
  9999999999,
  1e12,
  1.000000001e20,
  1e20,
];
const value = fc
  .tuple(fc.constantFrom(1, -1), fc.oneof(fc.constantFrom(...edges), fc.integer({ min: 1, max: 99_999 })))
  .map(([sign, size]) => sign * size);
const typed = (number) => standardForm(number).replace(' ', '');

test('a typed calculation gives the decimal result', () => {
  const operator = fc.constantFrom(...Object.keys(rules));
  const pc = openBasic();
  fc.assert(
    fc.property(
      value,
      value,
      value,
      value,
      operator,
      operator,
      operator,
      (a, b, c, d, first, middle, last) => {
        fc.pre(b !== 0 && d !== 0 && rules[last](c, d) !== 0);
        const exact = rules[middle](rules[first](a, b), rules[last](c, d));
        const sum = `(A${first}B)${middle}(C${last}D)`;
        enter(pc, `A=${typed(a)},B=${typed(b)},C=${typed(c)},D=${typed(d)}`);
        expect(enter(pc, sum).lcd.text.trim()).toBe(standardForm(rounded(exact)));
        expect(enter(pc, `INT (${sum})`).lcd.text.trim()).toBe(standardForm(Math.floor(exact)));
      },
    ),
    { numRuns: 400 },
  );
});

describe('code that runs long enough to be compiled again', () => {
  const inTurbo = (listing) => result(listing, { turbo: true });
  const filler = (from) => Array.from({ length: 70 }, (_, index) => `${from + index} Q=Q+1`).join('\n');

  test.each(Object.keys(rules))(
    "uses the processor's own %s only where it gives the decimal result",
    (operator) => {
      const sums = `X=A${operator}B,Y=INT (A${operator}B),Z=(A${operator}B)-C`;
      const pc = loaded(
        `10 FOR R=1TO 30000:GOSUB 30:NEXT R\n20 INPUT A,B,C:GOSUB 30:PRINT X:PRINT Y:PRINT Z:GOTO 20\n30 ${sums}:RETURN`,
        { turbo: true },
      );
      enter(pc, 'B=1', 'RUN');
      fc.assert(
        fc.property(value, value, value, (a, b, c) => {
          fc.pre(b !== 0);
          enter(pc, ...[a, b, c].map(typed));
          const exact = rules[operator](a, b);
          for (const expected of [exact, Math.floor(exact), add(exact, -c)]) {
            expect(pc.lcd.text.trim()).toBe(standardForm(expected));
            enter(pc, '');
          }
        }),
        { numRuns: 300 },
      );
    },
  );

  test('reckons with fractions as the decimal arithmetic does', () => {
    const value = fc
      .tuple(
        fc.constantFrom(1, -1),
        fc.oneof(
          fc.nat(40),
          fc.nat(1.9e9).map((n) => n * 5 + 1),
        ),
        fc.integer({ min: -19, max: 3 }),
      )
      .map(([sign, digits, unit]) => Number(`${sign * (digits || 25)}e${unit}`));
    const pc = loaded(
      `10 FOR R=1TO 9000:W=A+B,X=A*B,Y=(A*B)/C-D,Z=(A/16)*(C/B):NEXT R
      20 PRINT W:PRINT X:PRINT Y:PRINT Z:INPUT A,B,C,D:W=A+B,X=A*B,Y=(A*B)/C-D,Z=(A/16)*(C/B):GOTO 20`,
      { turbo: true },
    );
    enter(pc, 'A=.1,B=1,C=3', 'RUN', '', '', '', '');
    fc.assert(
      fc.property(value, value, value, value, (a, b, c, d) => {
        enter(pc, ...[a, b, c, d].map((number) => standardForm(number).replace(' ', '')));
        const exact = [
          add(a, b),
          multiply(a, b),
          add(divide(multiply(a, b), c), -d),
          multiply(divide(a, 16), divide(c, b)),
        ];
        const shown = exact.map(() => [pc.lcd.text.trim(), enter(pc, '')][0]);
        expect(shown).toEqual(exact.map(standardForm));
      }),
      { numRuns: 400 },
    );
  });

  test.each([
    ['sees what @ stores', '10 FOR I=1TO 30000:@(1)=@(1)+1:B=B+A:NEXT I:PRINT B', '450015000'],
    ['sees what POKE stores', '10 FOR I=1TO 30000:A=1:POKE &7902,&20:B=B+A:NEXT I:PRINT B', '60000'],
    [
      'finds variables that CLEAR and DIM have moved',
      '10 FOR R=1TO 3:POKE &7899,&70,0:DIM B(R*9),A(R):AB=R\n20 FOR I=1TO 30000:A(1)=A(1)+AB:NEXT I:S=S+A(1):NEXT R:PRINT S',
      '180000',
    ],
    [
      'makes a name that is first stored late',
      '10 FOR I=1TO 30000:S=S+AB:IF I=29000LET AB=1\n20 NEXT I:PRINT S',
      '1000',
    ],
    ['spans two chunks', `10 FOR I=1TO 3000\n${filler(100)}\n200 NEXT I:PRINT Q`, '210000'],
    ['merges two chunks', `10 FOR I=1TO 30000\n${filler(100)}\n200 NEXT I:PRINT Q`, '2100000'],
    [
      'is entered in the middle of a loop',
      '10 GOTO 30\n20 A=A+1\n30 B=B+1:IF B<1E5GOTO 20\n40 PRINT A',
      '99999',
    ],
    ['names the line of an error', '10 A=A+1\n20 B=1/(1E5-A)\n30 GOTO 10', 'ERROR 38 IN 20'],
  ])('%s', (_, listing, shown) => expect(inTurbo(listing)).toBe(shown));
});

describe('the work of compiling', () => {
  afterEach(() => vi.restoreAllMocks());

  /** The size in bytes of each module that a run compiles. */
  function moduleSizes(listing) {
    const { Module } = WebAssembly;
    const sizes = [];
    const spy = vi.spyOn(WebAssembly, 'Module').mockImplementation(function (bytes) {
      sizes.push(bytes.byteLength);
      return new Module(bytes);
    });
    expect(result(listing, { turbo: true })).toBe('DONE');
    spy.mockRestore();
    return sizes;
  }

  test('is split into small modules, however long the lines are', () => {
    const lines = Array.from({ length: 60 }, (_, index) => `${index + 2} A=B${'*B/B'.repeat(18)}`);
    const sizes = moduleSizes(`1 B=3:FOR I=1TO 4000\n${lines.join('\n')}\n99 NEXT I:PRINT "DONE"`);
    expect(Math.max(...sizes)).toBeLessThan(80_000);
  });

  test.each([
    ['erases its variables', 'POKE &7899,&70,0:DIM A(3)'],
    ['POKEs a digit of a line', 'POKE &38D4,48+(I AND 7):GOSUB 20'],
  ])('is not repeated each time that a loop %s', (_, body) => {
    const listing = `10 GOTO 30\n20 S=S+2:RETURN\n30 FOR I=1TO 500:${body}:NEXT I:PRINT "DONE"`;
    expect(moduleSizes(listing).length).toBeLessThan(20);
  });
});

describe('a POKE into the program', () => {
  test.each([
    ['counts from the next statement on', '10 POKE &38D5,55:PRINT 1', '7'],
    [
      'changes an operator again and again',
      '10 GOTO 30\n20 S=S+2:RETURN\n30 FOR I=0TO 8:POKE &38D3,43-I+INT(I/2)*2:GOSUB 20:NEXT I:PRINT S',
      '62',
    ],
    ['changes a string', '10 B$=B$+"AB":IF N PRINT B$:END\n20 N=1:POKE &38CF,88:GOTO 10', 'ABXB'],
    ['changes a label', '10 "A"IF N GOTO 40\n20 N=1:POKE &38C9,66:GOTO "B"\n40 PRINT 4', '4'],
    ["changes a line's number", '10 IF N PRINT 5:END\n20 N=1:POKE &38C6,7:GOTO 7', '5'],
    ['changes DATA', '10 DATA 1\n20 READ A:POKE &38CA,57:RESTORE :READ B:PRINT A;B', '1 9'],
  ])('%s', (_, listing, shown) => expect(result(listing)).toBe(shown));

  test('can move its start to other lines, and back', () => {
    const pc = loaded('10 POKE &7865,&60,0:GOSUB 20:POKE &7865,&38,&C5:GOTO 20\n20 PRINT "FIRST"');
    // `20 A=7:RETURN`
    enter(pc, 'POKE &6000,0,20,7,65,61,55,58,&F1,&99,13,255', 'RUN');
    expect(pc.lcd.text).toBe('FIRST');
    expect(enter(pc, 'A').lcd.text.trim()).toBe('7');
  });
});

describe('without WebAssembly', () => {
  afterEach(() => vi.unstubAllGlobals());

  test('BASIC says so, keeps its program, and the other programs work', () => {
    vi.stubGlobal('WebAssembly', undefined);
    const pc = enter(openBasic(), '10 PRINT 1', 'RUN');
    expect(pc.lcd.text).toBe(' NO WEBASSEMBLY');
    expect(pc.programs.basic.status.error).toContain('BASIC needs WebAssembly');
    expect(pc.programs.basic.work.document.folder.get().image).toBe('AAoE8JcxDf8=');
    pc.open('labyrinth');
    expect(pc.lcd.columns.some(Boolean)).toBe(true);
  });
});
