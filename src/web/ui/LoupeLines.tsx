/** The lines that explain the loupe: which stretch of the LCD it shows, and how its rows join. */
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LCD_COLUMNS, LCD_ROWS } from '../../machine/lcd.ts';
import { ROW_GAP, type Folding } from '../view/folds.ts';
import { useLayout } from './page-hooks.ts';

/** Between the marked dots and their outline, in CSS pixels. */
const MARK_MARGIN = 2.5;
/** No beam is drawn across something that lies between the loupe and the computer. */
const LONGEST_GAP = 30;

interface BeamProps {
  readonly frame: RefObject<HTMLElement>;
  readonly from: number;
  readonly to: number;
  readonly folding: Folding;
}

export function Beam({ frame, from, to, folding }: BeamProps): JSX.Element {
  const layout = useLayout();
  const [paths, setPaths] = useState({ mark: '', beam: '' });
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const [own, main] = [
      element.getBoundingClientRect(),
      (element.closest('main') as Element).getBoundingClientRect(),
    ];
    const { computer, face } = layout;
    const { matrix } = face;
    const edgeOf = (column: number): number =>
      main.x - own.x + computer.x + matrix.x + (column * matrix.width) / LCD_COLUMNS;
    const [left, right] = [edgeOf(from) - MARK_MARGIN, edgeOf(to) + MARK_MARGIN];
    const top = main.y - own.y + computer.y + matrix.y - MARK_MARGIN;
    const distance = main.y + computer.y - own.bottom;
    const isNext = distance > 0 && distance < LONGEST_GAP;
    setPaths({
      mark: `M${left} ${top}H${right}v${matrix.height + 2 * MARK_MARGIN}H${left}z`,
      beam: isNext ? `M0 ${own.height}H${own.width}L${right} ${top}H${left}z` : '',
    });
  }, [layout, folding, from, to]);
  return (
    <svg class="beam" aria-hidden>
      <path d={paths.beam} />
      <path class="mark" d={paths.mark} />
    </svg>
  );
}

/** From the end of each row, an arrow leads back to the start of the next. */
export function FoldLines({ folding: { rows, width, pitch } }: { folding: Folding }): JSX.Element | null {
  if (rows === 1) return null;
  const across = width / pitch;
  const arrows = Array.from({ length: rows - 1 }, (_, fold) => {
    const y = (fold + 1) * (LCD_ROWS + ROW_GAP) - ROW_GAP / 2;
    const heads = [0.25, 0.5, 0.75].map((share) => `M${share * across + 0.5} ${y - 0.3}l-.5 .3l.5 .3`);
    return `M${across - 0.5} ${y - 0.4}v.4H.5v.4${heads.join('')}`;
  });
  const down = rows * (LCD_ROWS + ROW_GAP) - ROW_GAP;
  return (
    <svg viewBox={`0 0 ${across} ${down}`} preserveAspectRatio="none" aria-hidden>
      <path d={arrows.join('')} />
    </svg>
  );
}
