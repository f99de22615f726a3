/** Reads what is entered at the prompt, and turns away what belongs in another mode. */
import { ERROR, fail } from '../errors.ts';
import type { ConsoleMode } from '../memory/system.ts';
import type { Runtime } from '../run/runtime.ts';
import { parseEntry } from '../syntax/entry.ts';
import type { ParsedStatement } from '../syntax/statement-tree.ts';
import { keywordAt, type KeywordName } from '../text/keywords.ts';
import { say } from '../words.ts';

const MODES: Readonly<Partial<Record<KeywordName, ConsoleMode>>> = {
  RUN: 'RUN',
  GOTO: 'RUN',
  CONT: 'RUN',
  LIST: 'PRO',
  NEW: 'PRO',
};
/** Matches a number followed by something that cannot continue a calculation, which suggests a program line. */
const LIKE_A_LINE = /^ *\d+[ :]*[^\d\s.:+\-*/^(),;=<>]/;

/** @param source The text that `body` was tokenised from. */
export function checkedEntry(
  { workArea }: Runtime,
  mode: ConsoleMode,
  body: Uint8Array,
  source: string,
): ParsedStatement[] {
  const name = keywordAt(body, 0)?.name;
  const needed = name && MODES[name];
  if (needed && needed !== mode) fail(ERROR.wrongMode, say.wrongMode(name, needed));
  const statements = parseEntry(body);
  const first = statements[0]?.statement;
  if (first?.kind === 'fault' && first.error.code === ERROR.syntax && LIKE_A_LINE.test(source))
    fail(ERROR.syntax, say.why[workArea.system.isLocked ? 'lineWhileLocked' : 'lineInRunMode']());
  return statements;
}
