/** How a statement fails. */
import type { Phrase } from '../../machine/phrase.ts';
import { say } from './words.ts';

export * as ERROR from './error-numbers.ts';

export class BasicError extends Error {
  /**
   * @param detail Explains this case better than the number's usual explanation does.
   * @param title What the LCD shows in place of `ERROR n`.
   */
  constructor(
    readonly code: number,
    readonly detail?: Phrase,
    readonly title = `ERROR ${code}`,
  ) {
    super(title);
  }
}

export function explanationOf({ code, detail }: Pick<BasicError, 'code' | 'detail'>): Phrase {
  return detail ?? say.errors[code as keyof typeof say.errors]();
}

export function fail(code: number, detail?: Phrase): never {
  throw new BasicError(code, detail);
}

/** For `catch`: lets every exception but a BASIC error fly on. */
export function asBasicError(error: unknown): BasicError {
  if (error instanceof BasicError) return error;
  throw error;
}
