/** The library's options, and their check: its callers may have no compiler to do that. */
import { BUILT_IN_LANGUAGES } from './built-in-languages.ts';
import type { Sound } from './machine/beeper.ts';
import { DEFAULT_SETTINGS, type Settings } from './machine/device.ts';
import { MEMORY_SIZES } from './machine/memory-sizes.ts';

export interface Options extends Partial<Settings> {
  /** The same seed and keys give the same run. Random by default. */
  readonly seed?: number;
  /** The date and time at the start. Now by default. */
  readonly date?: Date;
  /** Hears each sound; an empty one is silence. */
  readonly onSound?: (sound: Sound, beganAtMs?: number) => void;
}

type Rule = readonly [wanted: string, holds: (value: unknown) => boolean];

const oneOf = (...values: readonly unknown[]): Rule => [
  values.map((value) => JSON.stringify(value)).join(' or '),
  (value) => values.includes(value),
];

const SWITCHES = Object.entries(DEFAULT_SETTINGS).filter(([, value]) => typeof value === 'boolean');
const RULES = new Map<string, Rule>([
  ['seed', ['a whole number', Number.isInteger]],
  ['date', ['a valid Date', (value) => Number.isFinite((value as Partial<Date> | null)?.getTime?.())]],
  ['onSound', ['a function', (value) => typeof value === 'function']],
  ['language', oneOf(...BUILT_IN_LANGUAGES)],
  ['rom', oneOf('early', 'late')],
  ['memory', oneOf(...MEMORY_SIZES)],
  ['offered', ['a list of names', Array.isArray]],
  ...SWITCHES.map(([name]) => [name, oneOf(true, false)] as const),
]);

/** The options that are set. One that is unknown or has a wrong value throws a RangeError. */
export function checkedOptions(options: Options): Options {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    const rule = RULES.get(name);
    if (!rule)
      throw new RangeError(`No option is named "${name}". There are: ${[...RULES.keys()].join(', ')}`);
    const [wanted, holds] = rule;
    const shown = typeof value === 'string' ? `"${value}"` : String(value);
    if (!holds(value)) throw new RangeError(`The option ${name} must be ${wanted}, not ${shown}`);
  }
  return Object.fromEntries(given);
}
