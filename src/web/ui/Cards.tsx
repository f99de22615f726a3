/** Things to choose from, as cards that fill their room. */
import type { JSX } from 'preact';
import type { Size } from '../view/box.ts';
import { keepFocus } from './Button.tsx';

export interface Choosable {
  readonly picture: JSX.Element;
  readonly title: string;
  readonly about?: string;
  readonly choose?: (event: Event) => void;
}

const MOST_ACROSS = 6;
const IDEAL_ASPECT = 1.7;
/** More than these may scroll. */
export const MOST_IN_SIGHT = 10;
/** In pixels. Lower cards have only their titles. */
const LEAST = { width: 60, height: 56, widthIfMany: 220, heightForAbout: 96, heightIfStacked: 200 };

export function Cards({ cards, room }: { cards: readonly Choosable[]; room: Size }): JSX.Element {
  const rowsAt = (across: number): number => Math.ceil(cards.length / across);
  // Large cards are good. A last row with gaps is bad, and rows that do not fit are worse.
  const meritOf = (across: number): number => {
    const [height, filled] = [room.height / rowsAt(across), cards.length / across / rowsAt(across)];
    return (
      Math.min(room.width / across / IDEAL_ASPECT, height < LEAST.height ? height / 10 : height) * filled ** 2
    );
  };
  const areMany = cards.length > MOST_IN_SIGHT;
  const most = Math.min(cards.length, MOST_ACROSS, room.width / (areMany ? LEAST.widthIfMany : LEAST.width));
  let across = room.height / cards.length > LEAST.heightIfStacked ? 1 : Math.min(2, cards.length);
  for (let more = across + 1; more <= most; more++) if (meritOf(more) > meritOf(across)) across = more;
  const rows = rowsAt(across);
  const isBrief = !areMany && room.height / rows < LEAST.heightForAbout;
  return (
    <ul class="cards" style={{ '--halves': 2 * across }}>
      {cards.map(({ picture, title, about, choose }, index) => (
        // Each card spans two columns, so that a short last row can stand in the middle.
        <li
          key={title}
          style={{ gridColumnStart: index === (rows - 1) * across ? rows * across - cards.length + 1 : '' }}
        >
          <button type="button" class="card" onMouseDown={keepFocus} onClick={choose}>
            <span aria-hidden="true">{picture}</span>
            <b>{title}</b> {!isBrief && about && <small>{about}</small>}
          </button>
        </li>
      ))}
    </ul>
  );
}
