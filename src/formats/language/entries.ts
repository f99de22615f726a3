/** Parses a Fluent file into its messages and terms, and finds what each refers to. */
import * as ftl from '@fluent/syntax';
import { FUNCTIONS } from '../../machine/packed-words.ts';
import { Refusal, type Phrase } from '../../machine/phrase.ts';
import { say } from './words.ts';

export interface Entry {
  /** A term's begins with a dash. */
  readonly id: string;
  readonly line: number;
  /** Its Fluent, without its comment. */
  readonly source: string;
  readonly comment: string;
  /** Each with its line. */
  readonly variables: ReadonlyMap<string, number>;
  readonly references: ReadonlyMap<string, number>;
  /** All the text that it may show, of every variant. */
  readonly text: string;
}

export type Entries = ReadonlyMap<string, Entry>;

const KNOWN_FUNCTIONS = ['NUMBER', ...Object.keys(FUNCTIONS)];

export function faultIn(line: number, cause: Phrase): Refusal {
  return new Refusal(say.atLine(line, cause));
}

function* nodesIn(value: unknown): Generator<ftl.SyntaxNode> {
  if (value instanceof ftl.SyntaxNode) yield value;
  if (typeof value === 'object' && value) for (const child of Object.values(value)) yield* nodesIn(child);
}

function entryOf(entry: ftl.Message | ftl.Term, lineOf: (node: ftl.SyntaxNode) => number): Entry {
  const id = (entry instanceof ftl.Term ? '-' : '') + entry.id.name;
  const line = lineOf(entry.id);
  if (entry instanceof ftl.Message && entry.attributes.length > 0) throw faultIn(line, say.attribute(id));
  const [variables, references] = [new Map<string, number>(), new Map<string, number>()];
  let text = '';
  for (const node of nodesIn([entry.value, entry.attributes])) {
    if (node instanceof ftl.VariableReference) variables.set(node.id.name, lineOf(node));
    else if (node instanceof ftl.MessageReference) references.set(node.id.name, lineOf(node));
    else if (node instanceof ftl.TermReference) references.set(`-${node.id.name}`, lineOf(node));
    else if (node instanceof ftl.TextElement) text += node.value;
    else if (node instanceof ftl.StringLiteral) text += node.parse().value;
    else if (node instanceof ftl.FunctionReference && !KNOWN_FUNCTIONS.includes(node.id.name))
      throw faultIn(lineOf(node), say.unknownFunction(node.id.name));
  }
  if (/[^\P{Cc}\n]/u.test(text)) throw faultIn(line, say.controlCharacter(id));
  const comment = entry.comment?.content ?? '';
  entry.comment = null;
  const source = new ftl.FluentSerializer().serializeEntry(entry);
  return { id, line, source, comment, variables, references, text };
}

export function readEntries(source: string): Entries {
  const lineStarts = [0, ...Array.from(source.matchAll(/\n/g), ({ index }) => index + 1)];
  const lineOf = ({ span }: ftl.SyntaxNode): number =>
    lineStarts.findLastIndex((start) => start <= (span?.start ?? 0)) + 1;
  const entries = new Map<string, Entry>();
  for (const node of ftl.parse(source, { withSpans: true }).body) {
    if (node instanceof ftl.Junk) {
      const [annotation] = node.annotations;
      // An unclosed brace is noticed only at the next message, so the fault is held within its own.
      const lastLine = lineOf(node) + node.content.trimEnd().split('\n').length - 1;
      throw faultIn(Math.min(lineOf(annotation ?? node), lastLine), say.syntax(annotation?.message ?? ''));
    }
    if (!(node instanceof ftl.Message || node instanceof ftl.Term)) continue;
    const entry = entryOf(node, lineOf);
    const earlier = entries.get(entry.id);
    if (earlier) throw faultIn(entry.line, say.twice(entry.id, earlier.line));
    entries.set(entry.id, entry);
  }
  return entries;
}

/** An entry, and then all that it refers to, directly or not. */
export function withReferences(entry: Entry, entries: Entries): Entry[] {
  const reached = new Set([entry]);
  for (const { references } of reached) {
    for (const [id, line] of references) {
      const target = entries.get(id);
      if (!target) throw faultIn(line, say.unknownReference(id));
      if (target === entry) throw faultIn(entry.line, say.circle(entry.id));
      reached.add(target);
    }
  }
  return [...reached];
}
