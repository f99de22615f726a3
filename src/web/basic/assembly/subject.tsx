/** Assembly in the editor. */
import type { Completion } from '@codemirror/autocomplete';
import type { Diagnostic } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import { mistakeText, type Mistake } from '../../../formats/assembly/assemble.ts';
import { NAME, QUOTED } from '../../../formats/assembly/cursor.ts';
import { NUMBER } from '../../../formats/assembly/expression.ts';
import { formsOf } from '../../../formats/assembly/instruction.ts';
import { MNEMONICS } from '../../../machine/processor/opcodes.ts';
import { DIRECTIVE_NAMES, isKeyword } from '../../../formats/assembly/statement.ts';
import { rangeOf, type Subject } from '../../editor/subject.ts';
import { worded } from '../../language.ts';
import { Foot } from './Foot.tsx';
import { clashesOf } from './loader.ts';
import { Session } from './session.ts';
import { Sides } from './Sides.tsx';
import type { Sources } from './sources.ts';
import { words } from './words.ts';

const anchored = ({ source }: RegExp): RegExp => new RegExp(`^(?:${source})`, 'u');
const AT_START = { name: anchored(NAME), number: anchored(NUMBER), quoted: anchored(QUOTED) };

const token: Subject['token'] = (stream) => {
  if (stream.match(/^;.*/)) return 'comment';
  if (stream.match(AT_START.quoted)) return 'string';
  if (stream.match(/^[.#][A-Z]+/i)) return 'keyword';
  if (stream.match(AT_START.name))
    return isKeyword(stream.current()) && stream.peek() !== ':' ? 'keyword' : null;
  if (stream.match(AT_START.number)) return 'number';
  stream.next();
  return null;
};

const COMPLETIONS: Completion[] = [
  ...MNEMONICS.map((label) => ({ label, detail: formsOf(label) })),
  ...DIRECTIVE_NAMES.map((label) => ({ label })),
];

function mistakesIn(session: Session, doc: Text): Diagnostic[] {
  const assembly = session.check();
  const marksOf = (mistakes: readonly Mistake[], severity: Diagnostic['severity']): Diagnostic[] =>
    mistakes.map((mistake) => ({
      ...rangeOf(doc, mistake),
      severity,
      message: worded(mistakeText(mistake)),
    }));
  const clashes = clashesOf(session.sources.basic, assembly).map(({ row, use, text }): Diagnostic => {
    const severity = use === 'absent' ? 'error' : 'warning';
    return { ...rangeOf(doc, { row }), severity, message: worded(text) };
  });
  return [...marksOf(assembly.mistakes, 'error'), ...marksOf(assembly.doubts, 'warning'), ...clashes];
}

export function assemblySubject(sources: Sources): Subject {
  const session = new Session(sources);
  const { code } = session;
  return {
    folder: sources.folder,
    showsRowNumbers: true,
    keepsColumns: true,
    example: () => words().example,
    token,
    completions: () => COMPLETIONS,
    mistakes: (doc) => mistakesIn(session, doc),

    revision: () => session.text,
    read: () => session.text,
    write: (text, replaces) => session.edit(text, replaces),

    isRunning: () => session.isRunning,
    isPaused: () => code.isStopped,
    run: () => session.run(),
    step: () => session.step(),
    stop: () => (code.isRunning ? code.stop() : code.abandon()),
    setBreakpoints: (_, rows) => session.markRows(rows),
    current: () => (code.isStopped ? session.rowAt(code.registers.P) : undefined),
    state: () => [],
    Head: () => <Sides sources={sources} />,
    Foot: ({ toggleBreakpoint }) => <Foot session={session} toggleRow={toggleBreakpoint} />,
  };
}
