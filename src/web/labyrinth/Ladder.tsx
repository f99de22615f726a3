/** The levels with their stars, and what the stars of one level take. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { levelPlace } from '../../programs/labyrinth/game.ts';
import {
  isForgiving,
  LEVELS,
  MOST_STARS,
  openLevels,
  parOf,
  starsAt,
} from '../../programs/labyrinth/ladder.ts';
import { keepFocus } from '../ui/Button.tsx';
import { usePage } from '../ui/page-hooks.ts';
import { Stars } from '../ui/Stars.tsx';
import { goTo, useGame } from './game.ts';
import { words } from './words.ts';

export function Ladder({ chosen }: { chosen: number }): JSX.Element {
  const page = usePage();
  const climbs = useGame(({ records }) => records.climbs);
  const { levels, titles, stars: starsText } = words();
  const open = openLevels(climbs);
  const rungs = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => rungs.current?.children[chosen - 1]?.scrollIntoView({ block: 'nearest' }), [chosen]);
  const total = LEVELS.reduce((sum, level) => sum + starsAt(climbs, level), 0);
  return (
    <div class="ladder">
      <h3>
        {levels} <span>{starsText(total, LEVELS.length * MOST_STARS)}</span>
      </h3>
      <ol ref={rungs}>
        {LEVELS.map((level) => {
          const stars = starsAt(climbs, level);
          return (
            <li>
              <button
                type="button"
                aria-label={`${titles.level(level)}, ${starsText(stars, MOST_STARS)}`}
                aria-current={level === chosen || undefined}
                disabled={level !== chosen && !open.includes(level)}
                onMouseDown={keepFocus}
                onClick={() => goTo(page, levelPlace(level))}
              >
                {level}
                <Stars count={stars} of={MOST_STARS} />
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

export function Goals({ level, earned }: { level: number; earned?: readonly boolean[] }): JSX.Element {
  const { goals, stars } = words();
  const { bumps, seconds } = parOf(level);
  return (
    <ul class="goals" aria-label={earned && stars(earned.filter(Boolean).length, MOST_STARS)}>
      {[isForgiving(level) ? goals.flag : goals.legs, goals.bumps(bumps), goals.seconds(seconds)].map(
        (goal, index) => (
          <li>
            <Stars count={earned?.[index] ? 1 : 0} of={1} />
            {goal}
          </li>
        ),
      )}
    </ul>
  );
}
