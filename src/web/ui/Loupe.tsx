/** The stretch of the LCD that the program names, large. While something is steered, a swipe on it is an arrow key. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Machine } from '../../machine/machine.ts';
import { Fingers } from '../input/fingers.ts';
import { isPhone, pixelRatio } from '../media.ts';
import type { Size } from '../view/box.ts';
import { DotsView } from '../view/dots-view.ts';
import { foldToFit, type Folding } from '../view/folds.ts';
import { Surface } from '../view/surface.ts';
import { words } from '../words.ts';
import { keepFocus } from './Button.tsx';
import { useLoaded, useSize, useWipes } from './hooks.ts';
import './loupe.css';
import { Beam, FoldLines } from './LoupeLines.tsx';
import { useDotsLook, useMachine, usePage } from './page-hooks.ts';

let surface: Promise<Surface> | undefined;
const loadSurface = (): Promise<Surface> => (surface ??= Surface.create());

/** In CSS pixels: the metal rim, the glass around the dots, and the line of words above them. */
function frameIn({ height }: Size, hasHead: boolean): Record<'rim' | 'margin' | 'head', number> {
  const rim = isPhone() ? 3 : Math.round(Math.min(height * 0.028, 9));
  return { rim, margin: isPhone() ? 3 : Math.round(rim * 1.4), head: hasHead ? Math.max(24, 4.4 * rim) : 0 };
}

function LargeDots({ folding }: { folding: Folding }): JSX.Element {
  const { host } = usePage();
  const element = useRef<HTMLDivElement>(null);
  const [surface, look, wipes, ratio] = [
    useLoaded(loadSurface),
    useDotsLook(),
    useWipes(element),
    pixelRatio(),
  ];
  useLayoutEffect(() => {
    if (!surface) return;
    surface.place({ x: 0, y: 0, ...folding }, ratio);
    element.current?.prepend(surface.canvas);
    const dots = new DotsView(surface, folding, folding.runs, look, host.machine.device.lcd.shown);
    const show = ({ device: { lcd, guide }, isOn }: Machine, isWhole = false): void =>
      dots.show(lcd.shown, (isOn && guide.loupe?.tints) || [], isWhole);
    show(host.machine, true);
    const stop = host.listen(show);
    return () => {
      stop();
      dots.destroy();
    };
  }, [surface, folding, look, wipes]);
  return (
    <div
      id="loupe"
      ref={element}
      class={look.highContrast ? 'contrasting' : undefined}
      role="img"
      aria-label={words().computer.loupe}
      style={{ width: folding.width / ratio, height: folding.height / ratio }}
    >
      <FoldLines folding={folding} />
    </div>
  );
}

/** @param children A line of words on the glass. */
export function Loupe({ children }: { children?: ComponentChildren }): JSX.Element {
  const { host } = usePage();
  const [place, frame] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const room = useSize(place);
  const from = useMachine(({ device }) => device.guide.loupe?.from ?? 0);
  const to = useMachine(({ device }) => device.guide.loupe?.to ?? 0);
  const fingers = useMemo(() => new Fingers(host), [host]);
  useEffect(() => () => fingers.releaseAll(), [fingers]);

  const { rim, margin, head } = frameIn(room ?? { width: 0, height: 0 }, !!children);
  const [edges, ratio] = [2 * (rim + margin), pixelRatio()];
  const folding = useMemo(() => {
    const glass = room && {
      width: (room.width - edges) * ratio,
      height: (room.height - edges - head) * ratio,
    };
    return glass && to > from ? foldToFit(from, to, glass, ratio) : undefined;
  }, [room, from, to, edges, head, ratio]);
  return (
    <div
      class="loupe-place"
      ref={place}
      onPointerDown={(event) => {
        if (!host.machine.device.guide.isSteering) return;
        if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
        fingers.beginSwipe(event.pointerId, event.clientX, event.clientY);
      }}
      onPointerMove={(event) => fingers.move(event.pointerId, event.clientX, event.clientY)}
      onPointerUp={(event) => fingers.up(event.pointerId)}
      onPointerCancel={(event) => fingers.up(event.pointerId)}
      onMouseDown={keepFocus}
    >
      {folding && (
        <div class="loupe" ref={frame} style={{ '--rim': `${rim}px`, padding: margin }}>
          {children && (
            <div class="loupe-head" style={{ height: head }}>
              {children}
            </div>
          )}
          <LargeDots folding={folding} />
          <Beam frame={frame} from={from} to={to} folding={folding} />
        </div>
      )}
    </div>
  );
}
