/** What a lesson needs of the device: keys for every word, steps, and a walk that can be watched. */
import { describe, expect, it } from 'vitest';
import { COMMAND_NAMES } from '../../../src/programs/turtle/language/commands.ts';
import { commandFor } from '../../../src/programs/turtle/language/spelling.ts';
import { textAt } from '../../../src/programs/turtle/language/syntax.ts';
import { onFloor } from './at-the-turtle.ts';

function running(source, options) {
  const machine = onFloor();
  const { turtle } = machine.pc.programs;
  const start = () => (turtle.cue(`5/5\n0,1,R\n${source}`, options), machine.pc.open('turtle'));
  return { ...machine, turtle, start };
}

it.each(['en', 'de'])('has a labelled key for every command, in %s', (language) => {
  const { guide } = onFloor('5/5', '0,1,R', { language });
  const labelled = [...guide.labels.flat(), ...Object.values(guide.defLabels)].map(commandFor);
  expect(new Set(labelled.filter(Boolean))).toEqual(new Set(COMMAND_NAMES));
});

describe.each(['en', 'de'])('in %s', (language) => {
  it('the UNDO key takes back what is half typed, and then a line, without ENTER', () => {
    const { pc, press, marked } = onFloor('5/5', '0,1,R', { language });
    pc.type('FD 1\nFD 2\nRT');
    press('F6');
    expect([pc.lcd.text, pc.programs.turtle.book.drawing.pose.x]).toEqual(['>', 3]);
    press('F6', 'ENTER');
    expect(marked()).toBe('0,1 1,1');
  });

  it.each([[['DEF', 'C']], [['BANK', 'BANK', 'F2']]])('%j blanks the floor at once', (keys) => {
    const { pc, press, marked } = onFloor('5/5', '0,1,R', { language });
    pc.type('FD 1\n');
    press(...keys);
    expect(pc.programs.turtle.book.drawing.pose.x).toBe(0);
    pc.type('UNDO\n');
    expect(marked()).toBe('0,1 1,1');
  });
});

describe('a STOP in brackets', () => {
  const TO_THE_WALL = 'REPEAT 20 ( IF WALL ( STOP ) FD 1 )\n';

  it('stays in the program, which can so solve a task', () => {
    const { pc } = onFloor();
    pc.machine.open('turtle', 'task-1');
    pc.type('REPEAT 9 ( FD 1 IF REPCOUNT = 5 ( STOP ) )\n');
    expect(pc.programs.turtle.practice.verdict.stars).toBe(1);
  });

  it.each([
    ['typed', ({ pc }) => pc.type(`${TO_THE_WALL}~`)],
    ['run', ({ start }) => start()],
    [
      'written for a task',
      ({ pc, turtle }) => (pc.machine.open('turtle', 'task-1'), turtle.edit(TO_THE_WALL)),
    ],
  ])('that was %s is named when a line comes after it', (_, enter) => {
    const machine = running(TO_THE_WALL);
    const { pc, turtle, guide } = machine;
    enter(machine);
    pc.machine.open('turtle', turtle.exercise?.place);
    pc.type('RT\n');
    expect(guide.notice.text).toContain('never gets to this line');
    turtle.edit(turtle.book.source.replace('STOP', 'LT'));
    pc.type('RT\n');
    expect(guide.notice).toBeUndefined();
  });

  it('is not named if it was passed by, or taken back', () => {
    const { pc, guide } = onFloor();
    pc.type(`${TO_THE_WALL}~`);
    pc.open('turtle');
    for (const line of ['UNDO', 'IF WALL ( STOP ) FD 1', 'RT']) {
      pc.type(`${line}\n`);
      expect(guide.notice).toBeUndefined();
    }
  });
});

it('types the new words with DEF and a letter', () => {
  const { press, marked } = onFloor('5/5', '0,1,R', { language: 'de' });
  press('DEF', 'U', 'DEF', 'I', 'DEF', 'O', '(', 'DEF', 'B', '-', '1', ')', 'ENTER');
  expect(marked()).toBe('0,1 1,1 2,1 3,1 4,1');
});

it('suggests a first command only while the floor is blank', () => {
  const { pc, guide } = onFloor();
  const suggests = ['RT', 'FD 1', 'RESET'].map(
    (line) => (pc.type(`${line}\n`), guide.hint.includes('Try FORWARD')),
  );
  expect(suggests).toEqual([true, false, true]);
});

it.each([
  ['REPEAT 4', 'Open the bracket'],
  ['REPEAT 4\n(', 'close the bracket'],
  ['TO a REPEAT 4 ( )', 'finish with END'],
])('asks for what %j lacks', (typed, hint) => {
  const { pc, guide } = onFloor();
  pc.type(`${typed}\n`);
  expect(guide.hint).toContain(hint);
});

it.each([
  ['en', 'whlie', 'WHILE'],
  ['en', 'BAK', 'BACK'],
  ['en', 'forw', 'FORWARD'],
  ['de', 'RÜKWÄRTS', 'RÜCKWÄRTS'],
  ['de', 'wiederhohle', 'WIEDERHOLE'],
  ['de', 'OBEN', undefined],
  ['en', 'SQUARE', undefined],
  ['en', 'GO', undefined],
])('in %s, takes %s for %s', (language, typed, suggestion) => {
  const { pc, guide } = onFloor('5/5', '0,1,R', { language });
  pc.type(`${typed}\n`);
  expect(/(\S+)\?$/.exec(guide.notice.text)?.[1]).toBe(suggestion);
});

it('says how a line with a mistake comes back', () => {
  const { pc, press, guide } = onFloor();
  pc.type('FD 1 LFT\n');
  expect(guide.hint).toContain('[←] brings the line back');
  press('LEFT');
  expect([pc.lcd.text, guide.hint.includes('←')]).toEqual(['>FD 1 LFT', false]);
});

it('drops an open procedure with SHIFT CL, whose lines can still be recalled', () => {
  const { pc, press } = onFloor();
  pc.type('TO a\nFD 1\nRT');
  press('SHIFT', 'CL', 'UP');
  expect(pc.lcd.text).toBe('>FD 1');
});

it('keeps the ~ on F6 after STOP, whatever the bank key says', () => {
  const { pc, press } = onFloor();
  pc.type('STOP\n');
  press('BANK', 'F6');
  expect(pc.program).toBe('home');
});

it('names a missing start', () => {
  const { pc, guide } = onFloor();
  pc.programs.turtle.cue('# only a floor\n3/3');
  pc.open('turtle');
  expect(guide.notice.text).toBe('The floor needs a start on the next line, such as 0,0,R. (line 2)');
});

it('lets calls nest 1,000 deep, and no deeper', () => {
  const { pc, guide } = onFloor();
  pc.type('TO a :n IF :n > 1 ( a :n - 1 ) END a 1000\n');
  expect(guide.notice).toBeUndefined();
  pc.type('a 1001\n');
  pc.advance(1);
  expect(guide.notice.text).toContain('too deep');
});

describe('a script', () => {
  it('steps command by command, through a one-line loop and into a procedure', () => {
    const { pc, turtle, start } = running('REPEAT 2 ( leg REPCOUNT )\nTO leg :n FD :n END', {
      stepping: true,
    });
    const seen = [];
    for (start(); turtle.isRunning; pc.press('DOWN'))
      seen.push([textAt(turtle.marked), ...turtle.values.map((pair) => pair.join('='))].join(' | '));
    expect(seen).toEqual([
      'REPEAT 2',
      'leg REPCOUNT | REPCOUNT=1',
      'FD :n | :N=1 | REPCOUNT=1',
      'leg REPCOUNT | REPCOUNT=2',
      'FD :n | :N=2 | REPCOUNT=2',
      'TO leg :n',
    ]);
  });

  it('pauses at a breakpoint, and goes on with ENTER', () => {
    const { pc, turtle, start, position } = running('FD 1\nFD 1 RT\nFD 2');
    turtle.runner.breakpoints.add(4);
    start();
    expect([pc.lcd.text, turtle.book.drawing.pose.x]).toEqual(['FD 1', 1]);
    pc.press('ENTER');
    expect(position()).toBe('2/3');
  });

  it('ends when its text is edited, and that text stays', () => {
    const { pc, turtle, start } = running('FD 1 FD 1', { stepping: true });
    start();
    turtle.edit('5/5\n0,1,R\nRT');
    pc.machine.nudge();
    expect([turtle.isRunning, turtle.book.source]).toEqual([false, '5/5\n0,1,R\nRT']);
  });
});

describe('the walk', () => {
  it('shows each square and each turn, after the line is already saved', () => {
    const { pc, turtle } = running('');
    turtle.runner.stroll.speed = 'slow';
    pc.type('FD 2 RT BK 1\n');
    expect(turtle.freeDrawing.folder.get().drawing.pose).toEqual({ x: 2, y: 0, direction: 5 });
    const seen = new Set();
    for (; turtle.runner.stroll.station; pc.advance(0.1))
      seen.add(Object.values(turtle.runner.stroll.station.drawing.pose).join());
    expect([...seen]).toEqual(['1,1,3', '2,1,3', '2,1,5', '2,0,5']);
  });

  it('ends at a key, which begins the next line', () => {
    const { pc, turtle, start } = running('FD 4 RT FD 3');
    turtle.runner.stroll.speed = 'slow';
    start();
    pc.press('R');
    expect([pc.lcd.text, turtle.book.drawing.pose]).toEqual(['>R', { x: 4, y: 4, direction: 5 }]);
  });

  it('of a typed line leaves BREAK nothing to stop', () => {
    const { pc, turtle } = running('');
    turtle.runner.stroll.speed = 'slow';
    pc.type('FD 4\n');
    pc.press('ON');
    expect([pc.program, turtle.book.drawing.pose.x]).toEqual(['home', 4]);
  });

  it('speeds up, so that a long program ends in seconds', () => {
    const { pc, turtle, start } = running('REPEAT 20000 ( FD 3 RT )');
    turtle.runner.stroll.speed = 'normal';
    start();
    pc.advance(3);
    expect(turtle.isRunning).toBe(true);
    pc.advance(3);
    expect(turtle.isRunning).toBe(false);
  });
});
