/** Each lesson's model answer, another right one, and likely wrong ones. */
import { describe, expect, it } from 'vitest';
import { atOnce } from '../../../src/machine/slices.ts';
import { marking } from '../../../src/programs/lessons/marking.ts';
import { shortfallOf } from '../../../src/programs/turtle/course/check.ts';
import { basicCourse } from '../../../src/programs/turtle/course/course.ts';

/** Lines are parted by `|`, and numbered in tens. The first of each lesson is right. */
const ANSWERS = {
  sum: [
    'H=24*7|PRINT "HOURS ";H',
    ['PRINT 168', 'your program needs *'],
    ['PRINT 7+24', 'should show 168, but it shows 31'],
    ['PRINT 7X24', 'Line 10: The computer does not understand this'],
  ],
  words: [
    'PRINT "Hello, Mia!"',
    ['PRINT HELLO', 'Put a word in quotes'],
    ['PRINT "HELLO"', 'should show HELLO, …, but it shows HELLO'],
    ['PRNT "HELLO"|PRINT "YOU"', 'Press CL, then MODE, and type line 10 again'],
  ],
  variable: [
    'L=8*A|PRINT L;" LEGS"',
    ['PRINT 32', 'tried with A=7. It should show 56, but it shows 32'],
    ['PRINT "32 56 0"', 'It shows 56, but then it should not'],
    ['A=4|PRINT A*8', 'tried with A=7'],
    ['INPUT A|PRINT A*8', 'waits at an INPUT'],
  ],
  input: [
    'INPUT X|X=X+10|PRINT "YOU WILL BE ";X',
    ['PRINT 19', 'It needs an INPUT'],
    ['INPUT A|PRINT A', 'tried with 9. It should show 19, but it shows 9'],
    ['INPUT A$|PRINT A$+10', 'Words and numbers got mixed up'],
  ],
  name: [
    'INPUT A$|PRINT "HELLO"|PRINT A$',
    ['INPUT N$|PRINT "HELLO MIA"', 'tried with TOM'],
    ['INPUT N$|PRINT "HELLO N$"', 'should show HELLO MIA, but it shows HELLO N$'],
    ['INPUT N|PRINT "HELLO ";N', 'but it shows HELLO  0'],
  ],
  if: [
    'INPUT A|IF A<>15 PRINT "SHUT":END|PRINT "OPEN"',
    ['INPUT A|PRINT "OPEN"', 'tried with 14. It shows OPEN, but then it should not'],
    ['INPUT A|IF A>14 PRINT "OPEN"', 'tried with 99'],
    ['INPUT A|IF B=15 PRINT "OPEN"', 'shows nothing'],
  ],
  larger: [
    'INPUT A|INPUT B|IF A>=B PRINT A|IF A<B PRINT B',
    ['INPUT A|PRINT A', 'ask for 2 numbers'],
    ['INPUT A,B|PRINT B', 'tried with 20, 6. It should show 20, but it shows 6'],
    ['INPUT A,B|IF A>B PRINT A|IF B>A PRINT B', 'tried with 5, 5. Your program shows nothing'],
  ],
  for: [
    'INPUT N|I=0|I=I+1|PAUSE I|IF I<N GOTO 30',
    ['INPUT N|FOR I=1 TO 3|PRINT I|NEXT I', 'tried with 6'],
    ['INPUT N|FOR I=1 TO N|PRINT I', 'should show 1, 2, 3, but it shows 1'],
    ['INPUT N|FOR I=1 TO N|PRINT I|NEXT N', 'no FOR with the same letter'],
  ],
  die: [
    'PAUSE "ROLLING":BEEP 5|PAUSE "YOU THROW ";RND 6:GOTO 10',
    ['PRINT RND 6', 'End with a GOTO'],
    ['PRINT RND 10|GOTO 10', 'from 1 to 6, and no other'],
    ['PRINT RND 6|GOTO 15', 'Line 20: No line has the number'],
  ],
  beep: [
    'INPUT H|FOR I=1 TO H|BEEP 1,100,300|NEXT I',
    ['INPUT N|BEEP 3', 'Beeps wanted: 7. Beeps heard: 3'],
    ['INPUT N|PRINT "BEEP"', 'Beeps heard: 0'],
    ['BEEP 3', 'It needs an INPUT'],
  ],
  dots: [
    'GCURSOR 20:GPRINT "7F41417F"',
    ['PRINT "[]"', 'It needs a GPRINT'],
    ['GPRINT 127;127;127;127', 'Your columns are 127;127;127;127'],
    ['GPRINT 127,65,65,127', 'Your columns are 127;0;65;0;65;0;127'],
  ],
  bar: [
    'INPUT N|CLS:WAIT 0|FOR X=0 TO N-1|GCURSOR X:GPRINT 28|NEXT X',
    ['INPUT N|GPRINT 127;127;127;127;127', 'needs 40 columns with no gap. Yours has 5'],
    ['INPUT N|WAIT 0|FOR I=1 TO N|GPRINT 127|NEXT I', 'Yours has 1. Does GPRINT end in a semicolon?'],
    ['INPUT N|GPRINT 300', 'too large or too small'],
  ],
  keys: [
    'PAUSE "GET":PAUSE "SET":PAUSE "GO"|A$=INKEY$:IF A$<>"" PRINT "YOU PRESSED ";A$:END|GOTO 20',
    ['K$=INKEY$|PRINT K$', 'shows nothing'],
    ['K$=INKEY$|GOTO 10|PRINT K$', 'goes round and round'],
    ['K=INKEY$', 'A word needs a variable with $'],
  ],
  plotter: [
    'INPUT S|GRAPH|LINE (0,0)-(S,0)-(S,-S)-(0,-S)-(0,0)',
    ['INPUT S|LINE (0,0)-(S,S),0,1,B', 'It needs GRAPH first'],
    ['INPUT S|GRAPH|LINE (0,0)-(S,S)', 'a square needs all four sides'],
    ['INPUT S|GRAPH|LINE (0,0)-(100,100),0,1,B', 'should be 60 by 60. Your picture is 100 by 100'],
  ],
  game: [
    'WAIT RND 99:PRINT "READY":WAIT 0:PRINT "NOW!"|T=0|T=T+1:IF INKEY$="" GOTO 30|WAIT:PRINT T',
    ['PRINT RND 6', 'whatever the player does'],
    ['INPUT G|IF G=1 PRINT "WIN"', 'needs RND'],
    ['S=RND 10|INPUT G|IF G<>S GOTO 25', 'Line 30: No line has the number'],
  ],
};

const listingOf = (lines) =>
  lines
    .split('|')
    .map((line, index) => `${index + 1}0 ${line}\n`)
    .join('');

describe.each(basicCourse().exercises.map((exercise) => [exercise.lesson.name, exercise]))(
  '%s',
  (name, exercise) => {
    const [right, ...wrong] = ANSWERS[name];
    const verdictOn = (listing) => atOnce(marking(exercise, listing));

    it('gives the model answer three stars, and passes another right one', () => {
      const [model, other] = [exercise.lesson.answer.join('\n'), listingOf(right)].map(verdictOn);
      expect([model, other].map((verdict) => verdict.flaw && shortfallOf(verdict, 'en'))).toEqual([
        undefined,
        undefined,
      ]);
      expect(model.stars).toBe(3);
    });

    it.each(wrong)('says what is wrong with %s', (lines, message) => {
      const verdict = verdictOn(listingOf(lines));
      expect([verdict.stars, shortfallOf(verdict, 'en')]).toEqual([0, expect.stringContaining(message)]);
    });
  },
);

it.each([
  'Dear teacher',
  '10 GOTO 10',
  '10 BEEP 60000',
  `10 PRINT 7*24\n${'20 REM\n'.repeat(1000)}`,
  '10 CALL 0',
  '10 NEW',
])('fails hand-in %# without a fault of its own', (listing) =>
  expect(atOnce(marking(basicCourse().exercises[0], listing)).stars).toBe(0),
);

it('passes a game with a single guess', () => {
  const listing = listingOf('S=RND 20|INPUT G|IF G=S PRINT "WIN":END|PRINT "NO"');
  expect(atOnce(marking(basicCourse().exercises.at(-1), listing)).stars).toBe(3);
});
