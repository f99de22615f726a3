import fc from 'fast-check';
import { expect, it } from 'vitest';
import { textOf } from '../../src/formats/listing-draft.ts';
import { parseListing } from '../../src/formats/listing.ts';
import { enter, openBasic } from '../programs/basic/at-the-keypad.ts';

function afterKeypad(stored, typed, entries) {
  const pc = openBasic();
  const { basic } = pc.programs;
  basic.edit(stored, parseListing);
  try {
    basic.edit(typed, parseListing);
  } catch (error) {
    expect(error.message).toContain('70000');
  }
  enter(pc, ...entries);
  return { text: textOf(basic.work.draft, basic.image), image: basic.image };
}

it.each([
  ["' why\n10 print  1\n\n30 end", ['20 CLS'], "' why\n10 print  1\n\n20 CLS\n30 end\n"],
  ['10 a=1\n20 b=2\n', ['10 A=5', '20 '], '10 A=5\n'],
  ["10 a=1 ' first\n", ['10 A=5'], "10 A=5\n' 10 a=1 ' first\n"],
  ['10 a=1\n20 b=2\n70000 END\n', ['10 A=5'], '10 A=5\n20 b=2\n70000 END\n'],
  ['10 a=7\n70000 END\n', ['10 A=5'], "10 A=5\n' 10 a=7\n70000 END\n"],
  ['', ['10 CLS'], '10 CLS\n'],
])('%j after %j on the keypad is %j', (typed, entries, text) => {
  expect(afterKeypad('10 A=1\n20 B=2', typed, entries).text).toBe(text);
});

it('keeps every comment, and reads as the program that the machine holds', () => {
  const number = fc.integer({ min: 1, max: 9 });
  const part = fc.uniqueArray(fc.tuple(number, fc.constantFrom('', " ' note", "\n' note", '\n')), {
    selector: ([n]) => n,
  });
  const edits = fc.array(fc.tuple(number, fc.boolean()), { minLength: 1 });
  fc.assert(
    fc.property(fc.array(part, { minLength: 1, maxLength: 2 }), edits, (parts, edits) => {
      const typed = parts
        .map((rows) => rows.map(([n, after]) => `${n} a=${n}${after}\n`).join(''))
        .join('99999\n');
      const { text, image } = afterKeypad(
        '',
        typed,
        edits.map(([n, isKept]) => `${n} ${isKept ? 'CLS' : ''}`),
      );
      expect(parseListing(text)).toEqual(image);
      expect(text.match(/note/g)).toEqual(typed.match(/note/g));
    }),
    { numRuns: 400 },
  );
});
