import { expect, it } from 'vitest';
import { pressesForText } from '../../../src/machine/typing.ts';
import { TURTLE_SAMPLES } from '../../../src/programs/turtle/samples.ts';
import { dotsOf, switchOn } from '../../at-the-machine.ts';
import { onFloor } from './at-the-turtle.ts';

it('offers a floor and a start, which typing replaces', () => {
  const { pc, guide } = switchOn('turtle');
  expect(pc.lcd.text).toBe('FLOOR X/Y? 20/20');
  pc.type('21/5\n');
  expect(guide.notice.text).toContain('width 1-20, height 1-45');
  pc.type('7');
  expect(pc.lcd.text).toBe('FLOOR X/Y? 7');
  pc.type('/9\n');
  expect(pc.lcd.text).toBe('START X,Y,D? 3,4,U');
  pc.type('7,0,R\n');
  expect(guide.notice.text).toContain('from 0/0 to 6/8');
  pc.type('\n\nPOS\n');
  expect(pc.lcd.text).toBe('3/4');
});

it('types commands with the function keys, in three banks', () => {
  const { pc, press, marked, guide } = onFloor();
  expect(new Set(guide.labels.flat()).size).toBe(18);
  press('BANK', 'F5', '2', '(', 'BANK', 'BANK', 'F1', '1', 'F3');
  expect(pc.lcd.text).toBe('2(FORWARD 1 RIGHT'.padStart(18));
  press(')', 'ENTER');
  expect(marked()).toBe('0,1 1,1 1,2');
});

it('shows a window that follows the blinking turtle', () => {
  const { pc } = onFloor('3/20', '0,0,D');
  const window = () => dotsOf(pc.lcd.columns, 152, 155).join(' ');
  pc.type('FD 10 LT FD 2\n');
  expect(window()).toBe('#.. #.. #.. ### ... ... ...');
  pc.advance(0.5);
  expect(window()).toBe('#.. #.. #.. ##. ... ... ...');
});

it('shows the largest floor in seven bands, and prints it', () => {
  const { pc, printed } = onFloor('20/45', '19,0,D');
  pc.type('FD 44\n');
  expect(printed()).toEqual(Array(45).fill('X'.padStart(20)));
  expect([0, 1, 2, 3, 4, 5, 6].map((band) => pc.lcd.columns[band * 22 + 20])).toEqual([
    ...Array(6).fill(127),
    7,
  ]);
  pc.press('U');
  expect(pc.lcd.text).toBe('>U');
});

it('waits for ~ after STOP, with its bank chosen, and resumes later without questions', () => {
  const { pc, marked } = onFloor();
  pc.type('FD 1 STOP FD 1\nFD 2\n');
  expect([pc.program, pc.paper.text]).toEqual(['turtle', '     \nXX   \n     \n     \n     \n']);
  pc.press('F6');
  expect(pc.program).toBe('home');
  pc.press('F2');
  expect(marked()).toBe('0,1 1,1');
});

it('recalls earlier lines, and a mistake at its place', () => {
  const { pc, press, position } = onFloor();
  pc.type('FD 1\nRT\n');
  press('UP', 'UP', 'UP', 'DOWN');
  expect(pc.lcd.text).toBe('>FD 1');
  pc.type('\nFD X\n');
  press('LEFT', '2', 'ENTER');
  expect(position()).toBe('1/4');
});

it('shows a long message whole, a screen at a time', () => {
  const { pc, guide } = onFloor('5/5', '0,0,R', { language: 'de' });
  pc.type('VORWERTS 1\n');
  const screens = new Set();
  for (let second = 0; second < 10; second++, pc.advance(1)) screens.add(pc.lcd.text);
  expect([...screens].join(' ')).toBe(guide.notice.text);
  expect(guide.notice.text).toBe('Unbekanntes Wort "VORWERTS" bei Zeichen 1. Meinst du VORWÄRTS?');
});

it('stops an endless line with BREAK, keeps what it drew, and goes home with the next', () => {
  const { pc, marked } = onFloor();
  pc.type('FD 1 REPEAT 999999999 ( REPEAT 999999999 ( ) )\n');
  pc.advance(0.5);
  expect(pc.lcd.annunciators).toContain('BUSY');
  pc.press('ON');
  expect([pc.lcd.text, marked()]).toEqual(['Stopped by BREAK', '0,1 1,1']);
  pc.press('ON');
  expect(pc.program).toBe('home');
});

it.each(TURTLE_SAMPLES)('draws $title.en without a mishap, and UNDO takes it back whole', ({ source }) => {
  const { pc, guide, marked } = onFloor();
  pc.type('FD 1\n');
  pc.programs.turtle.cue(source);
  pc.open('turtle');
  pc.advance(5);
  expect(guide.notice).toBeUndefined();
  expect(marked().split(' ').length).toBeGreaterThan(60);
  pc.type('UNDO\n');
  expect(marked()).toBe('0,1 1,1');
});

it('runs nothing of a script that has a mistake', () => {
  const { pc, guide, marked } = onFloor();
  pc.programs.turtle.cue('FD 1\nREPEAT 2 (\nFD 1');
  pc.open('turtle');
  expect(guide.notice.text).toBe('The bracket of REPEAT is never closed. (line 2)');
  expect(marked()).toBe('');
});

it.each([
  ['a line that ends in STOP', 'FD 1 STOP\n~', '5/5\n0,1,R\nFD 1\nRT\n'],
  [
    'a line that BREAK cut short',
    'FD 1 REPEAT 999999999 ( UP )\n',
    '5/5\n0,1,R\n# FD 1 REPEAT 999999999 ( UP )\nRT\n',
  ],
  ['an UNDO inside a loop', 'REPEAT 2 ( UNDO ) FD 1\n', '5/5\n0,1,R\n# REPEAT 2 ( UNDO ) FD 1\nRT\n'],
])('records a program that still runs after %s', (_, input, source) => {
  const { pc } = onFloor();
  pc.type(input);
  pc.open('turtle');
  pc.type('RT\n');
  expect(pc.programs.turtle.book.source).toBe(source);
});

it.each(['FD 2 # top', 'FD 2 # top\nstop\n~\n'])(
  'adds to the edited text %j, and UNDO leaves that text',
  (text) => {
    const { pc } = onFloor();
    const { turtle } = pc.programs;
    turtle.edit(text);
    pc.type('RT\n');
    expect(turtle.book.source).toBe('FD 2 # top\nRT\n');
    pc.type('UNDO\n');
    expect(turtle.book.source).toBe(text);
  },
);

it("waits for the keypad's ~ after a script's STOP", () => {
  const { pc, marked } = onFloor();
  pc.programs.turtle.cue('Draw\n03.01.2027\n2/1\n0,0,R\nFD 1 STOP');
  pc.open('turtle');
  pc.type('RESET\n~');
  expect(pc.program).toBe('home');
  pc.press('F2');
  expect(marked()).toBe('0,0 1,0');
});

it('runs a long paste in slices, so that BREAK can stop it', () => {
  const { pc } = onFloor();
  pc.machine.device.keypad.paste(pressesForText('REPEAT 1000 ( RT )\n'.repeat(100)));
  pc.advance(0.1);
  pc.press('ON');
  expect(pc.lcd.text).toBe('Stopped by BREAK');
});
