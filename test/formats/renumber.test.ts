import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renumber } from '../../src/formats/renumber.ts';
import { enter, loaded } from '../programs/basic/at-the-keypad.ts';

test('every kind of jump follows, and all else stays as it was typed', () => {
  const listing = [
    'My game',
    '',
    "1 on error goto 7: restore 5 ' 5 is the data",
    '7 if a then 1',
    '3: ON A GOSUB 7,,"X",1:G. 5',
    '5 "X" DATA 7:PRINT "GOTO 7":GOTO "X"',
    '9 ON ERROR GOTO 0:LLIST 3,7:REM GOTO 1',
  ];
  expect(renumber(listing.join('\n'))).toEqual({
    text: [
      'My game',
      '',
      "10 on error goto 40: restore 30 ' 5 is the data",
      '40 if a then 10',
      '20: ON A GOSUB 40,,"X",10:G. 30',
      '30 "X" DATA 7:PRINT "GOTO 7":GOTO "X"',
      '50 ON ERROR GOTO 0:LLIST 20,40:REM GOTO 1',
    ].join('\n'),
    hidden: [],
    dangling: [],
  });
});

test('it names the lines that it cannot follow', () => {
  const listing = '1 GOTO 2+A\n2 GOSUB A$\n3 IF STATUS 4=2 END\n4 A=(:GOTO 1\n5 GOTO 99\n6 RESTORE 5+RND 2\n';
  const changeOf = (before) => ({ before, after: 10 * before });
  expect(renumber(listing)).toMatchObject({ hidden: [1, 3, 4, 6].map(changeOf), dangling: [changeOf(5)] });
});

test('a jump stays within its own merged program', () => {
  expect(renumber('5 GOTO 5\n99999\n5 GOTO 5\n6 GOTO 5').text).toBe(
    '10 GOTO 10\n99999\n20 GOTO 20\n30 GOTO 20',
  );
});

test('a line that would grow too long is refused', () => {
  expect(() => renumber(`1 ON A GOTO ${'1,'.repeat(110)}1`)).toThrow('254');
});

test('a renumbered program takes the same way', () => {
  const jump = fc.constantFrom(
    'GOTO #',
    'GOSUB #',
    'IF N>3 THEN #',
    'ON N-2 GOTO #,#',
    'RESTORE #',
    'ON ERROR GOTO #',
  );
  const program = fc
    .uniqueArray(fc.integer({ min: 1, max: 300 }), { minLength: 2, maxLength: 8 })
    .chain((numbers) =>
      fc.tuple(
        ...numbers.map((number, index) =>
          fc
            .tuple(jump, fc.constantFrom(...numbers))
            .map(([text, to]) => `${number} N=N+1,W$=W$+"${index}":IF N<15 ${text.replaceAll('#', to)}`),
        ),
      ),
    );
  const way = (listing) => enter(loaded(listing), 'RUN', '{CL}W$').lcd.text;
  fc.assert(
    fc.property(program, (lines) => {
      const listing = lines.join('\n');
      expect(way(renumber(listing).text)).toBe(way(listing));
    }),
    { numRuns: 60 },
  );
});
