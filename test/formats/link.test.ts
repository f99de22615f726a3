import { crc32 } from '@exodus/bytes/crc.js';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, it } from 'vitest';
import { labyrinthLink } from '../../src/formats/saved/labyrinth.ts';
import { checkLink } from '../../src/formats/saved/link-content.ts';
import { readLink, writeLink } from '../../src/formats/saved/link.ts';
import { Refusal } from '../../src/index.ts';
import { PATTERNS } from '../../src/programs/labyrinth/patterns.ts';
import { onFloor } from '../programs/turtle/at-the-turtle.ts';

const { pc } = onFloor();
pc.type('FORWARD 2\n');
pc.load('10 PRINT "HI"');
const CONTENTS = [
  { app: 'turtle', work: pc.programs.turtle.book.work },
  { app: 'basic', program: { image: pc.programs.basic.work.document.folder.get().image } },
  { app: 'labyrinth', maze: [...PATTERNS[0]], tenths: 123 },
];

function fragmentOf(bytes) {
  const packed = deflateSync(bytes);
  const crc = Buffer.alloc(4);
  crc.writeUInt32BE(crc32(packed) >>> 0);
  return `v1.${Buffer.concat([crc, packed]).toString('base64url')}`;
}

it.each(CONTENTS)('carries $app there and back', (content) => {
  expect(readLink(writeLink(content))).toEqual(content);
});

it('opens links of version 1', () => {
  const fragments = [
    'v1.xw8143WOMQvCMBSE_4rc_MBYKUI2obgKXRysQ2lDGyxJeHklSul_NxVXueXgO45vQRsCNGRmmQwIyfMTekHPbbJu2GqyvYzQJWE0dhjlW9mnCH1XdCK15UGI0nKGC17QivCGPhB6y6YT6x30cSUEH81vUvyZiPdTNgrGZR0bK58yEJ5NZtHP3OUDlPuycYoOVDfucq1v57raFY3Dun4A',
    'v1.vND46atWSiwoULJSSkoszkxW0lEqKMpPL0rMVbKqVsrMTUxPBUo5OuZ7WHglZwa7Zme6pFnYKtXWAgA',
    'v1.tE6vDS2OSwqAMAxE75L1LEy1mvYq4qKCoKAi2o2Kd7e_zQxJXoZ5yR0HWVrdeJ_L7mcCbe6ZyPYCVh1ak0xVYDYQnZdNNg2jIRUkcaYuKpzgyKZzYeMUlLsIhMeQEjVHygDyUyhwkWVVfz8',
  ];
  expect(fragments.map(readLink)).toEqual(CONTENTS);
});

it('refuses a link that is cut off or changed anywhere', () => {
  const fragment = writeLink(CONTENTS[0]);
  fc.assert(
    fc.property(fc.nat(fragment.length - 2), (at) => {
      const changed = fragment.slice(0, at) + (fragment[at] === 'A' ? 'B' : 'A') + fragment.slice(at + 1);
      expect(() => readLink(changed)).toThrow(Refusal);
      expect(() => readLink(fragment.slice(0, at))).toThrow('damaged or cut off');
    }),
  );
});

it.each([
  ['unpacks past the limit', fragmentOf(new Uint8Array(20_000_000)), 'too much for a link'],
  ['is newer', 'v2.AAAA', 'newer version'],
  [
    'holds a maze with no way out',
    writeLink({ app: 'labyrinth', maze: Array(35).fill(1), tenths: 1 }),
    'damaged',
  ],
  ['holds no JSON', fragmentOf(Buffer.from('{')), 'damaged'],
])('refuses a link that %s', (_, fragment, message) =>
  expect(() => checkLink(labyrinthLink, readLink(fragment))).toThrow(message),
);
