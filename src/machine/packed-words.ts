/** A part's words as the build packs them, and the formatting of those that take arguments. */
import { FluentBundle, FluentNumber, FluentResource, type FluentValue } from '@fluent/bundle';
import type { Language } from './catalogue.ts';

/** `source` is Fluent: the message, and then all that it refers to. `language` gives its plural rules. */
export type PackedMessage = readonly [language: Language, parameters: readonly string[], source: string];

/** Nested by the pieces of each id. A message with no parameters is its text. */
export interface PackedWords {
  [key: string]: string | PackedMessage | PackedWords;
}

export type MessageArgument = string | number | boolean | undefined;

/** Most numbers here are line numbers, rows and limits, which take no separators. `NUMBER($n)` gives those. */
class PlainNumber extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

/** What a message may call, besides Fluent's own `NUMBER`. */
export const FUNCTIONS = {
  GIVEN: ([value]: FluentValue[]): string => (value === '' ? 'no' : 'yes'),
};

/** @param errors Collects what goes wrong. The text then shows it in braces. */
export function formatMessage(
  [language, parameters, source]: PackedMessage,
  errors: Error[] = [],
): (...values: MessageArgument[]) => string {
  let compiled: { bundle: FluentBundle; resource: FluentResource } | undefined;
  return (...values) => {
    if (!compiled) {
      const bundle = new FluentBundle(language, { functions: FUNCTIONS, useIsolating: false });
      compiled = { bundle, resource: new FluentResource(source) };
      bundle.addResource(compiled.resource);
    }
    const variables = parameters.map((name, index) => {
      const value = values[index] ?? '';
      return [name, typeof value === 'number' ? new PlainNumber(value) : String(value)] as const;
    });
    const pattern = compiled.resource.body[0]?.value ?? '';
    return compiled.bundle.formatPattern(pattern, Object.fromEntries(variables), errors);
  };
}

export function unpackWords(packed: PackedWords[string]): unknown {
  if (typeof packed === 'string') return packed;
  if (Array.isArray(packed)) return formatMessage(packed as PackedMessage);
  return Object.fromEntries(
    Object.entries(packed as PackedWords).map(([key, one]) => [key, unpackWords(one)]),
  );
}
