import { describe, expect, it } from 'vitest';
import { switchOn } from '../../at-the-machine.ts';
import { onFloor } from './at-the-turtle.ts';

function withHistory(machine = onFloor()) {
  const { pc } = machine;
  const kept = [];
  const { turtle } = pc.programs;
  turtle.freeDrawing.folder.listen(
    ({ replaced }) => replaced && kept.push(`${replaced.cause}: ${replaced.data.source}`),
  );
  const enter = (...lines) => lines.forEach((line) => pc.type(`${line}\n`));
  const run = (source, options) => (turtle.cue(source, options), pc.open('turtle'));
  const write = (work) => (turtle.freeDrawing.folder.takeIn('own', work), pc.machine.nudge());
  return { ...machine, turtle, kept, enter, run, write };
}

const OPENING = '5/5\n0,1,R\n';
const otherWork = () => {
  const { pc } = onFloor('3/3', '0,0,D');
  pc.type('TO hop FD 1 END MAKE :n 1 hop\n');
  return JSON.parse(JSON.stringify(pc.programs.turtle.freeDrawing.folder.get()));
};

describe('the version before', () => {
  it.each([
    ['RESET', ['REPEAT 9 ( RESET FD 1 )'], 'erase'],
    ['NEW', ['NEW', '3/3', '0,0,U'], 'erase'],
    ['a row of UNDOs', ['UNDO', 'UNDO', 'POS'], 'undo'],
  ])('%s is kept once', (_, lines, cause) => {
    const { enter, kept } = withHistory();
    enter('FD 1', 'FD 2', ...lines);
    expect(kept).toEqual([`${cause}: ${OPENING}FD 1\nFD 2\n`]);
  });

  it('a script is kept once, whatever that erases', () => {
    const { enter, run, kept } = withHistory();
    enter('FD 1');
    run('3/3\n0,0,R\nFD 1\nRESET\nUNDO\nNEW\n2/2\n0,0,R');
    enter('FD 1', 'RESET');
    expect(kept.map((version) => version.split(':')[0])).toEqual(['run', 'erase']);
    expect(kept[0]).toBe(`run: ${OPENING}FD 1\n`);
  });

  it('an edit is kept, and UNDO after the run brings back both squares and text', () => {
    const { turtle, enter, run, kept, marked } = withHistory();
    enter('FD 1');
    for (const text of ['', '3/3', '3/3\n0,0,D\nFD 2']) turtle.edit(text);
    run(turtle.book.source);
    expect(kept).toEqual([`edit: ${OPENING}FD 1\n`]);
    enter('UNDO');
    expect([turtle.book.source, marked()]).toEqual([`${OPENING}FD 1\n`, '0,1 1,1']);
  });
});

describe('one way back', () => {
  it('takes back a load, an edit and a thousand lines, by key or by button, and goes forward again', () => {
    const { turtle, enter, write, marked } = withHistory();
    enter(...Array(1000).fill('RT'), 'FD 1');
    const typed = turtle.book.source;
    write(otherWork());
    turtle.edit('# all gone');
    turtle.step('undo');
    expect(turtle.book.work).toEqual(otherWork());
    enter('UNDO');
    expect([turtle.book.source, marked()]).toEqual([typed, '0,1 1,1']);
    for (let count = 0; count < 1001; count++) turtle.step('undo');
    expect([turtle.book.source, turtle.book.canUndo]).toEqual([OPENING, false]);
    for (let count = 0; count < 1003; count++) turtle.step('redo');
    expect(turtle.freeDrawing.folder.get().source).toBe('# all gone');
  });

  it('keeps one version for a paste that erases again and again', () => {
    const { pc, enter, kept } = withHistory();
    enter('FD 1');
    pc.type(`${'RESET\nFD 2\n'.repeat(600)}POS\n`);
    expect(kept).toEqual([`program: ${OPENING}FD 1\n`]);
  });
});

describe('work that the host writes', () => {
  it('keeps a half-typed line and an open bracket, and brings its procedures and variables', () => {
    const { pc, write, marked } = withHistory();
    pc.type('REPEAT 1 (\nLT ho');
    write(otherWork());
    expect(pc.lcd.text).toBe('...LT ho');
    pc.type('\n');
    pc.type('LT FD :n )\nhop\n');
    expect(marked()).toBe('0,0 0,1 1,1 2,1');
  });

  it.each(['', '4/4\n', '4/4\n1,'])('ends the questions for floor and start, after %j', (typed) => {
    const { pc, write, turtle } = withHistory(switchOn('turtle'));
    pc.type(typed);
    write(otherWork());
    pc.type('\n\n');
    expect(turtle.freeDrawing.folder.get()).toEqual(otherWork());
  });

  it('may be none, and the half-typed line waits', () => {
    const { pc, write, turtle } = withHistory();
    pc.type('FD');
    write(undefined);
    expect([pc.lcd.text, turtle.freeDrawing.folder.get()]).toEqual(['FLOOR X/Y? 20/20', undefined]);
    pc.type('\n\n');
    expect(pc.lcd.text).toBe('>FD');
  });

  it.each(['typed', 'script', 'paused'])('ends a %s run, which leaves no trace in it', (how) => {
    const { pc, write, run, turtle } = withHistory();
    const endless = 'WHILE 1 = 1 ( FD 1 RT )\n';
    if (how === 'typed') pc.type(endless);
    else run(endless, { stepping: how === 'paused' });
    write(otherWork());
    pc.advance(1);
    expect([pc.lcd.text, turtle.isRunning]).toEqual(['>', false]);
    expect(turtle.freeDrawing.folder.get()).toEqual(otherWork());
  });
});

it('keeps text that was written before there was a floor', () => {
  const { pc, turtle } = withHistory(switchOn('turtle'));
  turtle.edit('FD 2 # oops (');
  expect(turtle.freeDrawing.folder.get()).toEqual({ source: 'FD 2 # oops (' });
  pc.type('3/3\n\n');
  expect(turtle.book.source).toBe('3/3\n1,1,U\nFD 2 # oops (');
});

it.each([
  ['FD 1 STOP # end', 'FD 1  # end\n'],
  ['FD 1\nSTOP\n~\nby Mia', 'FD 1\n\n\n# by Mia\n'],
  ['go\nSTOP\nRT\nTO go\nFD 1\nEND', 'go\n\n# RT\nTO go\nFD 1\nEND\n'],
])('goes on after the STOP of %j', (script, opened) => {
  const { pc, run, enter, turtle, marked } = withHistory();
  run(OPENING + script);
  pc.open('turtle');
  enter('RT FD 1');
  expect(turtle.book.source).toBe(`${OPENING}${opened}RT FD 1\n`);
  run(turtle.book.source);
  expect(marked()).toBe('0,1 1,1 1,2');
});

it('changes its language on a nudge, with the line and the message kept', () => {
  const { pc, guide } = onFloor();
  pc.type('FD 9\nFD');
  pc.machine.device.settings.language = 'de';
  pc.machine.nudge();
  expect([pc.lcd.text, guide.notice.text, guide.labels[0][0]]).toEqual([
    '>FD',
    'An die Ostwand gestoßen, bei 4/1',
    'VORWÄRTS',
  ]);
});
