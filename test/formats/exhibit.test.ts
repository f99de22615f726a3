import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { BLANK_EXHIBIT, textIn, writeExhibit } from '../../src/formats/exhibit/exhibit.ts';
import { readExhibit } from '../../src/formats/exhibit/read.ts';
import { visitsAsCsv, withUse } from '../../src/formats/exhibit/visits.ts';
import { EXHIBIT } from '../../src/formats/saved/kiosk.ts';
import { readDocument } from '../../src/formats/saved/kind.ts';
import { Refusal } from '../../src/machine/phrase.ts';
import '../seed.ts';

const readText = (text, encoding = 'utf8') => readExhibit(Buffer.from(text, encoding));
const read = (fields) => readText(JSON.stringify({ version: 1, title: 'Ours', ...fields }));
const urlOf = (type, bytes) => `data:image/${type};base64,${Buffer.from(bytes).toString('base64')}`;

const PNG = readFileSync('assets/public/icon-192.png');
const HUGE_PNG = Buffer.from(PNG).fill(0x7f, 18, 20);
/** A start, a comment, and the header of a frame. */
const jpeg = (side) => [0xff, 0xd8, 0xff, 0xfe, 0, 3, 0, 0xff, 0xc0, 0, 11, 8, side >> 8, side & 255, 0, 9];
const SHEET = 'worksheet: Ours\ntask: Dot\nfloor: 2/2 0,0,R\nXX\n..\n';
const FULL = {
  title: { en: 'Ours', de: 'Unsere' },
  logo: urlOf('png', PNG),
  cards: [{ title: 'A', text: { de: 'Größe' }, picture: urlOf('jpeg', jpeg(2000)) }],
  programs: [{ title: 'B', about: 'C', source: '10 PRINT 1' }],
  worksheets: [{ title: 'D', source: SHEET }],
  publicAddress: 'https://museum.example/pocket/',
  settings: { offered: ['rps'], idleSeconds: 45, volume: 0, language: 'de' },
};

describe('an exhibit', () => {
  it('needs only a version and a title', () => {
    expect(read({})).toEqual({ ...BLANK_EXHIBIT, title: { en: 'Ours' } });
  });

  it('reads back as it was written, however an editor saves it', () => {
    const text = writeExhibit(read(FULL));
    for (const encoding of ['utf8', 'utf16le'])
      expect(readText(`\ufeff${text.replaceAll('\n', '\r\n')}`, encoding)).toEqual(read(FULL));
  });

  it.each(['😀', '👩‍👩‍👧', '🇦🇹', 'o\u0308'])('counts %s as one character', (character) => {
    expect(read({ title: character.repeat(60) }).title.en).toBe(character.repeat(60));
    expect(() => read({ title: character.repeat(61) })).toThrow('It has 61 characters, and may have 60.');
  });

  it('fills a missing language from another', () => {
    expect([textIn({ en: ' ', de: 'Ja' }, 'en'), textIn({ en: 'Yes', de: 'Ja' }, 'de')]).toEqual([
      'Ja',
      'Ja',
    ]);
  });

  it.each([
    [{ version: 2, more: 1 }, 'newer version'],
    [{ version: '1' }, 'Version: It cannot be "1".'],
    [{ title: undefined }, 'Title: This is missing.'],
    [{ title: ' ' }, 'Title: This is missing.'],
    [{ title: 'x'.repeat(61) }, 'It has 61 characters, and may have 60.'],
    [{ title: { french: 'Oui' } }, 'Title: An exhibit has no field "french".'],
    [{ titel: 'x' }, 'An exhibit has no field "titel".'],
    [{ '\x1b[2J': 1 }, 'no field "?[2J"'],
    [{ settings: { pin: '1234' } }, 'holds no PIN'],
    [{ settings: { idleSeconds: 5 } }, 'Settings, Idle time: It must be 10 or more.'],
    [{ settings: { offered: [] } }, 'At least one'],
    [{ settings: { offered: ['rps', 'chess'] } }, 'Offered program 2: It cannot be "chess".'],
    [{ cards: Array(13).fill({ title: 'a', text: 'b' }) }, 'There are 13, and there may be 12.'],
    [{ cards: [{ title: 'a', text: 'b' }, { text: 'c' }] }, 'Card 2, Title: This is missing.'],
    [{ programs: [{ title: 'a', source: 'milk\neggs' }] }, /^BASIC program 1: .*listing/],
    [{ worksheets: [{ title: 'a', source: SHEET.replace('2/2', '2') }] }, /^Worksheet 1: .*3/],
    [{ publicAddress: 'javascript:alert(1)' }, 'Public address: It must be like'],
    [{ publicAddress: 'https://museum.example/?kiosk' }, 'Public address: It must be like'],
    [{ welcome: 'x'.repeat(5e6) }, 'at most 5 MB'],
  ])('names fault %#', (fields, fault) => {
    expect(() => read(fields)).toThrow(fault);
  });

  it.each([
    ['on another host', 'https://museum.example/logo.png'],
    ['that could hold a script', urlOf('svg+xml', '<svg/>')],
    ['under a false type', urlOf('png', '<svg onload="alert(1)"/>')],
    ['that is cut off', urlOf('png', PNG.subarray(0, 500))],
    ['that unpacks to gigabytes', urlOf('png', HUGE_PNG)],
    ['of too many pixels', urlOf('jpeg', jpeg(2001))],
    ['of too many bytes', urlOf('jpeg', [...jpeg(9), ...Array(300_000).fill(0)])],
  ])('refuses a logo %s', (_, logo) => {
    expect(() => read({ logo })).toThrow('Logo: It must be a whole PNG or JPEG');
  });

  it.each([
    ['{ "version": 1, "tit', 'cut off'],
    ['', 'cut off'],
    ['"Ours"', 'no exhibit'],
    ['{ "format": "pocket1500-backup", "version": 2 }', 'no exhibit'],
    ['['.repeat(1e5) + ']'.repeat(1e5), 'no exhibit'],
  ])('refuses other text %#', (text, fault) => {
    expect(() => readText(text)).toThrow(fault);
  });

  it('is read or refused, whatever stands in a field', () => {
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(FULL)), fc.jsonValue(), (field, value) => {
        try {
          expect(read({ ...FULL, [field]: value }).version).toBe(1);
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
        }
      }),
    );
  });

  it('is stored as a draft with its faults, but not with another shape', () => {
    const stored = (draft) => readDocument(EXHIBIT, { version: 1, text: JSON.stringify({ draft }) });
    const draft = {
      ...BLANK_EXHIBIT,
      welcome: { en: 'x'.repeat(999) },
      publicAddress: 'htt',
      cards: [{ title: {}, text: {} }],
    };
    expect(stored(draft)).toEqual({ data: { draft } });
    expect(stored({ ...draft, cards: 1 })).toEqual({ fault: 'damaged' });
  });
});

it('sums visits by day and program, as CSV', () => {
  const visits = [
    ['2027-03-07', 'all'],
    ['2027-03-06', 'rps'],
    ['2027-03-06', 'rps'],
  ].reduce((all, [day, program]) => withUse(all, day, program, { visits: 1, ms: 45_000 }), {});
  expect(visitsAsCsv(visits)).toBe(
    'date,program,visits,minutes\r\n2027-03-06,rps,2,1.5\r\n2027-03-07,all,1,0.8\r\n',
  );
});
