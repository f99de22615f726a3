/** A floor's squares, as paths in units of one square. */
import type { JSX } from 'preact';
import type { Challenge, Exercise } from '../../programs/turtle/course/exercise.ts';
import { isMarked, penAt, type Drawing } from '../../programs/turtle/drawing.ts';
import { Dots } from '../ui/Dots.tsx';
import './picture.css';

const SIGN_COLUMNS = 30;
const SQUARE = 'm.1 .1h.8v.8h-.8z';
/** A pen fills a square by hatching it. */
const HATCHING = 'm.1 .37l.27-.27m.26 0l-.53 .53m0 .27l.8-.8m0 .27l-.53 .53m.26 0l.27-.27';
/** Colour alone must not tell what is wrong. */
const SIGNS: Partial<Record<Look, string>> = {
  drawn: HATCHING,
  scenery: HATCHING,
  missing: 'm.5 .5h.001',
  extra: 'm.28 .28l.44.44m0-.44l-.44.44',
  unerased: 'm.32 .5h.36',
};

/** `scenery` was there from the start, and is to stay; `unerased` was too, and is to go. */
type Look = 'blank' | 'drawn' | 'scenery' | 'missing' | 'extra' | 'unerased';

export function lookAt(drawing: Drawing, challenge: Challenge | undefined, x: number, y: number): Look {
  const isOn = isMarked(drawing, x, y);
  if (!challenge) return isOn ? 'drawn' : 'blank';
  const [wasOn, isWanted] = [isMarked(challenge.ground, x, y), isMarked({ rows: challenge.target }, x, y)];
  if (!isOn) return isWanted ? 'missing' : 'blank';
  if (wasOn) return isWanted ? 'scenery' : 'unerased';
  return isWanted ? 'drawn' : 'extra';
}

function rulingOf({ width, height }: Drawing): string {
  const down = Array.from({ length: width + 1 }, (_, x) => `M${x} 0v${height}`);
  const across = Array.from({ length: height + 1 }, (_, y) => `M0 ${y}h${width}`);
  return [...down, ...across].join('');
}

export function Squares({ drawing, challenge }: { drawing: Drawing; challenge?: Challenge }): JSX.Element {
  const corners = new Map<`${Look} ${string}`, string[]>();
  for (let y = 0; y < drawing.height; y++) {
    for (let x = 0; x < drawing.width; x++) {
      const look = lookAt(drawing, challenge, x, y);
      if (look === 'blank') continue;
      const kind = `${look} ${look === 'drawn' ? `pen-${penAt(drawing, x, y)}` : ''}` as const;
      (corners.get(kind) ?? corners.set(kind, []).get(kind))?.push(`M${x} ${y}`);
    }
  }
  return (
    <g class="squares">
      <path class="ruling" d={rulingOf(drawing)} />
      {[...corners].map(([kind, moves]) => {
        const sign = SIGNS[kind.split(' ')[0] as Look];
        return (
          <g key={kind} class={kind}>
            <path d={moves.join(SQUARE) + SQUARE} />
            {sign && <path class="sign" d={moves.join(sign) + sign} />}
          </g>
        );
      })}
    </g>
  );
}

export function Picture({ drawing, challenge }: { drawing: Drawing; challenge?: Challenge }): JSX.Element {
  return (
    <svg class="picture" viewBox={`0 0 ${drawing.width} ${drawing.height}`} aria-hidden="true">
      <Squares drawing={drawing} challenge={challenge} />
    </svg>
  );
}

/** What a program drew for a task. Without a drawing, the picture that the task is about. */
export function ExercisePicture({
  exercise,
  drawing,
  floor = 0,
}: {
  exercise: Exercise;
  drawing?: Drawing;
  floor?: number;
}): JSX.Element {
  if (exercise.lesson)
    return (
      <span class="picture lesson-sign" aria-hidden="true">
        <Dots of={exercise.lesson.sign} width={SIGN_COLUMNS} />
      </span>
    );
  const challenge = exercise.challenges[floor] as Challenge;
  const { ground, target } = challenge;
  const whole = { ...ground, rows: target.map((row, y) => row | (ground.rows[y] ?? 0)) };
  return <Picture drawing={drawing ?? whole} challenge={challenge} />;
}
