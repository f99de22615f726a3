/** Around the computer at home: one line on what it is, a card for each program, and the games that come with BASIC. */
import type { JSX } from 'preact';
import type { Destination } from '../../machine/device.ts';
import { titleOf, type MenuEntry } from '../../programs/home/home.ts';
import { language } from '../language.ts';
import { keepFocus } from '../ui/Button.tsx';
import { Dots } from '../ui/Dots.tsx';
import './home.css';
import { PICTURES } from './pictures.ts';
import { words } from './words.ts';

const GAMES = ['hurdles', 'tens', 'echo', 'spiro', 'tree'] as const;

interface Props {
  readonly offered: readonly MenuEntry[];
  readonly choose?: (destination: Destination) => void;
}

export function Welcome({ offered, choose }: Props): JSX.Element {
  const leadingTo = (destination: Destination): JSX.IntrinsicElements['button'] => ({
    type: 'button',
    onMouseDown: keepFocus,
    onClick: () => choose?.(destination),
  });
  return (
    <>
      <h2 class="headline">{words().headline}</h2>
      <div class="choices">
        <ul class="programs">
          {offered.map((entry) => (
            <li>
              <button class="card" {...leadingTo(entry)}>
                <Dots of={PICTURES.get(entry.program) ?? []} />
                <b>{titleOf(entry, language.value)}</b>
                <span>{words().programs[entry.program]}</span>
              </button>
            </li>
          ))}
        </ul>
        {offered.some(({ program }) => program === 'basic') && (
          <div class="games" role="group" aria-labelledby="games-title">
            <p id="games-title">{words().inBasic}</p>
            {GAMES.map((place) => (
              <button class="button" {...leadingTo({ program: 'basic', place })}>
                {words().games[place]}
              </button>
            ))}
          </div>
        )}
      </div>
    </>
  );
}
