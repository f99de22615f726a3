import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseListing } from '../../src/formats/listing.ts';
import { readProgram, Refusal, writeProgram } from '../../src/index.ts';
import { bitOfByte, chunk, LEADER_BITS, play, tapeBits, wavOf } from './tape-deck.ts';

const image = parseListing(`10 PRINT "${'@pP0?/~ '.repeat(9)}"\n20 FOR I=0 TO 255:BEEP 1,I:NEXT I`);
const bits = tapeBits(image);
const program = { name: 'TEST', image, notices: [] };
const record = (options = {}, tape = bits) => wavOf([play(tape, options)], options);
const clean = record({ rate: 8000, bits: 8 });

describe('a recording gives the program', () => {
  it.each([
    { rate: 8000, bits: 8 },
    { rate: 11025 },
    { rate: 48000, bits: 24, extensible: true },
    { rate: 96000, bits: 32 },
    { bits: 24, width: 4 },
    { bits: 32, float: true },
    { bits: 32, float: true, extensible: true },
    { bits: 64, float: true },
    { level: -0.3 },
    { level: 0.002 },
    { level: 5 },
    { square: true },
    { hiss: 2.5 },
    { level: 0.05, offset: 15 },
    { level: 0.1, hum: 5 },
    { speed: 0.9 },
    { speed: 1.1 },
    { wow: 0.02 },
    { treble: 0.1, hiss: 0.2 },
    { treble: 0 },
    { treble: 6, level: 0.1, hiss: 0.5 },
  ])('%j', (options) => expect(readProgram(record(options))).toEqual(program));

  it('with every fault at once', () => {
    const between = (min, max) => fc.double({ min, max, noNaN: true });
    const faults = fc.record({
      rate: fc.constantFrom(22050, 44100, 48000),
      speed: between(0.95, 1.066),
      level: fc.constantFrom(-0.2, 0.2),
      treble: between(0.6, 1.2),
      hiss: between(0, 1),
      hum: between(0, 1),
      offset: between(-1, 1),
      wow: between(0, 0.01),
      seed: fc.nat(),
    });
    const readsRight = (options) => void expect(readProgram(record(options))).toEqual(program);
    fc.assert(fc.property(faults, readsRight), { numRuns: 15 });
  });

  it('at 5000 Hz, where the high tone alternates samples', () => {
    const samples = bits.flatMap((bit) =>
      Array.from({ length: 16 }, (_, n) => (n & (bit ? 1 : 2) ? -0.5 : 0.5)),
    );
    expect(readProgram(wavOf([samples], { rate: 5000, bits: 8 }))).toEqual(program);
  });

  it.each([
    ['silent', () => 0],
    ['inverted', (sample) => -sample],
    ['buzzing', (_, index) => Math.sin(index ** 2)],
  ])('beside a channel that is %s', (_, other) => {
    const samples = play(bits);
    expect(readProgram(wavOf([samples.map(other), samples]))).toEqual(program);
    expect(readProgram(wavOf([samples, samples.map(other)]))).toEqual(program);
  });

  it('after a file of another type, and before a second program', () => {
    const tape = [...tapeBits([1, 2, 3], { type: 0 }), ...bits, ...tapeBits(parseListing('1 END'))];
    const { notices, ...first } = readProgram(record({ rate: 8000 }, tape));
    expect(first).toEqual({ name: 'TEST', image });
    expect(notices.map(({ en }) => en)).toEqual(['It also holds: 1 TEST (machine code), 3 TEST (BASIC).']);
  });

  it('despite clicks among the stop bits', () => {
    const tape = bits.with(bitOfByte(5) + 6, 0).with(bitOfByte(90) + 7, 0);
    expect(readProgram(record({ rate: 8000 }, tape))).toEqual(program);
  });

  it.each([0, 0xffffffff])('when the recorder left the data size at %i', (size) => {
    const wav = Buffer.from(clean);
    wav.writeUInt32LE(size, 40);
    expect(readProgram(wav)).toEqual(program);
  });

  it('whatever counts its other chunks claim', () => {
    const huge = Buffer.alloc(36, 0xff);
    const lists = Array(60).fill(chunk('LIST', Buffer.from('INFO')));
    const extra = [chunk('cue ', huge), chunk('smpl', huge), chunk('note', Buffer.from('odd')), ...lists];
    expect(readProgram(record({ rate: 8000, extra }))).toEqual(program);
  });

  it('and reports rising progress', () => {
    const reports = [];
    readProgram(record({ rate: 8000, pause: 15 }), (fraction) => reports.push(fraction));
    expect(reports.length).toBeGreaterThan(2);
    expect(reports).toEqual(reports.toSorted());
    expect(reports.at(-1)).toBeLessThanOrEqual(1);
  });
});

describe('a bad recording is refused', () => {
  const flipped = (at) => bits.with(at, 1 - bits[at]);
  it.each([
    [flipped(bitOfByte(85)), 'bad checksum in block 2 of 2, at 0:10'],
    [flipped(LEADER_BITS + 11 + 10 * 22 + 1), 'bad checksum in the header, at 0:01'],
    [bits.slice(0, bitOfByte(40)), 'cut off in block 1 of 2, at 0:07'],
    [bits.slice(bitOfByte(0)), 'lost the header of the file at 0:00'],
    [bits.slice(0, LEADER_BITS), 'No start of a PC-1500 program'],
    [tapeBits([1, 2, 3], { type: 0 }), 'no BASIC program'],
    [tapeBits([0, 10, 9, 1, 255]), 'damaged or cut off at byte 0'],
  ])('case %#', (tape, message) => expect(() => readProgram(record({ rate: 8000 }, tape))).toThrow(message));

  it.each([
    [20, 2, 'compressed'],
    [22, 0, '0 channels'],
    [24, 100, '100 Hz'],
    [36, 0, 'header of the WAV file is damaged'],
  ])('with header byte %i set to %i', (at, value, message) => {
    const wav = Buffer.from(clean);
    wav.writeUInt16LE(value, at);
    expect(() => readProgram(wav)).toThrow(message);
  });

  it('if it is cut anywhere in its header, or its format is too short', () => {
    const short = Buffer.from(clean).fill(2, 16, 17);
    for (const wav of [short, ...Array.from({ length: 32 }, (_, index) => clean.subarray(0, 12 + index))])
      expect(() => readProgram(wav)).toThrow('header of the WAV file is damaged or cut off');
  });

  it.each([1, 1.03, 1.05])('if its rate is too low for the tones, at speed %d', (speed) => {
    expect(() => readProgram(record({ rate: 4000, speed }))).toThrow('4000 Hz is too low');
  });

  it('but not for a low rate alone', () => {
    expect(readProgram(record({ rate: 4800 }))).toEqual(program);
  });

  it('past the limit of length', () => {
    const header = wavOf([[]], { rate: 4000, bits: 8 });
    expect(() => readProgram(Buffer.concat([header, Buffer.alloc(121 * 60 * 4000)]))).toThrow('120 minutes');
  });

  it('or still read rightly, after any damage', () => {
    const place = fc.oneof(fc.nat(60), fc.nat(clean.length - 1));
    const blot = fc.tuple(place, fc.oneof(fc.constant(1), fc.nat(200)), fc.nat(255));
    const length = fc.oneof(fc.constant(clean.length), place);
    fc.assert(
      fc.property(fc.array(blot, { maxLength: 3 }), length, (blots, length) => {
        const wav = Uint8Array.from(clean);
        for (const [at, count, value] of blots) wav.fill(value, at, at + count);
        let result;
        try {
          result = readProgram(wav.subarray(0, length));
        } catch (error) {
          return void expect(error).toBeInstanceOf(Refusal);
        }
        expect(result).toEqual(program);
      }),
    );
  });
});

it('writes the bits that the format prescribes, after 8 seconds of leader', () => {
  const wav = Buffer.from(writeProgram('wav', program));
  const samplesPerBit = wav.readUInt32LE(24) / 312.5;
  const samples = wav.subarray(44);
  expect([wav.readUInt32LE(4), wav.readUInt32LE(40)]).toEqual([wav.length - 8, samples.length]);
  const crossings = Array(Math.floor(samples.length / samplesPerBit)).fill(0);
  for (let index = 1; index < crossings.length * samplesPerBit; index++) {
    if (samples[index - 1] > 128 && samples[index] <= 128) crossings[Math.floor(index / samplesPerBit)]++;
  }
  const heard = crossings.map((cycles) => ({ 8: 1, 4: 0 })[cycles] ?? '?').join('');
  const withoutGaps = (text) => text.replace(/1{70,}/g, ' ');
  expect(heard.indexOf('0')).toBe(8 * 312.5);
  expect(withoutGaps(heard)).toBe(withoutGaps(bits.join('')));
});
