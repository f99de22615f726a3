import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { aboutDamage } from '../../src/formats/file-reports.ts';
import { filesOf, shelvingsFor } from '../../src/formats/shelf-files.ts';
import { bodyOf } from '../../src/formats/tape-file.ts';
import { readFiles, readProgram, writeFiles, writeProgram } from '../../src/formats/program-file.ts';
import { inLanguage } from '../../src/machine/phrase.ts';
import { BITS, CODE, codes, KEYS, LONG, LONG_LISTING, record, SHORT, side, VARIABLES } from './side.ts';
import { bitOfByte, dataBits, LEADER_BITS, play, wavOf, withDropout } from './tape-deck.ts';

const inEnglish = (phrase) => inLanguage(phrase, 'en');
const BODIES = { LONG, CODE, SCORES: Uint8Array.from(VARIABLES.flat()), KEYS, SHORT };
const files = readFiles(side({}, { rate: 44100 }));
const textOf = (file) => Buffer.from(writeFiles('bas', [file])).toString();
const reportOn = (file) => aboutDamage(file).map(inEnglish);
const contentOf = (file) => [file.kind, file.name, file.entry, [...bodyOf(file)], file.faults.length];
const unmarkedRows = (file) => textOf(file).match(/^(?!.*DAMAGED).+$/gm) ?? [];
const BYTE_BITS = 22;

describe('a whole side', () => {
  it('gives each file with its name and place', () => {
    const rows = files.map(({ kind, name, size, address, seconds }) => [
      kind,
      name,
      size,
      address,
      Math.round(seconds),
    ]);
    expect(rows).toEqual([
      ['basic', 'LONG', 481, 0x40c5, 1],
      ['code', 'CODE', 250, 0x4100, 40],
      ['data', 'SCORES', 135, undefined, 62],
      ['reserve', 'KEYS', 188, 8, 81],
      ['basic', 'SHORT', 15, 0x40c5, 99],
    ]);
    expect(files.map(bodyOf)).toEqual(Object.values(BODIES));
    expect([files[1].entry, files.flatMap(({ faults }) => faults)]).toEqual([0x4102, []]);
  });

  it.each(['wav', 'ce158'])('goes out as %s and comes back', (form) => {
    expect(readFiles(writeFiles(form, files)).map(contentOf)).toEqual(files.map(contentOf));
  });

  it('goes over the shelf and comes back', () => {
    const back = shelvingsFor(files, []).flatMap(({ entry }) => filesOf(entry));
    expect(back.map((file) => contentOf({ ...file, faults: [] }))).toEqual(files.map(contentOf));
  });

  it('has a text for each kind', () => {
    expect(textOf(files[1])).toMatch(/^4100 {2}00 07 0E 15 .* 69\n4110 {2}70 /);
    expect(textOf(files[2])).toMatch(/^1 = 7\n2\(0\) = 0\n2\(1\) = 1\n.*2\(11\) = 1\n3\$ = "HI"\n$/s);
    expect(textOf(files[3])).toBe('I "SUMS"\nI F1: PRINT 1@\nII ""\nII F2: X\nIII ""\n');
  });

  it('takes each block from the channel that has it', () => {
    const channels = [100, 300].map((at) => play(withDropout(BITS.LONG, bitOfByte(at), 200), { rate: 8000 }));
    expect(readFiles(wavOf(channels, { rate: 8000 })).map(contentOf)).toEqual([contentOf(files[0])]);
  });

  it('finds nothing in noise, or in a tune on the two tones', () => {
    const tune = Array.from({ length: 9000 }, (_, n) => Math.floor(n / 40) % 2);
    expect(() => readFiles(record(tune, { hiss: 1, pause: 30 }))).toThrow('No start');
  });
});

describe('the CE-158', () => {
  const header = (type, words) => [1, type, ...codes('COM'), ...codes('N', 16), ...words];
  it.each([
    [1, [...header(0x42, [0x41, 0, 0, 249, 0x41, 2]), ...CODE]],
    [2, [...header(0x48, [0, 0, 0, 0, 0, 0]), ...VARIABLES.flat()]],
    [3, [...header(0x41, [0, 8, 0, 187, 0, 0]), ...KEYS]],
  ])('has its own header for file %i', (index, bytes) => {
    expect([...writeFiles('ce158', [{ ...files[index], name: 'N' }])]).toEqual(bytes);
    const [cut] = readFiles(Uint8Array.from(bytes.slice(0, -5)));
    expect(inEnglish(cut.faults[0])).toContain('cut off');
  });
});

describe('bytes after an early FF', () => {
  const image = Uint8Array.of(...SHORT, 0xb5, 0, 0x9a, 0, 0, 0xff);
  it.each(['wav', 'img', 'ce158'])('belong to the program in %s', (form) => {
    expect(readProgram(writeProgram(form, { image })).image).toEqual(image);
  });

  it('come with a dump of a module, as do its RESERVE keys', () => {
    const dump = new Uint8Array(2048).fill(0xff, 0, 8);
    dump.set(KEYS, 8);
    dump.set(image, 0xc5);
    const [program, keys] = readFiles(dump);
    expect([program.image.subarray(0, image.length), keys.bytes]).toEqual([image, KEYS]);
  });
});

describe('a damaged program', () => {
  const [program, ...others] = readFiles(
    side({ LONG: withDropout(BITS.LONG, bitOfByte(100), 40 * BYTE_BITS) }),
  );

  it('has its bad lines marked, and all others as they were', () => {
    const rows = LONG_LISTING.split('\n');
    expect(textOf(program).split('\n')).toEqual([
      ...rows.slice(0, 5),
      '60 "?DAMAGED":STOP:PRINT "LINE 060"',
      '61 "?DAMAGED":STOP',
      '100 "?DAMAGED":STOP:PRINT "LINE 100"',
      ...rows.slice(10),
    ]);
    expect(reportOn(program)).toEqual([
      'The tape has a bad checksum in block 2 of 7, at 0:10.',
      'Lines marked as damaged: 60, 61, 100.',
    ]);
  });

  it('does not block the next file', () =>
    expect(others.map(contentOf)).toEqual(files.slice(1).map(contentOf)));

  it.each(['bas', 'img', 'ce158', 'wav'])('still says so as %s, where it loads with a notice', (form) => {
    const written = writeFiles(form, [program]);
    expect(reportOn(readFiles(written)[0]).join(' ')).toMatch(/rescued.*60, 61, 100/);
    expect(inEnglish(readProgram(written).notices[0])).toContain('rescued');
  });

  it.each([
    ['a dropout of three blocks', withDropout(BITS.LONG, bitOfByte(90), 230 * BYTE_BITS), 15],
    ['a splice', BITS.LONG.toSpliced(bitOfByte(90), 30 * BYTE_BITS + 5), 24],
    ['a dropout in the header', withDropout(BITS.LONG, LEADER_BITS + 400, 100), 29],
    ['a dropout in the last block', withDropout(BITS.LONG, bitOfByte(480), 40), 30],
    ['a late start', BITS.LONG.slice(bitOfByte(130)), 20],
    ['an early stop', BITS.LONG.slice(0, bitOfByte(250)), 15],
  ])('keeps its sound lines after %s', (_, bits, lines) => {
    const found = readFiles(record([...bits, ...BITS.SHORT]));
    expect(found.map(({ kind, faults }) => [kind, faults.length > 0])).toEqual([
      ['basic', true],
      ['basic', false],
    ]);
    expect(textOf(found[0])).toContain('DAMAGED');
    expect(unmarkedRows(found[0]).filter((row) => LONG_LISTING.includes(`${row}\n`))).toHaveLength(lines);
    expect(unmarkedRows(found[0])).toHaveLength(lines);
  });

  it('is found on both sides of a newer file that was recorded over it', () => {
    const bits = BITS.LONG.toSpliced(bitOfByte(170), BITS.SHORT.length, ...BITS.SHORT);
    const found = readFiles(record(bits));
    expect(found.map(({ name, faults }) => [name, faults.length > 0])).toEqual([
      ['LONG', true],
      ['SHORT', false],
      [undefined, true],
    ]);
    expect(textOf(found[2])).toContain('\n300 PRINT "LINE 300"\n');
  });

  it('is not whole if two faint bits may have been misread so that the sum stays right', () => {
    // The lowest bits of the L and the I in the first line are a 0 and a 1.
    const [zero, one] = [bitOfByte(6), bitOfByte(7)];
    const [right, wrong] = [BITS.LONG, BITS.LONG.with(zero, 1).with(one, 0)].map((bits) =>
      play(bits, { rate: 8000 }),
    );
    const heard = (share) =>
      readFiles(
        wavOf([right.map((sample, at) => sample * (1 - share) + wrong[at] * share)], { rate: 8000 }),
      )[0];
    expect(heard(0.1).image).toEqual(LONG);
    expect(inEnglish(heard(0.55).faults[0])).toContain('block 1 of 7');
  });
});

describe('damaged machine code', () => {
  const [code] = readFiles(record(withDropout(BITS.CODE, bitOfByte(100), 100)));

  it('names the addresses in doubt, and has the others right', () => {
    expect(reportOn(code).at(-1)).toBe('Addresses in doubt: 4150-419F.');
    expect(code.bytes.slice().fill(0, 100, 106)).toEqual(CODE.slice().fill(0, 100, 106));
    expect(textOf(code).match(/^\w+(?=.*DAMAGED)/gm)).toEqual(['4150', '4160', '4170', '4180', '4190']);
  });

  it('stays damaged on the shelf, on a new tape and in a CE-158 image', () => {
    const [{ entry }] = shelvingsFor([code], []);
    expect(readFiles(writeFiles('wav', filesOf(entry)))[0].damage).toEqual([{ start: 80, end: 160 }]);
    const [sent, next] = readFiles(writeFiles('ce158', [code, files[4]]));
    expect([entry.name, sent.name, sent.damage, next.name]).toEqual(['CODE?', 'CODE?', code.damage, 'SHORT']);
    expect(inEnglish(sent.faults[0])).toContain('rescued');
  });
});

describe('data', () => {
  const startOf = (index) => dataBits(VARIABLES.slice(0, index), { end: [] }).length;
  const damageIn = (files) => files.map((file) => file.variables.map((one) => !!one.isDamaged));

  it.each([
    ['in a variable', withDropout(BITS.SCORES, startOf(1) + 900, 100), [false, true, false]],
    ['in the head of one', withDropout(BITS.SCORES, startOf(1) + 350, 50), [false, true, false]],
    ['over all of one', withDropout(BITS.SCORES, startOf(1), startOf(2) - startOf(1)), [false, true, false]],
    ['to the end', withDropout(BITS.SCORES, startOf(2) + 20, Infinity), [false, false, true]],
  ])('with a dropout %s keeps the others, in any form', (_, bits, damage) => {
    const found = readFiles(record(bits));
    const copies = ['wav', 'ce158'].flatMap((form) => readFiles(writeFiles(form, found)));
    expect(damageIn([...found, ...copies])).toEqual([damage, damage, damage]);
  });

  it('may end in a tone alone, with a notice', () => {
    const [file] = readFiles(record(dataBits(VARIABLES, { end: Array(400).fill(1) })));
    expect([file.faults, file.notices.map(inEnglish)]).toEqual([
      [],
      [expect.stringContaining('no end mark')],
    ]);
  });

  it('of one name in a row is one entry of the shelf, and nothing there is replaced', () => {
    const [data, program] = [files[2], files[4]];
    const shelved = [{ name: 'SHORT', kind: 'basic', bytes: LONG }];
    const all = shelvingsFor([data, data, program, data, program], shelved);
    expect(all.map(({ entry }) => [entry.name, filesOf(entry).length])).toEqual([
      ['SCORES', 2],
      ['SHORT 2', 1],
      ['SCORES 2', 1],
      ['SHORT 2', 1],
    ]);
  });
});

it('after any dropout, what is called whole is right, and so is each line without a mark', () => {
  const names = Object.keys(BITS);
  const dropouts = fc.tuple(fc.constantFrom(...names), fc.nat(), fc.constantFrom(3, 40, 400, 3000), fc.nat());
  fc.assert(
    fc.property(dropouts, ([name, at, count, seed]) => {
      const found = readFiles(
        side({ [name]: withDropout(BITS[name], at % BITS[name].length, count) }, { seed, wow: 0.005 }),
      );
      const whole = found.filter(({ faults }) => faults.length === 0);
      expect(whole.map(({ name }) => name)).toEqual(
        expect.arrayContaining(names.filter((other) => other !== name)),
      );
      for (const file of whole) expect(bodyOf(file)).toEqual(BODIES[file.name]);
      for (const row of found.filter(({ kind }) => kind === 'basic').flatMap(unmarkedRows))
        expect(`\n${LONG_LISTING}10 PRINT "SECOND"\n`).toContain(`\n${row}\n`);
    }),
    { numRuns: 20 },
  );
});
