import { describe, expect, it } from 'vitest';
import { ROLL_LIMITS } from '../../../src/machine/paper.ts';
import { segmentsOf } from '../../machine/segments.ts';
import { enter, loaded, shows } from './at-the-keypad.ts';

const run = (statements, options = { turbo: true }) => enter(loaded(`10 ${statements}`, options), 'RUN');
const right = (text, width = 18) => text.padStart(width);
const penOf = (pc) => pc.paper.penAt(pc.machine.device.clock.nowMs);

it.each([
  ['LPRINT "AB"', 'AB\n'],
  ['LPRINT -12', `${right('-12')}\n`],
  ['LPRINT 1;-2;"√π"', ' 1-2√π\n'],
  ['LPRINT "A ";', 'A '],
  ['LPRINT "A";:LPRINT 5', 'A 5\n'],
  ['LPRINT "A";:LPRINT :LPRINT', 'A\n\n'],
  ['LPRINT USING "###.##";PI', `${right('3.14')}\n`],
  ['LPRINT "A",2', `A\n${right('2')}\n`],
  ['CSIZE 1:LPRINT "A",2', `A${right('2', 35)}\n`],
  ['CSIZE 9:LPRINT "ABCD":LPRINT 1234', 'ABCD\n1234\n'],
  ['CSIZE 5:LPRINT "ABCDE";1234', 'ABCDE 1\n234\n'],
  ['CSIZE 9:TEXT :LPRINT 1', `${right('1')}\n`],
  ['ON ERROR GOTO 20:LPRINT TAB 2;"A";1/0\n20 LPRINT "B"', '  AB\n'],
  ['ON ERROR GOTO 20:LPRINT "A",1/0\n20 LPRINT "B"', 'A\nB\n'],
  ['LPRINT TAB 3;"A";TAB 6;1', '   A   1\n'],
  ['TAB 4:LPRINT "A";:LCURSOR 1:LPRINT "B"', ' B  A\n'],
  ['LPRINT "A";:LF 2:LPRINT "B"', 'A\n\n B\n'],
  ['LPRINT "A":LF -1:TAB 2:LPRINT "B"', 'A B\n'],
  ['LPRINT "AB";:TAB 0:LPRINT "C"', 'ABC\n'],
  ['GRAPH :LPRINT "A":LPRINT "B":GLCURSOR (99,0):LPRINT "C":GLCURSOR (0,-20):LPRINT "D"', 'AB C\nD'],
])('%s prints %j', (statements, text) => {
  const pc = run(statements);
  expect([pc.lcd.text, pc.paper.text]).toEqual(['>', text]);
});

it.each([
  ['LINE (1,2)-(30,-40)', '1,-2,30,40,0'],
  ['LINE -(9.9,-9.9)-(0,0),0,3:LINE -(5,0)', '0,0,9,9,3 9,9,0,0,3 0,0,5,0,3'],
  ['GLCURSOR (50,-50):SORGN :LINE -(-10,10)', '50,50,40,40,0'],
  ['GLCURSOR (50,-50):SORGN :GRAPH :LINE -(5,0)', '0,50,5,50,0'],
  ['GLCURSOR (-50,0):SORGN :LINE -(100,-100)', '0,50,50,100,0'],
  ['LINE (200,0)-(232,-32)-(300,0)', '200,0,216,16,0'],
  ['LINE -(0,600)', '0,0,0,-511,0'],
  ['GLCURSOR (5,0):RLINE (5,0)-(5,0)-(0,-5)', '10,0,15,0,0 15,0,15,5,0'],
  ['LINE (1,0)-(5,-3),,,B:RLINE -(0,1)', '1,0,5,0,0 5,0,5,3,0 5,3,1,3,0 1,3,1,0,0 1,0,1,-1,0'],
  ['LINE -(10,-5),1', '0,0,2,1,0 4,2,6,3,0 8,4,10,5,0'],
  ['LINE -(4,0)-(4,-4),2:LINE -(4,-9)', '0,0,3,0,0 4,2,4,4,0 4,4,4,7,0'],
  ['LINE -(9,0),9:LINE -(20,0):LINE -(21,0),0', '20,0,21,0,0'],
  ['LINE -(0,0),9,2:GRAPH :LINE -(1,0)', '0,0,1,0,2'],
  ['GLCURSOR (7,0):COLOR 1:LINE -(7,0)', '7,0,7,0,1'],
  ['CSIZE 3:LPRINT "L":RLINE -(1,0)', '0,-18,0,0,0 0,0,12,0,0 18,0,19,0,0'],
  ['GLCURSOR (50,0):ROTATE 1:LPRINT "L":LINE -(0,0)', '62,0,50,0,0 50,0,50,8,0 50,12,0,0,0'],
  ['GLCURSOR (50,0):ROTATE 2:LPRINT "L":LINE -(0,0)', '50,12,50,0,0 50,0,42,0,0 38,0,0,0,0'],
  ['GLCURSOR (50,0):ROTATE 3:LPRINT "L":LINE -(0,0)', '38,0,50,0,0 50,0,50,-8,0 50,-12,0,0,0'],
  ['ROTATE 1:TEXT :LF 1:LPRINT "L"', '0,8,0,20,0 0,20,8,20,0'],
])('%s draws %s', (statements, segments) => {
  expect(segmentsOf(run(`GRAPH :${statements}`).paper).join(' ')).toBe(segments);
});

it.each([
  ['LPRINT 1,2,3', 1],
  ['LPRINT 1,', 1],
  ['GRAPH :GLCURSOR 1,2', 1],
  ['GRAPH :LINE (1,2)', 1],
  ['GRAPH :LINE -(1,2)-(3,4),,,B', 1],
  ['COLOR 4', 19],
  ['CSIZE 10', 19],
  ['TAB 18', 19],
  ['GRAPH :ROTATE 4', 19],
  ['GRAPH :LINE -(1,1),10', 19],
  ['LLIST 11', 11],
  ['GRAPH :GLCURSOR (2048,0)', 70],
  ['GRAPH :RLINE -(0,-2049)', 70],
  ['LF 40:LF -24:LF -1', 71],
  ...['GLCURSOR (0,0)', 'LINE -(1,1)', 'RLINE -(1,1)', 'SORGN', 'ROTATE 0'].map((text) => [text, 73]),
  ...['LF 1', 'TAB 1', 'LCURSOR 1', 'LPRINT 1,2', 'LPRINT TAB 1;2'].map((text) => [`GRAPH :${text}`, 73]),
  [`GRAPH :LINE ${'-(1,1)'.repeat(7)}`, 74],
  ['CSIZE 9:LPRINT 12345', 76],
])('%s is ERROR %i', (statements, code) => {
  expect(run(statements).lcd.text.trim()).toBe(`ERROR ${code} IN 10`);
});

it('TEST draws a box with each pen, and feeds', () => {
  const { paper } = run('TEST');
  expect(
    segmentsOf(paper)
      .map((segment) => segment[4])
      .join(''),
  ).toBe('0000111122223333');
  expect(paper.head.y).toBeGreaterThan(paper.ink.bottom);
});

describe('LLIST', () => {
  const listing = '5 CLS\n20 "B"PRINT "ABCDEFGHIJKL"\n1000 END';
  const [first, second, third] = ['  5:CLS\n', ' 20:"B"PRINT "ABCD\n    EFGHIJKL"\n', ' 1000:END\n'];
  it.each([
    ['', first + second + third],
    ['20', second],
    ['"B"', second],
    ['"B",', second + third],
    [',20', first + second],
    ['6,999', second],
  ])('%s', (range, text) => {
    expect(enter(loaded(listing), 'CSIZE 5', `LLIST ${range}`).paper.text).toBe(`\n${text}\n\n\n`);
  });

  it('keeps size 1', () => {
    expect(enter(loaded(listing), 'CSIZE 1', 'LLIST 20').paper.text).toContain('"ABCDEFGHIJKL"');
  });

  it('stops at BREAK', () => {
    const pc = loaded(listing);
    pc.type('LLIST\n');
    pc.advance(0.5);
    pc.press('ON');
    pc.advance(60);
    expect(pc.paper.text).toBe(`\n${first}`);
  });
});

describe('the pen', () => {
  function drawing(options) {
    const pc = loaded('10 GRAPH :LINE -(0,-520):RLINE -(9,0):PRINT "DONE"', options);
    pc.type('RUN\n');
    pc.advance(1);
    return pc;
  }

  it('holds the program up while it moves', () => {
    const pc = drawing();
    expect(penOf(pc)).toMatchObject({ drawn: 0, moving: true, y: expect.closeTo(260, -1.5) });
    pc.advance(0.9);
    expect(pc.lcd.text).toBe('');
    pc.advance(0.3);
    expect(pc.lcd.text).toBe('DONE');
  });

  it('takes no time in turbo', () => {
    const pc = drawing({ turbo: true });
    expect([pc.lcd.text, penOf(pc).drawn]).toEqual(['DONE', 2]);
  });

  it('ends its line at BREAK, and CONT draws the rest once', () => {
    const pc = drawing();
    pc.press('ON');
    expect(penOf(pc)).toMatchObject({ y: 520, drawn: 1, moving: false });
    expect(segmentsOf(enter(pc, 'CONT').paper).join(' ')).toBe('0,0,0,520,0 0,520,9,520,0');
  });

  it('keeps its settings through RUN, and its place through tearing off', () => {
    const pc = enter(loaded('10 LINE -(9,-100)'), 'GRAPH', 'COLOR 2', 'GLCURSOR (3,-90)');
    pc.paper.tearOff();
    expect(segmentsOf(enter(pc, 'RUN').paper)).toEqual([[3, 0, 9, 10, 2]]);
  });
});

it.each(['LPRINT "888888888888888888":GOTO 10', 'LF 30000:GOTO 10', 'GRAPH \n20 LPRINT "    ":GOTO 20'])(
  '%j uses the roll up, and a new one works',
  (statements) => {
    const pc = run(statements);
    pc.advance(600);
    expect(pc.lcd.text.trim()).toMatch(/^ERROR 78 IN/);
    expect(pc.paper.ink.count).toBeLessThan(ROLL_LIMITS.segments + 1000);
    pc.paper.tearOff();
    pc.press('CL');
    expect(enter(pc, 'TEXT', 'LPRINT "A"').paper.text).toBe('A\n');
  },
);

it('is there for programs that look for it', () => expect(shows('PEEK &B002')).toBe('77'));

it("draws a list's items as one job, in the time that the joined text takes", () => {
  const [joined, listed] = ['"  ABCD"', '"  ";"AB";"CD"'].map((items) => {
    const pc = loaded(`10 LPRINT ${items};`);
    pc.type('RUN\n');
    return Array.from({ length: 20 }, () => (pc.advance(0.05), penOf(pc)));
  });
  expect(listed).toEqual(joined);
  expect(listed[3].moving).toBe(true);
});
