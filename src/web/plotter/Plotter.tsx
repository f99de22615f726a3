/** The plotter on the stage: its body, the paper that rises from it, the pen carriage, and its buttons. */
import { Download, Scissors } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { PenState } from '../../machine/plotter/carriage.ts';
import { MARGIN_STEPS, MM_PER_STEP } from '../../machine/plotter/geometry.ts';
import { PENS } from '../../machine/plotter/ink.ts';
import { PAPER } from '../dialogs/index.ts';
import { Button } from '../ui/Button.tsx';
import { useSize } from '../ui/hooks.ts';
import { useLayout, usePage } from '../ui/page-hooks.ts';
import type { Size } from '../view/box.ts';
import { PAPER_STEPS } from '../view/ink-painter.ts';
import { words } from '../words.ts';
import { Body, PEN_TIPS } from './Body.tsx';
import { Carriage, Rails } from './Mechanism.tsx';
import { paperDownloads, tearOff } from './paper-actions.ts';
import { PLOTTER_MM, plotterPlaceIn } from './place.ts';
import { PEN_LINE_STEPS, Roll } from './Roll.tsx';

/** What the four buttons take with their words. */
const WORDED_BUTTONS_PIXELS = 330;

function PlotterIn({ room }: { room: Size }): JSX.Element {
  const { kind, mm } = plotterPlaceIn(room, useLayout());
  const page = usePage();
  const carriage = useRef<SVGGElement>(null);
  const { width, height } = PLOTTER_MM[kind];
  const headroom = room.height - height * mm;
  const tip = PEN_TIPS[kind];
  const paperMm = PAPER_STEPS * MM_PER_STEP;
  const movePen = ({ x, pen }: PenState): void => {
    carriage.current?.setAttribute(
      'transform',
      `translate(${(x + MARGIN_STEPS) * MM_PER_STEP - paperMm / 2})`,
    );
    carriage.current?.setAttribute('color', PENS[pen]?.colour ?? 'black');
  };
  const frame = { viewBox: `0 0 ${width} ${height}`, style: { top: headroom }, 'aria-hidden': true };
  const { paper } = words();
  const isRoomy = kind !== 'compact' && width * mm >= WORDED_BUTTONS_PIXELS;
  return (
    <section class={kind} aria-label={paper.title} style={{ width: width * mm, '--mm': `${mm}px` }}>
      <svg class="plotter-body" {...frame}>
        <Body kind={kind} />
      </svg>
      <div
        class="paper-path"
        style={{
          left: (tip.x - paperMm / 2) * mm,
          width: paperMm * mm,
          height: headroom + (tip.y + PEN_LINE_STEPS * MM_PER_STEP) * mm,
        }}
      >
        <Roll onPen={movePen} />
      </div>
      <svg class="plotter-front" {...frame}>
        <g transform={`translate(${tip.x} ${tip.y})`}>
          <Rails />
          <g ref={carriage}>
            <Carriage />
          </g>
        </g>
      </svg>
      <div class="plotter-keys">
        <Button
          icon={Scissors}
          label={paper.tearOff}
          showsLabel={isRoomy ? 'always' : 'never'}
          run={() => tearOff(page)}
        />
        {isRoomy ? (
          <div role="group" aria-label={paper.save}>
            {paperDownloads(page).map((file) => (
              <Button {...file} />
            ))}
          </div>
        ) : (
          page.allows.files && (
            <Button
              icon={Download}
              label={paper.save}
              showsLabel="never"
              run={() => (page.dialog.value = PAPER)}
            />
          )
        )}
      </div>
    </section>
  );
}

export function Plotter(): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const room = useSize(element);
  return (
    <div class="plotter" ref={element}>
      {room && <PlotterIn room={room} />}
    </div>
  );
}
