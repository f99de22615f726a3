import { expect, test } from 'vitest';
import reference from '../../../docs/basic.md?raw';
import files from '../../../docs/files.md?raw';
import plotter from '../../../docs/plotter.md?raw';
import { inLanguage } from '../../../src/machine/phrase.ts';
import { explanationOf } from '../../../src/programs/basic/errors.ts';
import { parseLine } from '../../../src/programs/basic/syntax/line.ts';
import { REFERENCE } from '../../../src/programs/basic/reference.ts';
import { KEYWORDS } from '../../../src/programs/basic/text/keywords.ts';
import { piecesOf } from '../../../src/programs/basic/text/pieces.ts';
import { tokenise } from '../../../src/programs/basic/text/tokenise.ts';
import { enter, openBasic, settle } from './at-the-keypad.ts';

const rows = reference
  .slice(reference.indexOf('## Keywords'), reference.indexOf('## Errors'))
  .split('\n')
  .map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  )
  .filter((cells) => cells[3]?.startsWith('`'));

test.each(rows)('the example for %s holds', (names, _, example, shown) => {
  const pc = openBasic();
  for (const [, entry, key] of example.matchAll(/`([^`]+)`|(\w+)/g)) {
    if (entry) enter(pc, entry);
    else pc.press(key);
    settle(pc);
  }
  expect(`\`${pc.lcd.text.trim()}\``).toBe(shown);
  for (const name of names.split(', ')) expect(example).toContain(name);
});

test('every keyword is in the docs', () => {
  const here = rows.flatMap(([names]) => names.split(', '));
  const missing = KEYWORDS.filter(
    ({ name, kind }) =>
      kind !== 'serial' &&
      !here.includes(name) &&
      !new RegExp(`\`[^\`\n]*\\b${name}\\b`).test(files + plotter),
  );
  expect(missing).toEqual([]);
});

const usages = REFERENCE.flatMap(({ entries }) => entries.map(({ usage }) => usage));

test("every keyword is in the Help's reference", () => {
  const shown = usages.flatMap((usage) => piecesOf(tokenise(usage).body).map(({ keyword }) => keyword));
  expect(KEYWORDS.filter((keyword) => keyword.kind !== 'serial' && !shown.includes(keyword))).toEqual([]);
});

test('each usage in the Help is sound as a statement, a value or a command', () => {
  const faultOf = (text) => parseLine(tokenise(text).body).at(-1).statement.error;
  const isCommand = (usage) => /only when it is typed/.test(inLanguage(explanationOf(faultOf(usage)), 'en'));
  expect(usages.filter((usage) => faultOf(usage) && faultOf(`PRINT ${usage}`) && !isCommand(usage))).toEqual(
    [],
  );
});
