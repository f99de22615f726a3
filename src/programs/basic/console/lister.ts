/** The console's place in the program: which line the arrows list, and where a typed line goes. */
import type { Line } from '../memory/lines.ts';
import type { Halt } from '../run/halt.ts';
import type { Runtime } from '../run/runtime.ts';
import { storeLine } from './storing.ts';

export class Lister {
  /** The line in which the program stopped, until another is listed. */
  private stoppedAt: Line | undefined;
  /** The merged program that was last listed or edited. It holds until something else changes the lines. */
  private inView = { part: 0, revision: -1 };

  constructor(private readonly runtime: Runtime) {}

  notice(view: Halt): void {
    if (view.kind === 'listed') {
      this.stoppedAt = undefined;
      this.inView = { part: view.line.part, revision: this.runtime.workArea.program.revision };
    } else if ('line' in view) this.stoppedAt = view.line ?? this.stoppedAt;
  }

  /** The neighbour of a listed line; otherwise the line that stopped, or the first or the last. */
  lineFrom(view: Halt, by: -1 | 1): Line | undefined {
    const { program } = this.runtime.workArea;
    const { lines } = program;
    const noted = view.kind === 'listed' ? view.line : this.stoppedAt;
    const from = noted && lines[program.lineAt(noted.offset)?.index ?? -1];
    if (!from || from.number !== noted.number) return lines.at(by < 0 ? -1 : 0);
    return view.kind === 'listed' ? (lines[from.index + by] ?? from) : from;
  }

  /** A line goes into the merged program in view, or else into the last. */
  store(number: number, body: Uint8Array): Halt {
    const { runtime, inView } = this;
    const { program } = runtime.workArea;
    const part = inView.revision === program.revision ? inView.part : (program.lines.at(-1)?.part ?? 0);
    const view = storeLine(runtime, number, body, part);
    this.inView = { part, revision: program.revision };
    return view;
  }
}
