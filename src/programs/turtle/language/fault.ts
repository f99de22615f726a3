import type { TurtleMessage } from '../words.ts';
import { textAt, type Stretch } from './syntax.ts';

const QUOTED_LENGTH = 24;

export interface Complaint {
  readonly describe: TurtleMessage;
  readonly at: Stretch;
}

/** Something that the turtle cannot read, or cannot go on from. */
export class TurtleFault extends Error implements Complaint {
  constructor(
    readonly describe: TurtleMessage,
    readonly at: Stretch,
  ) {
    super();
  }
}

/** A word that is no command, and no procedure so far. */
export class UnknownWord extends TurtleFault {}

export function withLine({ describe, at }: Complaint): TurtleMessage {
  return (words) => `${describe(words)} (${words.line} ${at.line.number})`;
}

/** The user's own text, short enough for a message. */
export function quoted(at: Stretch): string {
  const text = textAt(at).trim();
  return text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}...` : text;
}

/** The word that begins an instruction, as the user spelt it. */
export function firstWordOf(at: Stretch): string {
  return (/^[\p{L}\uFFFD]+/u.exec(quoted(at))?.[0] ?? '').toUpperCase();
}
