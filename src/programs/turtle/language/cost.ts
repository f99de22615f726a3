/** What a task's budget charges. A command of any ordinary size is one step, and a larger one is several. */
import type { TurtleInstruction, Sum, Test } from './syntax.ts';

/** To look up or copy so many numbers or names takes about as long as a move. */
const ITEMS_PER_STEP = 16;

/** The steps that it costs, beyond a command's own, to go through so many numbers or names. */
export function surchargeFor(items: number): number {
  return Math.floor(items / ITEMS_PER_STEP);
}

function operandsOf(term: Sum | Test): number {
  if (typeof term === 'number') return 1;
  if (term.kind === 'NOT') return 1 + operandsOf(term.test);
  if (term.kind === 'RANDOM') return 1 + operandsOf(term.choices);
  return 'left' in term ? operandsOf(term.left) + operandsOf(term.right) : 1;
}

/** Without those of its body. */
export function operandsIn(instruction: TurtleInstruction): number {
  switch (instruction.kind) {
    case 'TO':
    case 'STOP':
      return 0;
    case 'MAKE':
      return operandsOf(instruction.value);
    case 'REPEAT':
      return operandsOf(instruction.count);
    case 'IF':
    case 'WHILE':
      return operandsOf(instruction.test);
    default:
      return instruction.values.reduce((count: number, value) => count + operandsOf(value), 0);
  }
}
