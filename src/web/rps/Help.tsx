/** Who beats whom, with three hands and with five. */
import type { JSX } from 'preact';
import { FIVE_MOVES, THREE_MOVES, type Move } from '../../programs/rps/rules.ts';
import { cardOf } from './move-cards.tsx';
import { gameWords, words } from './words.ts';

function Moves({ moves }: { moves: readonly Move[] }): JSX.Element {
  return (
    <ul class="rows hands">
      {moves
        .map((move) => cardOf(move, moves))
        .map(({ picture, title, about }) => (
          <li>
            {picture}
            <div>
              <b>{title}</b>
              <p>{about}</p>
            </div>
          </li>
        ))}
    </ul>
  );
}

export function Help(): JSX.Element {
  const { help, spock } = words();
  return (
    <>
      <p class="lead">{help.lead}</p>
      <Moves moves={THREE_MOVES} />
      <h3>{spock}</h3>
      <p>
        {help.variant} <kbd>{gameWords().keys.variant(FIVE_MOVES.length)}</kbd>
      </p>
      <Moves moves={FIVE_MOVES} />
    </>
  );
}
