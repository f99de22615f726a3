/** The top of a torn-off paper, as a thumbnail. */
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { restorePaper, type SavedPaper } from '../../formats/saved/device.ts';
import { paintInk, PAPER_STEPS } from '../view/ink-painter.ts';

/** Enough for a thumbnail, however long the roll. */
const PREVIEWED_RUNS = 100;

export function PaperPreview({ work }: { work: SavedPaper }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const { ink } = restorePaper({ ...work, ink: work.ink.slice(0, PREVIEWED_RUNS) });
    const context = canvas.current?.getContext('2d');
    if (context) paintInk(context, ink, { top: ink.top - 10, scale: 1 });
  }, [work]);
  return <canvas class="on-paper" ref={canvas} width={PAPER_STEPS} height={PAPER_STEPS / 2} />;
}
