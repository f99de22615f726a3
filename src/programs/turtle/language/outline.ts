/**
 * Instructions as far as they have been read, with the brackets and the procedure that are still open.
 * An outline is never changed in place, so a line with a mistake leaves the one before it as it was.
 */
import { firstWordOf, TurtleFault } from './fault.ts';
import type {
  BracketedBody,
  Branch,
  TurtleInstruction,
  Procedure,
  Repeat,
  Stretch,
  While,
} from './syntax.ts';

const MAX_NESTING = 1000;

export type ProcedureHeading = Omit<Procedure, 'body' | 'end'>;
/** An instruction that waits for its body. */
export type Opener =
  | Omit<Repeat, 'body'>
  | Omit<While, 'body'>
  | Omit<Branch, 'body'>
  | ProcedureHeading
  | { readonly kind: 'ELSE'; readonly at: Stretch; readonly branch: Branch };

interface Chain {
  readonly instruction: TurtleInstruction;
  readonly before: Chain | undefined;
}

export interface Outline {
  readonly last?: Chain;
  readonly open?: {
    readonly head: Opener;
    readonly outer: Outline;
    readonly depth: number;
    /** The procedure that all this lies in. */
    readonly signature: ProcedureHeading | undefined;
  };
  /** Whether the head's opening bracket is yet to come. */
  readonly awaitsBracket?: boolean;
}

export const EMPTY_OUTLINE: Outline = {};

export function added({ last, open }: Outline, instruction: TurtleInstruction): Outline {
  return { last: { instruction, before: last }, open };
}

export function bodyOf({ last }: Outline): BracketedBody {
  const body: TurtleInstruction[] = [];
  for (let link = last; link; link = link.before) body.push(link.instruction);
  return body.reverse();
}

export function opened(outer: Outline, head: Opener): Outline {
  const depth = (outer.open?.depth ?? 0) + 1;
  if (depth > MAX_NESTING) throw new TurtleFault((words) => words.nestedTooDeep(MAX_NESTING), head.at);
  const signature = head.kind === 'TO' ? head : outer.open?.signature;
  return { open: { head, outer, depth, signature }, awaitsBracket: head.kind !== 'TO' };
}

/** The IF that an ELSE would belong to now. */
export function openBranchOf({ last }: Outline): Branch | undefined {
  return last?.instruction.kind === 'IF' && !last.instruction.otherwise ? last.instruction : undefined;
}

export function withElse(outline: Outline, at: Stretch): Outline {
  const branch = openBranchOf(outline);
  if (!branch) throw new TurtleFault((words) => words.strayElse(firstWordOf(at)), at);
  return opened({ last: outline.last?.before, open: outline.open }, { kind: 'ELSE', at, branch });
}

export function withBracketClosed(outline: Outline, at: Stretch): Outline {
  const { head, outer } = outline.open ?? {};
  if (!head || !outer || head.kind === 'TO')
    throw new TurtleFault((words) => words.strayBracket(at.from + 1), at);
  const body = bodyOf(outline);
  if (head.kind === 'IF' && head.needsOtherwise)
    return opened(outer, { kind: 'ELSE', at: head.at, branch: { ...head, body } });
  return added(outer, head.kind === 'ELSE' ? { ...head.branch, otherwise: body } : { ...head, body });
}

export function withProcedureEnded(outline: Outline, end: Stretch): Outline {
  if (!outline.open?.signature) throw new TurtleFault((words) => words.strayEnd(firstWordOf(end)), end);
  const { head, outer } = outline.open;
  if (head.kind !== 'TO') throw new TurtleFault(unfinished(head).describe, end);
  return added(outer, { ...head, body: bodyOf(outline), end });
}

export function unfinished(head: Opener): TurtleFault {
  const word = firstWordOf(head.at);
  return new TurtleFault(
    (words) => (head.kind === 'TO' ? words.neverEnded(word, head.name) : words.neverClosed(word)),
    head.at,
  );
}
