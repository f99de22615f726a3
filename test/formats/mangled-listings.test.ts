import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BASIC_SAMPLES } from '../../src/formats/basic-samples.ts';
import { ListingRefusal, parseListing, readListingText, writeListing } from '../../src/formats/listing.ts';
import { inLanguage } from '../../src/machine/phrase.ts';
import { sameBytes } from '../../src/machine/shelf.ts';

const number = fc.oneof(fc.nat(99), fc.nat(9999));
const statement = fc.tuple(fc.nat(), number, number).map(([pick, a, b]) => {
  const statements = [
    `A=${a}`,
    `B(${a})=A*${b}-1`,
    `DATA ${a},${b},${a}`,
    `FOR I=${a} TO ${b} STEP 2`,
    `IF A<${a} GOSUB ${b}`,
    `IF A=${a} LET B=${b}`,
    `ON A+${a} GOSUB ${a},${b}`,
    `PRINT "DON'T HIT ${a}";B;`,
    `PRINT USING "### ";${a}`,
    `PAUSE "------ ${b} ------"`,
    'CLS',
  ];
  return statements[pick % statements.length];
});
const madeUp = fc
  .array(fc.array(statement, { minLength: 1, maxLength: 5 }), { minLength: 1, maxLength: 6 })
  .map((lines) => lines.map((statements, index) => `${10 * (index + 1)} ${statements.join(':')}`).join('\n'));
const samples = Object.values(BASIC_SAMPLES).map((listing) => writeListing(parseListing(listing)).trimEnd());
const TITLES = [
  '',
  'MAZE',
  '15 PUZZLE\n',
  '3D Maze\n(c) 1984\n',
  '5 GAMES\n\n',
  'TEST PROGRAM',
  '"ECHO" by A. N.',
];
const NOTES = ['', '\n1985 BY A. AUTHOR', '\nKeys:\n4 left\nA = score', 'RUN'];

/** The rows of a line, as a printer or a mail program breaks it. */
function wrap(line, width, atSpaces) {
  const hard = `.{1,${width}}`;
  return line.match(new RegExp(atSpaces ? `.{7,${width}}( |$)|${hard}` : hard, 'g'));
}

function outcomeOf(text) {
  try {
    const { image, notices } = readListingText(text);
    return { image, messages: notices.map(({ text }) => inLanguage(text, 'en')) };
  } catch (error) {
    if (!(error instanceof ListingRefusal)) throw error;
    return { image: undefined, messages: [error.message] };
  }
}

const mangling = fc.record({
  clean: fc.oneof(madeUp, madeUp, fc.constantFrom(...samples)),
  width: fc.integer({ min: 16, max: 90 }),
  atSpaces: fc.boolean(),
  lineEnd: fc.constantFrom('\n', '\n\n', '\r\n', '\r\r\n'),
  title: fc.constantFrom(...TITLES),
  note: fc.constantFrom(...NOTES),
});

test('a wrapped, double-spaced or titled listing is the clean program, or a message names a broken row', () => {
  fc.assert(
    fc.property(mangling, ({ clean, width, atSpaces, lineEnd, title, note }) => {
      const wrapped = clean
        .split('\n')
        .flatMap((line) => wrap(line, width, atSpaces).map((text, part) => ({ text, part })));
      const above = title ? title.split('\n') : [];
      const rows = [...above, ...wrapped.map(({ text }) => text), ...note.split('\n')];
      const rowOf = (index) => 1 + (above.length + index) * (/^(\r\n|\n)$/.test(lineEnd) ? 1 : 2);
      const broken = wrapped.flatMap(({ part }, index) => (part > 0 ? rowOf(index) : []));
      const { image, messages } = outcomeOf(rows.join(lineEnd));
      if (image && sameBytes(image, parseListing(clean))) return;
      const named = [...messages.join().matchAll(/row (\d+)/gi)].map(([, row]) => Number(row));
      expect(
        named.filter((row) => broken.includes(row)),
        messages.join('\n'),
      ).not.toEqual([]);
    }),
    { numRuns: 1500 },
  );
});

test('every title and note that is left out is named', () => {
  fc.assert(
    fc.property(mangling, ({ clean, title, note }) => {
      const { image, notices } = readListingText([title, clean, note].join('\n'));
      expect(image).toEqual(parseListing(clean));
      expect(notices).toHaveLength([title, note].filter(Boolean).length);
    }),
  );
});
