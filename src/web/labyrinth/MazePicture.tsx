/** Draws a sight of a maze as large LCD dots, in rows. */
import type { JSX } from 'preact';
import { LCD_ROWS } from '../../machine/lcd.ts';
import { GATE_ROW, stepFrom } from '../../programs/labyrinth/maze.ts';
import type { Sight } from '../../programs/labyrinth/view.ts';
import { ECHO, foldInto, ROW_GAP, type Folding } from './folds.ts';
import { bars, grid, points, thread } from './outlines.ts';

interface Props {
  readonly sight: Sight;
  readonly folding?: Folding;
  /** The size of one dot. Without it, the picture fills the width that it is given. */
  readonly dotPixels?: number;
}

export function MazePicture({ sight, folding, dotPixels }: Props): JSX.Element {
  const columns = sight.passages.length;
  const { rows, rowColumns, margin, width, height } = folding ?? foldInto(1, columns);
  const layers = layersOf(sight);
  return (
    <svg
      class="maze"
      viewBox={`${-margin} 0 ${width} ${height}`}
      width={dotPixels && width * dotPixels}
      height={dotPixels && height * dotPixels}
      aria-hidden
    >
      {Array.from({ length: rows }, (_, row) => {
        const isLast = row === rows - 1;
        const first = row * rowColumns;
        const [left, right] = [row > 0 ? -ECHO : 0, isLast ? columns - first : rowColumns + ECHO];
        return (
          <g transform={`translate(0 ${row * (LCD_ROWS + ROW_GAP)})`}>
            <svg
              x={left}
              width={right - left}
              height={LCD_ROWS}
              viewBox={`${first + left} 0 ${right - left} ${LCD_ROWS}`}
            >
              <Dots sight={sight} layers={layers} />
            </svg>
            {row > 0 && <rect class="echo" x={left} width={ECHO} height={LCD_ROWS} />}
            {!isLast && <Fold at={rowColumns} />}
          </g>
        );
      })}
    </svg>
  );
}

type Layers = Record<'grid' | 'passages' | 'steps' | 'trail' | 'shortest' | 'bumps', string>;

function layersOf({ passages, trail, shortestWay, bumps }: Sight): Layers {
  return {
    grid: grid(passages.length),
    passages: thread(passages),
    steps: points(passages),
    trail: thread(trail),
    shortest: shortestWay ? thread(shortestWay) : '',
    bumps: bars(bumps),
  };
}

function Dots({ sight, layers }: { sight: Sight; layers: Layers }): JSX.Element {
  const { masked, passages, player, bumps, ghostColumn, shortestWay } = sight;
  const wall = !shortestWay && bumps[0] && stepFrom(bumps[0].from, bumps[0].direction);
  return (
    <>
      <rect class="clear" width={passages.length} height={LCD_ROWS} />
      <rect class="mask" width={masked} height={LCD_ROWS} />
      <path class="gaps" d={layers.grid} />
      <path class="passages" d={layers.passages} />
      <path class="steps" d={layers.steps} />
      {ghostColumn !== undefined && <Ghost column={ghostColumn} />}
      <path class="shortest" d={layers.shortest} />
      <path class={masked > 0 ? 'trail cleared' : 'trail'} d={layers.trail} />
      {wall && <rect class="wall" x={wall.x} y={wall.y} width={1} height={1} />}
      <g transform={`translate(${passages.length - 1} ${GATE_ROW})`}>
        <rect class="goal" width={1} height={1} rx={0.2} />
        <path class="flag" d="M.28 .16h.09v.04L.82 .38 .37 .56v.3H.28z" />
      </g>
      <path class="bumps" d={layers.bumps} />
      <circle class="player" cx={player.x + 0.5} cy={player.y + 0.5} r={0.42} />
    </>
  );
}

/** The friend is shown as a whole column, since showing the row would reveal the way. */
function Ghost({ column }: { column: number }): JSX.Element {
  return (
    <g transform={`translate(${column} 0)`}>
      <rect class="ghost-column" width={1} height={LCD_ROWS} />
      <path
        class="ghost"
        d="M.12 .9V.48a.38 .38 0 0 1 .76 0V.9l-.19-.14L.5 .9 .31 .76zM.3 .38v.16h.12V.38zm.28 0v.16H.7V.38z"
      />
    </g>
  );
}

/** The faded end of a row, and the arrow that leads from it round to the start of the next. */
function Fold({ at }: { at: number }): JSX.Element {
  const [middle, between] = [LCD_ROWS / 2, LCD_ROWS + ROW_GAP / 2];
  const next = middle + LCD_ROWS + ROW_GAP;
  const turn = 0.7;
  const arc = (sweep: 0 | 1, dx: number): string => `a${turn} ${turn} 0 0 ${sweep} ${dx * turn} ${turn}`;
  const out = `M${at + ECHO} ${middle}${arc(1, 1)}V${between - turn}${arc(1, -1)}`;
  const back = `H${-ECHO}${arc(0, -1)}V${next - turn}${arc(0, 1)}`;
  const arrows = [0.25, 0.5, 0.75].map((part) => `M${at * part} ${between - 0.45}l-.55 .45l.55 .45`);
  return (
    <>
      <rect class="echo" x={at} width={ECHO} height={LCD_ROWS} />
      <path
        class="fold"
        d={out + back + arrows.join('') + `M${-ECHO - 0.45} ${next - 0.45}l.45 .4l-.5 .35`}
      />
    </>
  );
}
