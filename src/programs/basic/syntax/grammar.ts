/** What the families of statements are made of. */
import type { KeywordName } from '../text/keywords.ts';
import type { TokenReader } from './reader.ts';
import type { ActionStatement, Actions, Statement } from './statement-tree.ts';

/**
 * Reads a statement from after its keyword. If another follows with no colon, as in a list or after IF, it
 * also gives the rule for that one, or `any` for any statement.
 */
export type Rule = (reader: TokenReader) => Statement | readonly [Statement, Rule | 'any'];

/** A statement's rule. A statement that may stand only in a program, or only at the prompt, names that place too. */
export type Form = Rule | { readonly only: 'program' | 'prompt'; readonly read: Rule };
export type Family = Readonly<Partial<Record<KeywordName, Form>>>;

export const inProgram = (read: Rule): Form => ({ only: 'program', read });
export const atPrompt = (read: Rule): Form => ({ only: 'prompt', read });

type Plain = {
  [Kind in keyof Actions]: keyof Actions[Kind] extends 'operands' ? Kind : never;
}[keyof Actions];

/** A statement that is nothing but its operands. */
export function taking<Kind extends Plain>(
  kind: Kind,
  read: (reader: TokenReader) => Actions[Kind]['operands'],
): Rule {
  return (reader) => ({ kind, operands: read(reader) }) as ActionStatement;
}

export const NOTHING = (): [] => [];

/** A statement for each item of a list. */
export function eachOf(read: (reader: TokenReader) => Statement): Rule {
  const rule: Rule = (reader) => {
    const statement = read(reader);
    return reader.accept(',') ? [statement, rule] : statement;
  };
  return rule;
}
