import { expect, it } from 'vitest';
import { Pocket1500, Refusal, writeProgram } from '../src/index.ts';

it.each([
  [{ date: new Date('x') }, 'date must be a valid Date, not Invalid Date'],
  [{ date: '2027-01-01' }, 'date must be a valid Date'],
  [{ date: null }, 'date must be a valid Date'],
  [{ language: 'es' }, 'language must be "en" or "de" or "fr", not "es"'],
  [{ seed: NaN }, 'seed must be a whole number'],
  [{ seed: 0.5 }, 'seed must be a whole number'],
  [{ rom: 'new' }, 'rom must be "early" or "late"'],
  [{ turbo: 'false' }, 'turbo must be true or false'],
  [{ onSound: true }, 'onSound must be a function'],
  [{ lang: 'de' }, 'No option is named "lang"'],
])('refuses the options %j', (options, message) => expect(() => new Pocket1500(options)).toThrow(message));

it('takes an undefined option as left out', () => {
  expect(new Pocket1500({ language: undefined, seed: undefined }).lcd.text).toBe(new Pocket1500().lcd.text);
});

it('names an argument of the wrong kind', () => {
  const pc = new Pocket1500();
  expect(() => pc.load(undefined)).toThrow('a string, a Uint8Array');
  expect(() => pc.type(42)).toThrow('Only a string');
  expect(() => writeProgram('mp3', { image: Uint8Array.of(0xff) })).toThrow('No form is named "mp3"');
});

it('returns notices in its language', () => {
  expect(new Pocket1500().load('10 END')).toEqual([]);
  expect(new Pocket1500({ language: 'de' }).load('Titel\n10 END')).toEqual([
    'Textzeile 1 ist keine Programmzeile und wurde ausgelassen.',
  ]);
});

it('types the signs of a printed sum, and refuses a flood', () => {
  const pc = new Pocket1500();
  pc.open('basic');
  expect(() => pc.type('1'.repeat(200_001))).toThrow(Refusal);
  pc.type('6×7÷2−3²\n');
  expect(pc.lcd.text.trim()).toBe('12');
});
