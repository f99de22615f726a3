/** Details that were observed on the original. */
import { expect, test } from 'vitest';
import { parseListing, writeListing } from '../../../src/formats/listing.ts';
import { splitImage } from '../../../src/programs/basic/text/image.ts';
import { enter, loaded, openBasic, pressAll, shows } from './at-the-keypad.ts';

test.each([
  ['a lone space skips the rest of the line', '10 A=5:INPUT A:A=1\n20 PRINT A\nRUN\n{SPACE}', '5'],
  ['and keeps a string', '10 A$="K":INPUT A$\n20 PRINT A$\nRUN\n{SPACE}', 'K'],
  ['CONT asks without the prompt', '10 INPUT "N=";A\nRUN\n{ON}CONT', '?'],
  ['but the next round has it again', '10 INPUT "N=";A:GOTO 10\nRUN\n{ON}CONT\n1', 'N='],
  ['and so has the next run', '10 INPUT "N=";A\nRUN\n{ON}RUN', 'N='],
  ['↑ leaves an INPUT', '10 INPUT A:PRINT "IN"\nRUN\n{UP}1+1', '2'],
  ['↑ clears an error', '1/0\n{UP}1+1', '2'],
  [
    'CALL with no variable sets the top bit of X',
    'POKE &7C01,&84,&AE,&7D,0,&9A\nCALL &7C01\nPEEK &7D00>127',
    '1',
  ],
  ["RND's state keeps an FF", 'POKE &7B07,255\nPEEK &7B07', '255'],
  ['code without an RTN is named', 'POKE &7C01,&38\nCALL &7C01', 'NO RTN'],
])('%s', (_, typed, shown) => expect(shows(typed)).toBe(shown));

test('an FF in the state of RND is not 99', () => {
  const drawAfter = (byte) => shows(`POKE &7B02,0,0,${byte},0,0,0\nRND 0`);
  expect(drawAfter('&FF')).not.toBe(drawAfter('&99'));
});

test('a typed remark keeps its space, however often the line is edited', () => {
  const pc = pressAll(enter(openBasic(), '10 REM A'), 'MODE DOWN');
  expect(pc.lcd.text).toBe('10:REM  A');
  expect(pressAll(pc, 'RIGHT ENTER RIGHT ENTER').lcd.text).toBe('10:REM  A');
});

test.each([
  ['2^3', 62],
  ['EXP 3.7', 65],
  ['DEG 3.7', 52],
])('%s takes %d ms', (sum, ms) => {
  const timeOf = (value) => {
    const pc = loaded(`10 FOR I=1TO 100:X=${value}:NEXT I`);
    const { clock } = pc.machine.device;
    const before = clock.nowMs;
    enter(pc, 'RUN');
    return (clock.nowMs - before) / 100;
  };
  expect(timeOf(sum) - timeOf('1')).toBeCloseTo(ms, 0);
});

test('pasted lines are stored as a listing reads them, past an error and beside a half-typed line', () => {
  const pc = pressAll(loaded('10 END'), 'MODE');
  const paste = (text) => {
    pc.programs.basic.addLines(splitImage(parseListing(text)));
    pc.machine.nudge();
  };
  pc.type('RUN\n');
  paste('30 IF T AND B PRINT 1');
  pc.type('40 BE');
  paste('20 CLS');
  pc.type('EP 1\n');
  expect(writeListing(pc.programs.basic.image)).toBe('10 END\n20 CLS\n30 IF T AND B PRINT 1\n40 BEEP 1\n');
});
