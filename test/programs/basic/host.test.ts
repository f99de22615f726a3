import { describe, expect, test } from 'vitest';
import { parseListing, writeListing } from '../../../src/formats/listing.ts';
import { enter, loaded, pressAll, settle } from './at-the-keypad.ts';

const listing = (pc) => writeListing(pc.programs.basic.image);

describe('loading', () => {
  test.each(['GOTO 10', 'WAIT 65535:PRINT 1', 'PRINT 1', 'INPUT A', 'BEEP 9999'])(
    'stops %s at once',
    (busy) => {
      const pc = enter(loaded(`10 ${busy}`), 'RUN');
      const [{ basic }, { machine }] = [pc.programs, pc];
      expect(basic.isRunning).toBe(true);
      basic.load(parseListing('10 PRINT "NEW"'));
      expect(basic.isRunning).toBe(false);
      machine.nudge();
      expect(pc.lcd.text).toBe('>');
      expect(enter(pc, 'RUN').lcd.text).toBe('NEW');
    },
  );

  test('loses no key when the host does not nudge', () => {
    const pc = loaded('10 END');
    pc.programs.basic.load(parseListing('10 PRINT 5'));
    expect(enter(pc, 'RUN').lcd.text.trim()).toBe('5');
  });

  test('a nudge does not cut a wait short', () => {
    const pc = enter(loaded('10 WAIT 6400:PRINT "A"'), 'RUN');
    pc.machine.nudge();
    pc.advance(1);
    expect(pc.lcd.text).toBe('A');
  });

  test('a program that is too large or damaged is refused, and the old one runs on', () => {
    const pc = enter(loaded('10 GOTO 10'), 'RUN');
    const { basic } = pc.programs;
    const large = Array.from({ length: 200 }, (_, index) => `${index + 1} REM ${'X'.repeat(200)}`).join('\n');
    expect(() => basic.load(parseListing(large))).toThrow(/too large/);
    expect(() => basic.load(Uint8Array.of(0, 10, 9, 1))).toThrow(/damaged/);
    expect([listing(pc), basic.isRunning]).toEqual(['10 GOTO 10\n', true]);
  });

  test('is undone level by level, and undoing loses nothing', () => {
    const pc = loaded('1 A=1');
    const { basic } = pc.programs;
    basic.load(parseListing('2 A=2'));
    basic.load(parseListing('3 A=3'));
    enter(pc, '4 A=4');
    basic.work.step('undo');
    basic.work.step('undo');
    expect([listing(pc), basic.work.steps.canUndo]).toEqual(['1 A=1\n', false]);
    basic.work.step('redo');
    basic.work.step('redo');
    expect(listing(pc)).toBe('3 A=3\n4 A=4\n');
  });

  test('leaving BASIC stops the program where CONT can go on', () => {
    const pc = enter(loaded('10 IF F=0GOTO 10\n20 PRINT "ON"'), 'RUN');
    pc.open('home');
    pc.open('basic');
    expect(pc.lcd.text).toBe(' BREAK IN 10');
    expect(enter(pc, 'F=1', 'CONT').lcd.text).toBe('ON');
  });
});

describe('the debugger', () => {
  function debugging(text = '10 DIM B$(1):B$(1)="X"\n20 FOR I=1TO 3\n30 S=S+I\n40 NEXT I\n50 PRINT S') {
    const pc = loaded(text);
    const { debugger: tool } = pc.programs.basic;
    const lineAfter = (request) => {
      tool[request]();
      pc.machine.nudge();
      settle(pc);
      return tool.currentLine?.number;
    };
    return { pc, tool, lineAfter };
  }

  test('stops at a breakpoint each time round, and shows the variables', () => {
    const { pc, tool, lineAfter } = debugging();
    tool.breakpoints.add(0).add(2);
    expect(['start', 'resume', 'resume'].map(lineAfter)).toEqual([10, 30, 30]);
    expect(tool.variables).toEqual([
      { name: 'I', values: ['2'] },
      { name: 'S', values: ['1'] },
      { name: 'B$(1)', values: ['""', '"X"'] },
    ]);
    tool.breakpoints.clear();
    expect([lineAfter('resume'), pc.lcd.text.trim()]).toEqual([50, '6']);
  });

  test('steps line by line', () => {
    const { pc, lineAfter } = debugging();
    expect(Array(4).fill('step').map(lineAfter)).toEqual([20, 30, 40, 30]);
    expect(pressAll(pc, 'S ENTER').lcd.text.trim()).toBe('1');
  });

  test.each([
    ['start', 'resume', 40, '3'],
    ['start', 'step', 30, '20:'],
    ['step', 'resume', 40, '3'],
    ['step', 'step', 30, '20:'],
  ])('after %s has reached a waiting PRINT, %s goes on', (first, second, line, shown) => {
    const { pc, tool, lineAfter } = debugging('10 A=A+1:PRINT A\n20 A=A+1\n30 A=A+1\n40 PRINT A');
    expect([lineAfter(first), pc.programs.basic.status.state, tool.canResume]).toEqual([
      10,
      'waiting for ENTER',
      true,
    ]);
    expect([lineAfter(second), pc.lcd.text.trim()]).toEqual([line, shown]);
  });

  test('stops a program as BREAK does', () => {
    const { pc, lineAfter } = debugging();
    lineAfter('start');
    lineAfter('stop');
    expect([pc.lcd.text, pc.programs.basic.isRunning]).toEqual([' BREAK IN 50', false]);
  });

  test('tells two merged lines of one number apart', () => {
    const { tool, lineAfter } = debugging('10 A=1\n99999\n10 A=2');
    tool.breakpoints.add(1);
    lineAfter('start');
    expect([tool.currentLine.index, tool.variables]).toEqual([1, [{ name: 'A', values: ['1'] }]]);
  });

  test('shows the line that failed, and the variables that are still 0 or empty', () => {
    const { tool, lineAfter } = debugging('10 A=0\n20 B=1/A\n30 XY$="Q"');
    expect(lineAfter('start')).toBe(20);
    expect(tool.variables.map(({ name, values }) => name + values)).toEqual(['A0', 'B0', 'XY$""']);
  });
});
