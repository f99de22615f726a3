/** The computer's keyboard, read by the character typed so that every layout works. */
import type { Press } from '../../machine/keypad.ts';
import type { KeyName } from '../../machine/keys.ts';
import type { HostControl } from '../../machine/strokes.ts';
import { hasGlyph } from '../../machine/font.ts';
import { editingPress, plainText, pressForChar } from '../../machine/typing.ts';
import { attempt } from '../messages.ts';
import type { Page } from '../page.ts';
import { focusMachine, isForPage, tabToToolbar, TYPING_FIELD } from './focus.ts';

/** F5 stays the browser's reload. */
export const HOST_KEYS: Readonly<Partial<Record<string, KeyName>>> = {
  ...{
    Enter: 'ENTER',
    Escape: 'ON',
    ArrowUp: 'UP',
    ArrowDown: 'DOWN',
    ArrowLeft: 'LEFT',
    ArrowRight: 'RIGHT',
  },
  ...{
    F1: 'F1',
    F2: 'F2',
    F3: 'F3',
    F4: 'F4',
    F6: 'F6',
    F8: 'CL',
    F9: 'DEF',
    PageUp: 'MODE',
    PageDown: 'BANK',
  },
};
const EDITING_KEYS: Readonly<Partial<Record<string, HostControl>>> = {
  Backspace: 'BACKSPACE',
  Delete: 'DEL',
  Insert: 'INS',
  Home: 'HOME',
  End: 'END',
};

const COMPOSING_KEY_CODE = 229;

const isCharacter = (key: string): boolean => [...key].length === 1;

export function isShortcut(event: KeyboardEvent): boolean {
  if (event.metaKey) return true;
  if (!isCharacter(event.key))
    return event.ctrlKey || event.altKey || (event.shiftKey && /^(F\d|Insert)/.test(event.key));
  // AltGr arrives as Ctrl+Alt on Windows, and a Mac types its symbols with Alt alone.
  return event.altKey ? /^[a-z\d ]$/i.test(event.key) : event.ctrlKey;
}

/** The character that a key stands for. It goes by its position only where the machine lacks the letter. */
function characterOf({ key, code }: KeyboardEvent): string {
  if (/^Numpad(Decimal|Comma)$/.test(code)) return '.';
  const isForeign = /\p{L}/u.test(key) && !hasGlyph(key);
  return (isForeign && /^Key([A-Z])$/.exec(code)?.[1]) || key;
}

export function listenToKeyboard({ host, dialog, usesOwnKeyboard }: Page): void {
  let followsDeadKey = false;
  const held = new Map<string, KeyName>();

  /** Letters are capitals, as on the keypad, unless SML is on. */
  const pressFor = (char: string): Press =>
    pressForChar(
      host.machine.device.keypad.modifiers.small || !/[a-zäöü]/.test(char)
        ? plainText(char)
        : char.toUpperCase(),
    );

  const release = (code: string): void => {
    const key = held.get(code);
    held.delete(code);
    if (key) host.act((machine) => machine.keyUp(key));
  };

  window.addEventListener('keydown', (event) => {
    document.body.classList.toggle('is-tabbing', event.key === 'Tab');
    if (event.key === 'Tab' && !event.shiftKey && tabToToolbar()) return event.preventDefault();
    // Safari ends a composition with a key that only this number gives away.
    const isComposing = event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
    if (event.defaultPrevented || isComposing || isForPage(event) || isShortcut(event) || dialog.peek())
      return;
    if (event.key === 'Dead') {
      followsDeadKey = true;
      return focusMachine();
    }
    const [key, control] = [HOST_KEYS[event.key], EDITING_KEYS[event.key]];
    if (!key && !control && !isCharacter(event.key)) return;
    // On Windows one key then brings two characters, which only the field gets whole.
    const isForField = followsDeadKey && !key && !control;
    followsDeadKey = false;
    if (isForField) return;
    event.preventDefault();
    focusMachine();
    // The machine repeats its own keys, at the pace that each program asks for.
    if (event.repeat && !control) return;
    attempt(() => {
      const press = key ? { key } : control ? editingPress(control) : pressFor(characterOf(event));
      release(event.code);
      if (press.key) held.set(event.code, press.key);
      host.act((machine) => machine.keyDown(press));
    });
  });

  const releaseAll = (): void => [...held.keys()].forEach(release);
  // A Mac sends no keyup for keys that come up while Command is down.
  window.addEventListener('keyup', (event) => (event.key === 'Meta' ? releaseAll() : release(event.code)));
  window.addEventListener('blur', releaseAll);

  /** What the machine has had of the field's text. A touch keyboard composes whole words, and may rewrite them. */
  let taken: string[] = [];
  const takeComposed = (event: Event): void => {
    const field = event.target;
    const isUnfinished = event instanceof InputEvent && event.isComposing;
    if (!(field instanceof HTMLTextAreaElement) || field.id !== TYPING_FIELD) return;
    if (isUnfinished && !usesOwnKeyboard.peek()) return;
    const chars = [...field.value];
    const same = [...taken, ''].findIndex((char, index) => char !== chars[index]);
    for (let count = same; count < taken.length; count++) host.tap(editingPress('BACKSPACE'));
    for (const char of chars.slice(same)) attempt(() => host.tap(pressFor(char)));
    taken = isUnfinished ? chars : [];
    if (!isUnfinished) field.value = '';
    followsDeadKey = false;
  };
  window.addEventListener('input', takeComposed);
  window.addEventListener('compositionend', takeComposed);
}
