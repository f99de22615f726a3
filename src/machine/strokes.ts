/** What a key press means once SHIFT, DEF and SML have had their say. */
import type { Language } from './catalogue.ts';
import { FUNCTION_KEYS, isFunctionKey, keyNamed, type ArrowKey, type KeyName } from './keys.ts';
import { wordsIn } from './words.ts';

/** Editing keys of a computer's keyboard that the keypad lacks. */
export type HostControl = 'BACKSPACE' | 'DEL' | 'INS' | 'HOME' | 'END';
/** ON reaches a program only when the machine wakes; at other times that key is BREAK. */
export type Control =
  ArrowKey | HostControl | ('ENTER' | 'CL' | 'CA' | 'MODE' | 'RESERVE' | 'RCL' | 'BANK' | 'OFF' | 'ON');

export type Meaning =
  | { readonly kind: 'char'; readonly char: string }
  | { readonly kind: 'control'; readonly control: Control }
  | { readonly kind: 'function'; readonly index: number }
  | { readonly kind: 'def'; readonly key: KeyName };

/** A finger, a key held long enough to repeat, or pasted text. */
export type Origin = 'press' | 'repeat' | 'paste';
export type Stroke = Meaning & { readonly origin: Origin };

export interface Modifiers {
  shift: boolean;
  def: boolean;
  small: boolean;
}

export function meaningOf(name: KeyName, { shift, def, small }: Modifiers): Meaning {
  const { char, shifted } = keyNamed(name);
  if (def && /^[A-Z= ]$/.test(char ?? '')) return { kind: 'def', key: name };
  if (shift && shifted) {
    return shifted.length === 1
      ? { kind: 'char', char: shifted }
      : { kind: 'control', control: shifted as Control };
  }
  if (char) return { kind: 'char', char: shift === small ? char : char.toLowerCase() };
  if (isFunctionKey(name)) return { kind: 'function', index: FUNCTION_KEYS.indexOf(name) };
  return { kind: 'control', control: name as Control };
}

export function isControl(stroke: Stroke | undefined, ...controls: Control[]): boolean {
  return stroke?.kind === 'control' && controls.includes(stroke.control);
}

/** The stroke's character as a capital, or '' for any other stroke. */
export function capitalOf(stroke: Stroke | undefined): string {
  return stroke?.kind === 'char' ? stroke.char.toUpperCase() : '';
}

/** True for Y, J or the language's own letter; false for N; undefined for any other stroke. */
export function yesOrNo(stroke: Stroke | undefined, language: Language): boolean | undefined {
  const yesKeys = ['Y', 'J', wordsIn(language).yesKey];
  if (yesKeys.includes(capitalOf(stroke))) return true;
  return capitalOf(stroke) === 'N' ? false : undefined;
}

/** Whether the stroke is a given function key, counted from 0. */
export function isFunction(stroke: Stroke | undefined, index: number): boolean {
  return stroke?.kind === 'function' && stroke.index === index;
}
