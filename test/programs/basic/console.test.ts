import { describe, expect, test } from 'vitest';
import { writeListing } from '../../../src/formats/listing.ts';
import { enter, loaded, openBasic, pressAll, settle, shows } from './at-the-keypad.ts';

const listing = (pc) => writeListing(pc.programs.basic.image);
const guide = (pc) => pc.machine.device.guide;

describe('the calculator', () => {
  test('answers at once, and then sleeps', () => {
    const pc = openBasic();
    pc.type('2^10\n');
    expect(pc.lcd.text).toBe('1024'.padStart(26));
    expect(pc.machine.idleMs).toBe(Infinity);
  });

  test('recalls the entry after a result', () => {
    const pc = pressAll(enter(openBasic(), 'sqr 16'), 'LEFT');
    expect(pc.lcd.text).toBe('SQR 16');
    expect(pressAll(pc, '9 ENTER').lcd.text.trim()).toBe('13');
  });

  test('an error ignores typing until CL, and an arrow recalls the entry at the fault', () => {
    const pc = enter(openBasic(), '2+*3', '7');
    expect(pc.lcd.text).toBe(' ERROR 1');
    expect(guide(pc).notice.text).toContain('2+▸*3');
    expect(pressAll(pc, 'LEFT 1 ENTER').lcd.text.trim()).toBe('15');
    expect(guide(pc).notice).toBeUndefined();
  });

  test('BREAK clears the entry, and then leads home, which keeps the variables', () => {
    const pc = pressAll(enter(openBasic(), 'A=4'), '1 ON');
    expect(pc.lcd.text).toBe('>');
    expect(pressAll(pc, 'ON').program).toBe('home');
    expect(pressAll(pc, 'DEF F A ENTER').lcd.text.trim()).toBe('4');
  });

  test('the annunciators show mode and angle', () => {
    const pc = pressAll(enter(openBasic(), 'GRAD'), 'MODE');
    expect([...pc.lcd.annunciators].sort()).toEqual(['G', 'I', 'PRO', 'RAD']);
  });

  test('a newcomer is told which mode is needed', () => {
    expect(guide(pressAll(openBasic(), '1 0 SPACE DEF W 1 ENTER')).notice.text).toMatch(/PRO mode.*MODE/);
    expect(guide(pressAll(openBasic(), 'MODE R U N ENTER')).notice.text).toMatch(/RUN mode.*MODE/);
  });

  test('the language can change while an error shows', () => {
    const pc = enter(openBasic(), '10 A=1:B=1/0', 'RUN');
    pc.machine.device.settings.language = 'de';
    pc.machine.nudge();
    expect(guide(pc).notice.text).toBe(
      'ERROR 38 IN 10: Division durch null.\n10 A=1:▸B=1/0\nCL löscht den Fehler.',
    );
  });
});

describe('PRO mode', () => {
  const editing = () => pressAll(loaded('10 IF A=B THEN 30\n20 "X"END\n30 FOR I=S TO P:A$="[0A]"'), 'MODE');

  test('lists as the machine does, by number, label and arrows', () => {
    const pc = editing();
    expect(pressAll(pc, 'DEF P ENTER').lcd.text).toBe('10:IF A=BTHEN 30');
    expect(pressAll(pc, 'DOWN').lcd.text).toBe('20:"X"END');
    pc.type('LIST 21\n');
    expect(pc.lcd.text).toMatch(/^30:/);
    pc.type('LIST "X"\n');
    expect(pressAll(pc, 'UP UP').lcd.text).toMatch(/^10:/);
  });

  test('a keyword deletes as one', () => {
    const pc = pressAll(editing(), 'DOWN DOWN LEFT RIGHT RIGHT RIGHT SHIFT LEFT DEF Y ENTER');
    expect(listing(pc)).toContain('20 "X" RETURN\n');
  });

  test('editing keeps keywords and odd bytes that typing could not give', () => {
    const pc = pressAll(editing(), 'DOWN DOWN DOWN RIGHT RIGHT J ENTER');
    expect(listing(pc)).toContain('30 FOR J=S TO P:A$="[0A]"\n');
  });

  test('lines are inserted, replaced and deleted', () => {
    const pc = editing();
    pc.type('30\n15:S TO P\n10 END\n');
    expect(listing(pc)).toBe('10 END\n15 STOP\n20 "X" END\n');
  });

  test('the up key takes back NEW', () => {
    const pc = editing();
    const before = listing(pc);
    pc.type('AB=7\nNEW\n');
    expect(listing(pc)).toBe('');
    expect(listing(pressAll(pc, 'UP'))).toBe(before);
    expect(pressAll(pc, 'A B ENTER').lcd.text.trim()).toBe('7');
  });

  test('shows the line that failed', () => {
    const pc = enter(loaded('10 A=1\n20 A=1/0'), 'RUN');
    expect(pressAll(pc, 'CL MODE UP').lcd.text).toBe('20:A=1/0');
  });

  test('from the prompt, up lists the last line', () => {
    expect(pressAll(editing(), 'DOWN CL UP').lcd.text).toMatch(/^30:/);
  });

  test('MODE leaves an INPUT, unless it is locked', () => {
    const asking = (line) => pressAll(enter(loaded(line), 'RUN'), 'MODE').programs.basic.status.state;
    expect([asking('10 INPUT A'), asking('10 LOCK :INPUT A')]).toEqual(['ready', 'asking']);
  });

  test('LOCK disables MODE', () => {
    expect(pressAll(enter(openBasic(), 'LOCK'), 'MODE').lcd.annunciators).toContain('RUN');
  });
});

describe('RESERVE mode', () => {
  test('gives each bank its texts and a caption', () => {
    const pc = pressAll(openBasic(), 'SHIFT MODE F2');
    expect(pc.lcd.text).toBe('F2:');
    pc.type('*2@\n"TWICE"\n');
    expect(guide(pc).labels[0][1]).toBe('*2@');
    expect(pressAll(pc, 'MODE 2 1 F2').lcd.text.trim()).toBe('42');
    expect(pressAll(pc, 'RCL').lcd.text).toBe('TWICE');
    expect(pressAll(pc, 'RCL BANK 5 F2').lcd.text).toBe('5"');
    expect(pressAll(pc, 'BANK BANK').lcd.text).toBe('TWICE');
  });

  test('a look at a key keeps its text, and Undo takes back NEW', () => {
    const pc = enter(openBasic(), '{RESERVE}{F1}12', '{F1}');
    expect(guide(pc).labels[0][0]).toBe('12');
    expect(guide(enter(pc, 'NEW')).labels[0][0]).toBe('');
    pc.programs.basic.work.step('undo');
    expect(enter(pc, '{MODE}{F1}').lcd.text.trim()).toBe('12');
  });

  test('is full at 188 bytes', () => {
    const pc = pressAll(openBasic(), 'SHIFT MODE');
    for (const key of ['F1', 'F2', 'F3']) pressAll(pc, key).type(`${'1'.repeat(70)}\n`);
    expect(pc.lcd.text).toBe(' ERROR 13');
  });
});

describe('starting and stopping', () => {
  test('DEF starts at a label, and AREAD takes what showed', () => {
    const pc = loaded('10 "A"AREAD X:PRINT X*2\n20 " "AREAD X$:PRINT X$;"!"');
    settle(pressAll(pc, '3 + 4 DEF A'));
    expect(pc.lcd.text.trim()).toBe('14');
    settle(pressAll(pc, 'H I DEF SPACE'));
    expect(pc.lcd.text).toBe('HI!');
    expect(pressAll(pc, 'DEF Z').lcd.text).toBe(' ERROR 11');
  });

  test.each([false, true])('BREAK stops an endless loop, and CONT goes on (turbo: %s)', (turbo) => {
    const pc = loaded('10 N=N+1:IF F=0GOTO 10\n20 PRINT N>9', { turbo });
    pc.type('RUN\n');
    pc.advance(1);
    expect(pc.lcd.annunciators).toContain('BUSY');
    expect(pressAll(pc, 'ON').lcd.text).toBe(' BREAK IN 10');
    expect(enter(pc, 'F=1', 'CONT').lcd.text.trim()).toBe('1');
  });

  test('the down key runs one line, and an edit or CA ends CONT', () => {
    const stopped = () => enter(loaded('10 STOP\n20 A=1:B=2\n30 C=3'), 'RUN');
    const pc = pressAll(stopped(), 'DOWN');
    settle(pc);
    expect(pc.lcd.text).toBe('20:');
    expect(enter(pc, 'A+B+C').lcd.text.trim()).toBe('3');
    expect(enter(stopped(), '40 END', 'CONT').lcd.text).toBe(' ERROR 1');
    expect(enter(pressAll(stopped(), 'SHIFT CL'), 'CONT').lcd.text).toBe(' ERROR 1');
  });

  test('BREAK at a PRINT that waits can be continued', () => {
    const pc = pressAll(enter(loaded('10 PRINT 1\n20 PRINT 2'), 'RUN'), 'ON');
    expect(pc.lcd.text).toBe(' BREAK IN 10');
    expect(enter(pc, 'CONT').lcd.text.trim()).toBe('2');
  });

  test('ARUN starts the program at power-on', () => {
    const pc = pressAll(loaded('10 ARUN :PRINT "UP"'), 'OFF ON');
    settle(pc);
    expect(pc.lcd.text).toBe('UP');
  });

  test.each([false, true])('a loop that only switches off is stopped by ON twice, with turbo %s', (turbo) => {
    const pc = enter(loaded('10 CALL &E33F:GOTO 10', { turbo }), 'RUN');
    pc.press('ON');
    pc.advance(1);
    pc.press('ON');
    expect(pc.lcd.text).toBe(' BREAK IN 10');
  });

  test('CALL &E33F switches off until ON', () => {
    const pc = enter(loaded('10 CALL &E33F:PRINT "BACK"'), 'RUN');
    expect(pc.machine.isOn).toBe(false);
    settle(pressAll(pc, 'ON'));
    expect(pc.lcd.text).toBe('BACK');
  });
});

describe('INPUT', () => {
  test.each([
    ['INPUT A', '?', '12'],
    ['INPUT "N=";A', 'N=', 'N=12'],
    ['INPUT "HOW MANY",A', 'HOW MANY', '12'],
    ['WAIT 0:PRINT "      KEPT":CURSOR 0:INPUT A', '?     KEPT', '12    KEPT'],
    ['WAIT 0:PRINT "ROW";:INPUT " N=";A', 'ROW N=', 'ROW N=12'],
  ])('%s', (statement, asking, typing) => {
    const pc = enter(loaded(`10 ${statement}`), 'RUN');
    expect(pc.lcd.text).toBe(asking);
    expect(pressAll(pc, '1 2').lcd.text).toBe(typing);
  });

  test('takes what was typed ahead', () => {
    const pc = loaded('10 FOR I=1TO 200:NEXT I:INPUT A:PRINT A+1');
    pc.type('RUN\n12\n');
    settle(pc);
    expect(pc.lcd.text.trim()).toBe('13');
  });

  test('asks again after a bad answer, which no trap catches, and after BREAK', () => {
    const pc = enter(loaded('10 ON ERROR GOTO 20:INPUT "A";A,"B";B:PRINT A+B\n20 END'), 'RUN', '1', '1/0');
    expect(pc.lcd.text).toBe(' ERROR 38');
    expect(pressAll(pc, 'CL').lcd.text).toBe('B');
    expect(enter(pressAll(pc, 'ON'), 'CONT').lcd.text).toBe('B');
    expect(enter(pc, '2').lcd.text.trim()).toBe('3');
  });
});

test('a program that ends with a PRINT is over after its ENTER', () => {
  const pc = enter(loaded('10 PRINT 1'), 'RUN', '');
  expect(pc.programs.basic.status).toEqual({ state: 'ready' });
  expect(enter(pc, 'CONT').lcd.text).toBe(' ERROR 1');
});

test.each([
  ['a failed calculation releases the cursor', '10 PRINT "A";:PRINT "B"\nRUN\n1/0\n{CL}', 'B'],
  ['CA leaves an INPUT after a bad answer', '10 INPUT "N";A\nRUN\n1/0\n{CA}~', '>'],
  ['a bad answer is recalled after its fault', '10 INPUT A:PRINT A\nRUN\n4/0+5\n{LEFT}{LEFT}2', '7'],
  ['a keyword in a RESERVE text is deleted as one', '{RESERVE}{F1}PRINT 5\n{F1}{RIGHT}{DEL}', 'F1:5'],
  ['stars give way in a half', 'PRINT USING "*#############";12,1', '**********12 ***********1'],
])('%s', (_, entries, text) => expect(shows(entries)).toBe(text));

describe('INKEY$', () => {
  test('taps that a game did not read leave its last words on the LCD', () => {
    const pc = enter(loaded('10 IF INKEY$ =""GOTO 10\n20 BEEP 1:PRINT "OVER"\n30 PRINT "AGAIN"'), 'RUN');
    settle(pressAll(pc, '8 6 ENTER'));
    expect(pressAll(pc, 'UP').lcd.text).toBe('OVER');
  });

  test.each([
    ['Q', false, '81'],
    ['F3', false, '19'],
    ['UP', false, '11'],
    ['UP', true, '56'],
  ])('sees a tap of %s (arrows as digits: %s)', (key, arrowsAsDigits, code) => {
    const pc = loaded('10 PAUSE\n20 K=ASC INKEY$ :IF K=0GOTO 20\n30 PRINT K', { arrowsAsDigits });
    settle(pressAll(enter(pc, 'RUN'), key));
    expect(pc.lcd.text.trim()).toBe(code);
  });
});
