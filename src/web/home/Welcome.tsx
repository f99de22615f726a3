/** Home's companion: one line on what this is, a card for each program, today's Daily, and the games that come with BASIC. */
import type { JSX } from 'preact';
import type { Destination } from '../../machine/device.ts';
import { titleOf, type MenuEntry } from '../../programs/home/home.ts';
import { language } from '../language.ts';
import { keepFocus } from '../ui/Button.tsx';
import { Cards } from '../ui/Cards.tsx';
import { Dots } from '../ui/Dots.tsx';
import { emblemOf } from '../ui/emblems.ts';
import type { Size } from '../view/box.ts';
import './home.css';
import { words } from './words.ts';

/** About what the headline and the games take, which wrap in a narrow room. */
const wordsPixelsIn = ({ width }: Size): number => (width < 480 ? 150 : 90);

interface Props {
  readonly offered: readonly MenuEntry[];
  readonly room: Size;
  readonly daily?: JSX.Element;
  readonly choose?: (destination: Destination) => void;
  /** Opens a sample. */
  readonly play?: (name: string) => void;
}

export function Welcome({ offered, room, daily, choose, play }: Props): JSX.Element {
  const cards = offered.map((entry) => ({
    picture: <Dots of={emblemOf(entry.program)} />,
    title: titleOf(entry, language.value),
    about: words().programs[entry.program],
    choose: () => choose?.(entry),
  }));
  return (
    <div class="choosing">
      <h2>{words().headline}</h2>
      <Cards cards={cards} room={{ ...room, height: room.height - wordsPixelsIn(room) }} />
      <div class="extras">
        <div class="daily">{daily}</div>
        {offered.some(({ program }) => program === 'basic') && (
          <div class="games" role="group" aria-labelledby="games-title">
            <p id="games-title">{words().inBasic}</p>
            {Object.entries(words().games).map(([name, title]) => (
              <button type="button" class="button" onMouseDown={keepFocus} onClick={() => play?.(name)}>
                {title}
              </button>
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
