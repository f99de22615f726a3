/** The plotter's housing, after the CE-150, in millimetres: the printer, the cradle, and the silver front. */
import type { JSX } from 'preact';
import type { Point } from '../../machine/plotter/geometry.ts';
import { WORDMARK } from '../view/case-art.ts';
import { Bay } from './Mechanism.tsx';
import { PLOTTER_MM, type PlotterPlace } from './place.ts';

type Kind = PlotterPlace['kind'];

/** The middle of the line on which the pen writes. */
export const PEN_TIPS: Readonly<Record<Kind, Point>> = {
  docked: { x: 57, y: 69 },
  alone: { x: 57, y: 69 },
  compact: { x: 52, y: 6.6 },
};

const PRINTER_WIDTH = PLOTTER_MM.alone.width;
const FRONT = { y: 89.5, height: 22.5 };
const PRINT = '#34342c';

const BLENDS = {
  olive: ['#a3a48f', '#8b8c78', '#858672', '#797a67'],
  cradle: ['#6b625b', '#554d47', '#463f3a'],
  silver: ['#fbfcfa', '#e1e3e0', '#d3d6d3', '#b9bcba'],
  well: ['#3c3c32', '#62634f', '#757662'],
  platen: ['#0d0d0b', '#45453f', '#1a1a17'],
  shade: ['#0000', '#0006'],
  steel: ['#77796f', '#f4f5ef', '#6b6d64'],
  slide: ['#5c5a52', '#33322d'],
  roll: ['#9a958a', '#fffefa', '#f1ede2', '#7f7a70'],
  smoke: ['#2a0f08d0', '#8a3f2a80', '#9a4a3270', '#3a160cc0'],
  key: ['#55554e', '#262622'],
};

function Blends(): JSX.Element {
  const stops = (colours: string[]): JSX.Element[] =>
    colours.map((colour, index) => <stop offset={index / (colours.length - 1)} stop-color={colour} />);
  return (
    <defs>
      {Object.entries(BLENDS).map(([name, colours]) => (
        <linearGradient id={`plotter-${name}`} x2={0} y2={1}>
          {stops(colours)}
        </linearGradient>
      ))}
      <linearGradient id="plotter-drum">{stops(['#8d8b80', '#f6f4ea', '#d9d6c8', '#76746a'])}</linearGradient>
    </defs>
  );
}

/** A moulded part, with a dark outline and a light upper edge. */
function Shell({
  width,
  height,
  x = 0,
  y = 0,
  blend,
}: Record<'width' | 'height', number> & Partial<Point> & { blend: keyof typeof BLENDS }): JSX.Element {
  return (
    <>
      <rect x={x} y={y} width={width} height={height} rx={2.6} fill="#35352c" />
      <rect x={x + 0.3} y={y + 0.3} width={width - 0.6} height={height - 0.6} rx={2.4} fill="#ffffff90" />
      <rect
        x={x + 0.3}
        y={y + 0.7}
        width={width - 0.6}
        height={height - 1}
        rx={2.4}
        fill={`url(#plotter-${blend})`}
      />
    </>
  );
}

function Seam({ d }: { d: string }): JSX.Element {
  return (
    <g fill="none" stroke-width={0.35}>
      <path d={d} stroke="#b9baa5" transform="translate(.35 .35)" />
      <path d={d} stroke="#45463a" />
    </g>
  );
}

function Printer(): JSX.Element {
  const tip = PEN_TIPS.alone;
  return (
    <>
      <Shell width={PRINTER_WIDTH} height={FRONT.y + 4} blend="olive" />
      <Seam d={`M.4 41H${PRINTER_WIDTH - 0.6}M102 .6V41`} />
      <rect x={20} y={6.4} width={74} height={26} rx={1.8} fill="#b4b5a0" />
      <rect x={20} y={6} width={74} height={26} rx={1.8} fill="#2c2b22" />
      <rect x={24} y={17.6} width={66} height={2.8} fill="url(#plotter-steel)" />
      <rect x={28} y={8.2} width={58} height={21.6} rx={0.6} fill="url(#plotter-roll)" />
      <rect x={21.6} y={7.4} width={70.8} height={23.2} rx={1} fill="url(#plotter-smoke)" />
      <path d="M21.6 8.4q0-1 1-1H48L34 30.6H22.6q-1 0-1-1z" fill="#ffffff14" />
      <rect x={110.4} y={10.4} width={15} height={21} rx={1.6} fill="#b4b5a0" />
      <rect x={110.4} y={10} width={15} height={21} rx={1.6} fill="url(#plotter-well)" />
      <rect
        x={112.6}
        y={14.6}
        width={10.6}
        height={12}
        rx={2.4}
        fill="url(#plotter-key)"
        stroke="#14140f"
        stroke-width={0.4}
      />
      <path
        d="M115 23.6v-6l1.45 1 1.45-1 1.45 1 1.45-1v6M117.9 24v-3.6m-1.3 1.3 1.3-1.3 1.3 1.3"
        fill="none"
        stroke="#f1f0ea"
        stroke-width={0.5}
        stroke-linejoin="round"
      />
      <g transform={`translate(${tip.x} ${tip.y})`}>
        <Bay top={-22} />
      </g>
      {[0, 1, 2, 3, 4, 5, 6].map((slot) => (
        <rect
          x={106}
          y={52 + slot * 4}
          width={20}
          height={1.2}
          rx={0.6}
          fill="#3c3c32"
          stroke="#a9aa96"
          stroke-width={0.25}
        />
      ))}
    </>
  );
}

function Slider({ x, name }: { x: number; name: string }): JSX.Element {
  return (
    <g transform={`translate(${x} ${FRONT.y + 6})`}>
      <rect x={-5} width={10} height={5} rx={0.8} fill="#1b1b17" stroke="#fff" stroke-width={0.3} />
      <rect x={-0.4} y={0.5} width={4.9} height={4} rx={0.5} fill="url(#plotter-slide)" />
      <path d="M1 1.1v2.8m1.1-2.8v2.8m1.1-2.8v2.8" stroke="#9a988c" stroke-width={0.3} />
      <text y={9.4} text-anchor="middle" font-size={2.2} fill={PRINT}>
        {name}
      </text>
    </g>
  );
}

function Cradle(): JSX.Element {
  const x = PRINTER_WIDTH - 6;
  return <Shell x={x} y={0.6} width={PLOTTER_MM.docked.width - x} height={FRONT.y + 4} blend="cradle" />;
}

function LongFront(): JSX.Element {
  const { width } = PLOTTER_MM.docked;
  return (
    <>
      <Shell y={FRONT.y} width={width} height={FRONT.height} blend="silver" />
      <Seam d={`M${PRINTER_WIDTH} ${FRONT.y}v${FRONT.height - 0.4}`} />
      <path d={`M${PRINTER_WIDTH + 7} ${FRONT.y + 3}l1.3 2.2h-2.6z`} fill={PRINT} />
      <rect x={164} y={FRONT.y + 3} width={42} height={16} rx={0.8} fill="#00000012" />
      <Slider x={175} name="REMOTE" />
      <Slider x={195} name="PRINT" />
      <path
        d={WORDMARK.path}
        transform={`translate(${width - 9 - WORDMARK.width * 0.4} ${FRONT.y + 6}) scale(.4)`}
        fill="none"
        stroke={PRINT}
        stroke-width={1.8}
        stroke-linecap="round"
        stroke-linejoin="round"
      />
      <text x={width - 8.6} y={FRONT.y + 15} text-anchor="end" font-size={2.3} fill={PRINT}>
        FOUR-COLOUR PLOTTER
      </text>
    </>
  );
}

export function Body({ kind }: { kind: Kind }): JSX.Element {
  const tip = PEN_TIPS[kind];
  return (
    <>
      <Blends />
      {kind === 'docked' && <Cradle />}
      {kind === 'compact' ? (
        <>
          <Shell {...PLOTTER_MM.compact} blend="olive" />
          <g transform={`translate(${tip.x} ${tip.y})`}>
            <Bay top={-5.2} />
          </g>
        </>
      ) : (
        <>
          <Printer />
          {kind === 'docked' ? (
            <LongFront />
          ) : (
            <Shell y={FRONT.y} width={PRINTER_WIDTH} height={FRONT.height} blend="silver" />
          )}
        </>
      )}
    </>
  );
}
