import type { Completion } from '@codemirror/autocomplete';
import type { StringStream } from '@codemirror/language';
import type { Diagnostic } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import type { FunctionComponent } from 'preact';

/** A row, counted from 1, or the stretch of it between two offsets. */
export interface Span {
  readonly row: number;
  readonly from?: number;
  readonly to?: number;
}

/** A value, or an array's values under their subscripts. */
export interface Watched {
  readonly name: string;
  readonly value: string | readonly (readonly [subscript: string, value: string])[];
}

/** A text with new line numbers. */
export interface Renumbering {
  readonly text: string;
  readonly report: string;
  /** Why it may not run as before. Then the user decides. */
  readonly doubt?: string;
}

/** What the editor needs to know of a language and its interpreter. The machine is nudged after each change. */
export interface Subject {
  readonly showsRowNumbers: boolean;
  /** Whether a long row scrolls sideways, rather than wrap. */
  readonly keepsColumns?: boolean;
  /** The folder of the text's document. */
  readonly folder: { readonly replacements: number };
  example(): string;
  /** Reads one token and names its style. */
  token(stream: StringStream): 'keyword' | 'number' | 'string' | 'comment' | null;
  completions(): Completion[];
  mistakes(doc: Text): Diagnostic[];
  /** What goes into the text in place of a paste. */
  pasted?(text: string): string;

  /** A value that changes whenever `read` may give another text. */
  revision(): unknown;
  read(): string;
  /** Keeps the text as it is typed, whatever mistakes it has. If it `replaces` a passage, History keeps the version before. */
  write(text: string, replaces: boolean): void;

  isRunning(): boolean;
  isPaused(): boolean;
  /** Starts, or goes on after a pause. Like `step`, it may throw a Refusal. */
  run(): void;
  step(): void;
  stop(): void;
  setBreakpoints(doc: Text, rows: readonly number[]): void;
  /** What is about to run. */
  current(doc: Text): Span | undefined;
  state(): Watched[];
  /** The bytes that the program takes, and those that there are. */
  size?(): { readonly bytes: number; readonly room: number };
  /** Throws a Refusal if the text cannot be renumbered. */
  renumber?(text: string): Renumbering;
  /** What else the panel shows, at its top and at its bottom. */
  readonly Head?: FunctionComponent;
  readonly Foot?: FunctionComponent<{ toggleBreakpoint: (row: number) => void }>;
}

/** A span's place in the text. It is never empty where its row is not: one past the end is the last character. */
export function rangeOf(doc: Text, { row, from = 0, to = Infinity }: Span): { from: number; to: number } {
  const line = doc.line(Math.max(1, Math.min(row, doc.lines)));
  const start = Math.max(0, Math.min(from, line.length - 1));
  return { from: line.from + start, to: line.from + Math.min(Math.max(to, start + 1), line.length) };
}
