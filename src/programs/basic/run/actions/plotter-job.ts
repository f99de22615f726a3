/** What the plotter's statements share: its modes, its time, and the end of the roll. */
import type { Plotter, PlotterMode } from '../../../../machine/plotter/plotter.ts';
import { ERROR, fail } from '../../errors.ts';
import type { Runtime } from '../runtime.ts';
import { say } from '../../words.ts';

const MOVE_COST_MS = 40;

export function requireMode(plotter: Plotter, mode: PlotterMode): void {
  if (plotter.mode === mode) return;
  const keyword = mode.toUpperCase();
  fail(ERROR.plotterMode, say.wrongPlotterMode(keyword));
}

/**
 * Draws at once, and then has BASIC wait while the pen is seen to do it. Some statements need a mode.
 * @param isFurther Whether it belongs to the job before, as the items of a list do.
 */
export function plot(
  { device, pace }: Runtime,
  mode: PlotterMode | 'either',
  draw: (plotter: Plotter) => unknown,
  isFurther = false,
): void {
  const { paper, plotter, settings } = device;
  const { carriage, revision } = paper;
  if (mode !== 'either') requireMode(plotter, mode);
  if (!isFurther && paper.isUsedUp) fail(ERROR.outOfPaper);
  if (!isFurther) carriage.start(pace.catchUpClock().nowMs + pace.pendingMs);
  const paidMs = carriage.jobMs;
  try {
    draw(plotter);
  } finally {
    if (settings.turbo) carriage.finish();
    pace.chargeHeavy(carriage.jobMs - paidMs);
    pace.chargeHostWork((paper.revision - revision) * MOVE_COST_MS);
  }
}
