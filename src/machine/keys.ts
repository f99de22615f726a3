/** The one table of the 65 keys: name, legends, colour and place on the case. */

export const FUNCTION_KEYS = ['F1', 'F2', 'F3', 'F4', 'F5', 'F6'] as const;
export const ARROW_KEYS = ['UP', 'DOWN', 'LEFT', 'RIGHT'] as const;

type CharactersOf<Text> = Text extends `${infer First}${infer Rest}` ? First | CharactersOf<Rest> : never;
export type FunctionKey = (typeof FUNCTION_KEYS)[number];
export type ArrowKey = (typeof ARROW_KEYS)[number];
export type KeyName =
  | CharactersOf<'ABCDEFGHIJKLM' | 'NOPQRSTUVWXYZ' | '0123456789.=+-*/()'>
  | FunctionKey
  | ArrowKey
  | ('DEF' | 'SHIFT' | 'OFF' | 'ON' | 'CL' | 'MODE' | 'SML' | 'BANK' | 'RCL' | 'SPACE' | 'ENTER');

export type KeyColour = 'dark' | 'light' | 'red' | 'amber';

export interface Key {
  readonly name: KeyName;
  /** What the key types on its own, if anything. */
  readonly char: string | undefined;
  /** What SHIFT gives: a character, or the name of an editing function. */
  readonly shifted: string | undefined;
  readonly colour: KeyColour;
  /** The centre and size of the key's opening, in mm from the top left of the case. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const SHIFTED: Partial<Record<KeyName, string>> = {
  ...{ F1: '!', F2: '"', F3: '#', F4: '$', F5: '%', F6: '&' },
  ...{ '(': '<', ')': '>', SPACE: '^', DOWN: 'π', UP: '√' },
  ...{ '/': '?', '*': ':', '-': ',', '+': ';', '=': '@' },
  ...{ CL: 'CA', LEFT: 'DEL', RIGHT: 'INS', MODE: 'RESERVE' },
};

const TOP_ROW_Y = 36.4;
const PAD_X = [134, 146, 158.3, 170.3, 182.5];
const evenly = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => first + index * 12.15);

const ROWS: readonly { y: number; names: string; x: number[] }[] = [
  {
    y: TOP_ROW_Y,
    names: 'DEF F1 F2 F3 F4 F5 F6 SHIFT OFF ON',
    x: [12.6, 37.7, 54, 70.2, 86.4, 102.7, 118.9, 146, 170.3, 182.5],
  },
  { y: 47.6, names: 'Q W E R T Y U I O P 7 8 9 / CL', x: [...evenly(12.6, 10), ...PAD_X] },
  { y: 57.2, names: 'A S D F G H J K L 4 5 6 * MODE', x: [...evenly(15.5, 9), ...PAD_X] },
  { y: 66.8, names: 'Z X C V B N M ( ) 1 2 3 - LEFT', x: [...evenly(21.5, 9), ...PAD_X] },
  {
    y: 76.4,
    names: 'SML BANK RCL SPACE DOWN UP ENTER 0 . = + RIGHT',
    x: [21.5, 33.7, 45.8, 64.3, 82.5, 94.5, 112.8, ...PAD_X],
  },
];

function colourOf(name: KeyName): KeyColour {
  if (name === 'CL') return 'red';
  if (name === 'SHIFT') return 'amber';
  return /^([A-Z()]|SPACE)$/.test(name) ? 'dark' : 'light';
}

export const KEYS: readonly Key[] = ROWS.flatMap(({ y, names, x }) =>
  (names.split(' ') as KeyName[]).map((name, index) => ({
    name,
    char: name === 'SPACE' ? ' ' : name.length === 1 ? name : undefined,
    shifted: SHIFTED[name],
    colour: colourOf(name),
    x: x[index] ?? 0,
    y,
    width: name === 'SPACE' || name === 'ENTER' ? 20.5 : 8.7,
    height: y === TOP_ROW_Y ? 4.8 : 6.1,
  })),
);

const BY_NAME = new Map<string, Key>(KEYS.map((key) => [key.name, key]));
const BY_CHAR = new Map(
  KEYS.flatMap((key) =>
    [key.char, key.char?.toLowerCase(), key.shifted].map((char) => [char, key.name] as const),
  ),
);

export function keyNamed(name: string): Key {
  const key = BY_NAME.get(name);
  if (!key) throw new RangeError(`No key is named "${name}". The keys are: ${[...BY_NAME.keys()].join(' ')}`);
  return key;
}

/** The key that gives a character, with or without SHIFT. */
export function keyForChar(char: string): KeyName | undefined {
  return BY_CHAR.get(char);
}

export function isFunctionKey(name: KeyName): name is FunctionKey {
  return FUNCTION_KEYS.some((key) => key === name);
}

const OTHER_NAMES = new Map<string, KeyName>([
  ['BREAK', 'ON'],
  ['↑', 'UP'],
  ['↓', 'DOWN'],
  ['←', 'LEFT'],
  ['→', 'RIGHT'],
]);

/** The key that a hint or a program's instructions name. */
export function keyIn(name: string): KeyName | undefined {
  return OTHER_NAMES.get(name) ?? KEYS.find((key) => key.name === name)?.name;
}
