/** The whole floor, as large as its room allows, with numbered axes and the turtle on it. */
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Challenge } from '../../programs/turtle/course/exercise.ts';
import { EIGHTH_DEGREES, type Drawing } from '../../programs/turtle/drawing.ts';
import { useSize } from '../ui/hooks.ts';
import { lookAt, Squares } from './Picture.tsx';

/** In pixels. The rim leaves room for the turtle's head at the edge. */
const AXIS = 19;
const RIM = 5;
const LEAST_FOR_NUMBER = 18;

interface Props {
  readonly drawing: Drawing;
  readonly challenge?: Challenge;
  /** How long the turtle takes to get to its square. */
  readonly moveMs?: number;
}

/** Seen from above, facing up, about a square and a half long. */
export function Sprite({ drawing: { pose, tool, isDown, pen = 1 }, moveMs = 0 }: Props): JSX.Element {
  // It takes the shorter way round, so its angle runs on past a full turn.
  const degrees = useRef(0);
  const wanted = (pose.direction - 1) * EIGHTH_DEGREES;
  degrees.current += ((((wanted - degrees.current) % 360) + 540) % 360) - 180;
  const stride = moveMs > 0 ? ((pose.x + pose.y * (pose.direction % 2)) % 2 === 0 ? 12 : -12) : 0;
  return (
    <g
      class={`sprite ${tool} ${isDown ? 'down' : 'up'}`}
      style={{
        transform: `translate(${pose.x + 0.5}px, ${pose.y + 0.5}px) rotate(${degrees.current}deg)`,
        transitionDuration: `${moveMs}ms`,
      }}
    >
      <g class="body">
        <path class="legs" d="M-.42-.36l.84.78M.42-.36l-.84.78" transform={`rotate(${stride})`} />
        <path d="M-.08.45L0 .7L.08.45z" />
        <ellipse cy="-.6" rx=".2" ry=".23" />
        <path class="eyes" d="M-.09-.68h.001M.09-.68h.001" />
        <ellipse cy=".03" rx=".41" ry=".47" />
        <path d="M0-.44v.22M0 .5v-.22M-.36-.2l.16.1M.36-.2l-.16.1M-.36.26l.16-.1M.36.26l-.16-.1" />
        <path class={`tool pen-${pen}`} d="M0-.22l.21.12v.26l-.21.12l-.21-.12v-.26z" />
      </g>
    </g>
  );
}

function Axes({ drawing: { width, height, pose }, pitch }: { drawing: Drawing; pitch: number }): JSX.Element {
  const every = [1, 2, 5].find((step) => step * pitch >= LEAST_FOR_NUMBER) ?? 10;
  const numbers = (count: number): number[] =>
    Array.from({ length: Math.ceil(count / every) }, (_, index) => index * every);
  return (
    <g class="axes">
      {numbers(width).map((x) => (
        <text x={AXIS + (x + 0.5) * pitch} y={AXIS / 2} class={x === pose.x ? 'here' : undefined}>
          {x}
        </text>
      ))}
      {numbers(height).map((y) => (
        <text x={AXIS / 2 - 1} y={AXIS + (y + 0.5) * pitch} class={y === pose.y ? 'here' : undefined}>
          {y}
        </text>
      ))}
    </g>
  );
}

export function FloorView({ drawing, challenge, moveMs }: Props): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  const size = useSize(room);
  const { width, height } = drawing;
  const fit = (pixels = 0, squares: number): number => (pixels - AXIS - RIM) / squares;
  const most = Math.min(
    fit(size?.width, width),
    fit(size?.height, height),
    fit(Math.max(size?.width ?? 0, size?.height ?? 0), 6),
  );
  const pitch = Math.max(1, most > 8 ? Math.floor(most) : most);
  const squares = useMemo(
    () => <Squares drawing={drawing} challenge={challenge} />,
    [drawing.rows, width, challenge],
  );
  return (
    <div class="floor-board" ref={room}>
      <svg width={AXIS + RIM + width * pitch} height={AXIS + RIM + height * pitch} aria-hidden="true">
        <Axes drawing={drawing} pitch={pitch} />
        <g transform={`translate(${AXIS} ${AXIS}) scale(${pitch})`}>
          {squares}
          {/* The turtle must not hide a mistake that it stands on. */}
          <g opacity={lookAt(drawing, challenge, drawing.pose.x, drawing.pose.y) === 'extra' ? 0.55 : 1}>
            <Sprite drawing={drawing} moveMs={moveMs} />
          </g>
        </g>
      </svg>
    </div>
  );
}
