/** A drawn hand that comes in from the left. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { LIZARD, PAPER, ROCK, SCISSORS, SPOCK, type Move } from '../../programs/rps/rules.ts';

interface Pose {
  /** Lines along the fingers, the hindmost first. */
  readonly fingers: readonly string[];
  /** Where the thumb grows from the palm, and its curve from there. A lizard's is its lower jaw. */
  readonly thumb?: readonly [x: number, y: number, curve: string];
}

const CURLED = ['M60 70H76', 'M60 58H80', 'M60 46H82', 'M60 34H79'];
const TUCKED_THUMB = [44, 42, 'Q56 40 66 54'] as const;

const POSES: Record<Move, Pose> = {
  [ROCK]: { fingers: CURLED, thumb: TUCKED_THUMB },
  [PAPER]: {
    fingers: ['M60 70H96', 'M60 58H106', 'M60 46H110', 'M60 34H104'],
    thumb: [42, 38, 'Q46 20 62 13'],
  },
  [SCISSORS]: {
    fingers: [...CURLED.slice(0, 2), 'M60 45L110 51', 'M60 35L104 19'],
    thumb: [44, 46, 'Q56 46 68 61'],
  },
  [LIZARD]: { fingers: ['M61 44V64', 'M60 70Q82 72 100 63', 'M60 45Q82 37 98 52', 'M60 34Q90 26 108 50'] },
  [SPOCK]: {
    fingers: ['M60 69L93 81', 'M60 57L103 72', 'M60 47L108 35', 'M60 35L101 24'],
    thumb: [42, 38, 'Q43 20 54 10'],
  },
};

function Finger({ line }: { line: string }): JSX.Element {
  return (
    <>
      <path class="finger-edge" d={line} />
      <path class="finger" d={line} />
    </>
  );
}

/** A dozen hands are on show and a key changes few of them, so each is redrawn only when it changes. */
export function Hand({ move }: { move: Move }): JSX.Element {
  return useMemo(() => drawn(POSES[move]), [move]);
}

function drawn({ fingers, thumb }: Pose): JSX.Element {
  return (
    <svg class="hand" viewBox="0 0 120 94" aria-hidden>
      {fingers.map((line) => (
        <Finger line={line} />
      ))}
      <path class="palm" d="M62 28H46Q36 28 30 36H18V68H30Q36 76 46 76H62" />
      {thumb && <Finger line={`M${thumb[0]} ${thumb[1]}${thumb[2]}`} />}
      {thumb && <circle class="ball" cx={thumb[0] - 1} cy={thumb[1] + 1} r={9} />}
      <rect class="cuff" x={4} y={31} width={16} height={42} rx={3} />
    </svg>
  );
}
