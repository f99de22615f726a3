/** What the function keys, and DEF with a letter, type. */
import { BANKS } from '../../machine/keypad.ts';
import { FUNCTION_KEYS, type KeyName } from '../../machine/keys.ts';
import { COMMAND_NAMES, VOCABULARY, type CommandName } from './language/commands.ts';
import type { PromptKind } from './language/reader.ts';
import { nameIn } from './language/spelling.ts';
import type { TurtleWords } from './words.ts';

const ANSWERS: Partial<Record<PromptKind, string[]>> = { floor: ['/'], start: [',', 'U', 'D', 'L', 'R'] };

/** One row for each bank. The last key of all types `~`. */
// prettier-ignore
const ON_FUNCTION_KEYS: readonly CommandName[] = [
  'FORWARD', 'LEFT', 'RIGHT', 'DIRECTION', 'DISPLAY', 'UNDO',
  'DRAW', 'ERASE', 'UP', 'DOWN', 'REPEAT', 'SETPOS',
  'POSITION', 'RESET', 'NEW', 'HELP', 'STOP',
];

export function isAnswer(question: PromptKind): boolean {
  return question in ANSWERS;
}

export function functionLabels(words: TurtleWords, question: PromptKind): string[][] {
  const labels = [...ON_FUNCTION_KEYS.map((name) => nameIn(words, name)), '~'];
  const count = FUNCTION_KEYS.length;
  return Array.from(
    { length: BANKS },
    (_, bank) => ANSWERS[question] ?? labels.slice(bank * count, (bank + 1) * count),
  );
}

export function defLabels(words: TurtleWords): Partial<Record<KeyName, string>> {
  return Object.fromEntries(
    COMMAND_NAMES.flatMap((name) =>
      VOCABULARY[name].def ? [[VOCABULARY[name].def, nameIn(words, name)] as const] : [],
    ),
  );
}

/** What types a command: DEF and a letter, a bank and a function key, or nothing if it has to be spelled out. */
export function keysFor(name: CommandName): string[] {
  const { def } = VOCABULARY[name];
  const index = ON_FUNCTION_KEYS.indexOf(name);
  const count = FUNCTION_KEYS.length;
  if (def) return ['DEF', def];
  return index < 0 ? [] : ['I'.repeat(1 + Math.floor(index / count)), `F${1 + (index % count)}`];
}
