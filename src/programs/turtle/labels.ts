/** What the function keys, and DEF with a letter, type. */
import { BANKS } from '../../machine/keypad.ts';
import { FUNCTION_KEYS, type KeyName } from '../../machine/keys.ts';
import { COMMAND_NAMES, VOCABULARY, type CommandName } from './language/commands.ts';
import type { PromptKind } from './language/reader.ts';
import { nameIn } from './language/spelling.ts';
import type { TurtleWords } from './words.ts';

const ANSWERS: Partial<Record<PromptKind, string[]>> = { floor: ['/'], start: [',', 'U', 'D', 'L', 'R'] };

const ON_FUNCTION_KEYS = COMMAND_NAMES.filter((name) => !VOCABULARY[name].def || VOCABULARY[name].isOnBoth);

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

/** What types a command: DEF and a letter, or a bank and a function key. */
export function keysFor(name: CommandName): string[] {
  const { def } = VOCABULARY[name];
  const index = ON_FUNCTION_KEYS.indexOf(name);
  const count = FUNCTION_KEYS.length;
  return def ? ['DEF', def] : ['I'.repeat(1 + Math.floor(index / count)), `F${1 + (index % count)}`];
}
