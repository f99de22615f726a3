import { keyIn, keyNamed, type KeyName } from '../../machine/keys.ts';
import { words } from '../words.ts';

const SYMBOLS: Partial<Record<string, string>> = {
  BANK: '▲▼',
  UP: '↑',
  DOWN: '↓',
  LEFT: '◀\uFE0E',
  RIGHT: '▶\uFE0E',
};

/** A message's id cannot hold a sign. */
const SIGN_NAMES: Partial<Record<KeyName, keyof ReturnType<typeof words>['spokenKeys']>> = {
  '(': 'opening',
  ')': 'closing',
  '.': 'point',
  '-': 'minus',
  '*': 'times',
  '/': 'slash',
};

/** A key as the keypad prints it. */
export function printedName(name: string): string {
  return SYMBOLS[keyIn(name) ?? ''] ?? name;
}

/** What a screen reader calls a key. */
export function spokenName(name: KeyName): string {
  const spoken: Partial<Record<string, string>> = words().spokenKeys;
  return spoken[SIGN_NAMES[name] ?? name] ?? name;
}

export function shiftedDescription(name: KeyName): string | undefined {
  const { shifted } = keyNamed(name);
  return shifted && `SHIFT: ${shifted}`;
}
