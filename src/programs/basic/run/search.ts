/** Looks for a jump's target as the real machine does, line by line, which takes time. */
import { ticksFor } from '../compiler/costs.ts';
import type { Jump } from '../compiler/statements.ts';
import { AT } from '../memory/addresses.ts';
import { startOf, type Line } from '../memory/lines.ts';
import type { WorkArea } from '../memory/work-area.ts';
import type { Value } from '../numbers/value.ts';
import type { Pace } from './pace.ts';

export const SEARCH_MS_PER_LINE = 0.16;

/** The search runs onwards for a later number, and otherwise from the top. */
function searchMs(target: Value, line: Line, from: Line | undefined): number {
  const start = Math.max(0, from?.index ?? 0);
  return (
    (typeof target === 'number' && line.index > start ? line.index - start : line.index) * SEARCH_MS_PER_LINE
  );
}

export class Search {
  constructor(
    private readonly workArea: WorkArea,
    private readonly pace: Pace,
  ) {}

  /** For a jump that is compiled in advance. */
  jumpTo(target: Value, fromOffset: number): Jump | undefined {
    const { program } = this.workArea;
    const from = program.lineAt(fromOffset);
    const line = program.targets.lookUp(target, from);
    return line && { position: startOf(line), ticks: ticksFor(searchMs(target, line, from)) };
  }

  /** @param takesZero After RUN, RESTORE and a typed GOTO, line 0 means the first line. */
  line(target: Value, fromOffset: number, takesZero: boolean): Line {
    const { program } = this.workArea;
    const from = program.lineAt(fromOffset);
    const line = (takesZero && target === 0 && program.lines[0]) || program.targets.find(target, from);
    this.pace.charge(searchMs(target, line, from));
    this.workArea.noteLine(AT.lastSought, line);
    return line;
  }
}
