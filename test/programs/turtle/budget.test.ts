import { expect, it } from 'vitest';
import { Dialogue } from '../../../src/programs/turtle/dialogue.ts';
import { blankDrawing } from '../../../src/programs/turtle/drawing.ts';
import { PassageReader } from '../../../src/programs/turtle/language/reader.ts';
import { linesOf } from '../../../src/programs/turtle/script.ts';
import { Sketchbook } from '../../../src/programs/turtle/sketchbook.ts';
import { wordsIn } from '../../../src/programs/turtle/words.ts';

const NAMES = Array.from({ length: 199 }, (_, n) => `v${String.fromCharCode(97 + (n % 26), 97 + n / 26)}`);
const VARIABLES = NAMES.map((name) => `MAKE :${name} 1\n`).join('');
const PROCEDURES = NAMES.map((name) => `TO ${name} END\n`).join('');
const all = (between) => NAMES.map((name) => `:${name}`).join(between);

/** Runs a program as on a task's floor, and counts its commands and the copies of its variables. */
function run(source) {
  const ground = blankDrawing({ width: 5, height: 5 }, { x: 0, y: 0, direction: 3 });
  const book = new Sketchbook({ drawing: ground, source: '' });
  const [talk, lines] = [new Dialogue(book, new PassageReader(true), ground).talk(false), linesOf(source)];
  const copies = new Set();
  let [commands, remark] = [0, talk.next().value];
  while (remark && remark.kind !== 'fault') {
    if (remark.kind === 'step') commands++;
    copies.add(book.variables);
    remark = talk.next(remark.kind === 'ask' ? lines.next().value : undefined).value;
  }
  return {
    commands,
    copies: copies.size,
    variables: book.variables,
    fault: remark?.complaint.describe(wordsIn('en')),
  };
}

it.each([
  ['moves', 'REPEAT 19999 ( RT )'],
  ['sums of 15 numbers', `REPEAT 19999 ( MAKE :a (${Array(15).fill('REPCOUNT').join(' + ')}) )`],
])('allows 20,000 commands: %s', (_, source) => {
  expect(run(source)).toMatchObject({ commands: 20_000, fault: undefined });
  expect(run(`${source} RT`).fault).toBe(wordsIn('en').endless);
});

it.each(['REPCOUNT', '1'])('neither copies nor charges for all variables at each MAKE of %s', (value) => {
  const { copies, fault } = run(`${VARIABLES}REPEAT 18000 ( MAKE :vaa ${value} )`);
  expect(fault).toBeUndefined();
  expect(copies).toBeLessThan(NAMES.length + 3);
});

it.each([
  ['a long sum', `${VARIABLES}REPEAT 99999 ( MAKE :a (${all(' * ')}) )`],
  ['a long test', `${VARIABLES}WHILE ${all(' + ')} > 0 ( )`],
  ['many parameters', `${VARIABLES}TO p ${all(' ')} END\nREPEAT 99999 ( p ${all(' ')} )`],
  ['a MAKE on each line', VARIABLES + 'MAKE :vaa 2\nMAKE :vaa 1\n'.repeat(9000)],
  ['a MAKE after each UNDO', `${VARIABLES}REPEAT 99999 ( MAKE :vaa (REPCOUNT + 1) UNDO )`],
  ['a TO on each line', PROCEDURES + 'TO vaa END\n'.repeat(18_000)],
  ['lines before many procedures', 'vaa\n'.repeat(18_000) + PROCEDURES],
])('gives up sooner on %s', (_, source) => {
  const { commands, fault } = run(source);
  expect(fault).toBe(wordsIn('en').endless);
  expect(commands).toBeLessThan(4000);
});

it.each([
  ['MAKE :a 1\nMAKE :a 2 MAKE :a 3\nUNDO', 1],
  ['MAKE :a 1\nMAKE :a 2 UNDO MAKE :a 3 MAKE :a 4\nUNDO', 1],
  ['MAKE :a 1 NEW MAKE :a 2\n5/5\n0,0,R\nUNDO', 1],
])('leaves the variables that UNDO brings back as they were: %j', (source, value) => {
  expect(run(source)).toMatchObject({ variables: { A: value }, fault: undefined });
});
