/** The paper, in a window that scrolls. While the pen works, the paper moves so that the pen stays on one line. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PenState } from '../../machine/plotter/carriage.ts';
import { useSize } from '../ui/hooks.ts';
import { usePage } from '../ui/page-hooks.ts';
import { PAPER_STEPS } from '../view/ink-painter.ts';
import { words } from '../words.ts';
import './plotter.css';
import { RollView } from './roll-view.ts';

/** Blank paper above the first ink. */
const LEAD_STEPS = 40;
/** How far above the window's lower edge the pen writes. */
export const PEN_LINE_STEPS = 22;

export function Roll({ onPen }: { onPen?: (pen: PenState) => void }): JSX.Element {
  const { host, isUnattended } = usePage();
  const scroller = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(scroller);

  useLayoutEffect(() => {
    if (!scroller.current || !sheet.current || !canvas.current) return;
    const [port, paperSheet, picture] = [scroller.current, sheet.current, canvas.current];
    const view = new RollView(picture);
    let revision: number | undefined;
    let frame: number | undefined;
    let wasWorking = false;

    const paint = (): void => {
      frame = undefined;
      const { device, isOn } = host.machine;
      const { paper, clock, lcd, settings } = device;
      const pen = paper.penAt(clock.nowMs + host.unspentMs);
      const isWorking = pen.moving || (wasWorking && lcd.annunciators.has('BUSY') && !settings.turbo);
      const scale = paperSheet.clientWidth / PAPER_STEPS;
      const top = paper.extent.top - LEAD_STEPS;
      // At rest the paper is fed on, so that all of it shows.
      const penY = isWorking && onPen ? pen.y : Math.max(0, paper.ink.bottom) + PEN_LINE_STEPS;
      const height = Math.ceil((penY + PEN_LINE_STEPS - top) * scale);
      const wasAtEnd = port.scrollTop + port.clientHeight >= port.scrollHeight - 4;
      paperSheet.style.height = `${height}px`;
      picture.style.height = `${Math.min(height, port.clientHeight)}px`;
      if (revision === undefined || (wasAtEnd && (wasWorking || revision !== paper.revision)))
        port.scrollTop = port.scrollHeight;
      revision = paper.revision;
      view.paint(paper, pen, top + port.scrollTop / scale);
      onPen?.(pen);
      wasWorking = isWorking;
      if (pen.moving && isOn) glide();
    };
    const request = (): void => {
      frame ??= requestAnimationFrame(paint);
    };
    /** An attract loop paints only as often as its machine steps. */
    const glide = (): void => {
      if (!isUnattended.peek()) request();
    };

    paint();
    port.addEventListener('scroll', glide);
    const stop = host.listen(({ device }) => {
      if (wasWorking || device.paper.revision !== revision) request();
    });
    return () => {
      stop();
      port.removeEventListener('scroll', glide);
      cancelAnimationFrame(frame ?? 0);
    };
  }, [host, size]);

  return (
    <div
      class="roll-window"
      ref={scroller}
      tabIndex={0}
      role="img"
      aria-label={words().paper.roll}
      data-scrolls
    >
      <div class="sheet" ref={sheet}>
        <canvas ref={canvas} />
      </div>
    </div>
  );
}
