/** The hands to pick from, and then the LCD's own in the loupe. */
import type { JSX } from 'preact';
import { FUNCTION_KEYS, type KeyName } from '../../machine/keys.ts';
import type { Phase, RockPaperScissors } from '../../programs/rps/rps.ts';
import { ROUNDS, type Match } from '../../programs/rps/rules.ts';
import { Cards } from '../ui/Cards.tsx';
import { Loupe } from '../ui/Loupe.tsx';
import { useLayout, useMachine, usePage } from '../ui/page-hooks.ts';
import { asSentence, cardOf } from './move-cards.tsx';
import './rps.css';
import { gameWords, words } from './words.ts';

/** About what the lines above and below the cards take. */
const WORDS_PIXELS = 56;

function captionOf({ points, played }: Match, phase: Phase): string {
  const { verdicts, yourMove, shaking, beats } = words();
  const { names, winners } = gameWords();
  const last = played.at(-1);
  const lead = points.you - points.computer;
  if (phase === 'over') return verdicts[lead > 0 ? 'you' : lead < 0 ? 'computer' : 'tie'];
  if (phase !== 'shown' || !last) return phase === 'waiting' ? yourMove : shaking;
  const [yours, computers] = [names[last.yours], names[last.computers]];
  return { you: beats(yours, computers), computer: beats(computers, yours), tie: winners.tie }[last.winner];
}

export function Panel({ game }: { game: RockPaperScissors }): JSX.Element {
  const { host } = usePage();
  const { companion } = useLayout();
  const phase = useMachine(() => game.phase, [game]);
  const moves = useMachine(() => game.match.moves, [game]);
  const match = useMachine(() => game.match, [game]);
  const { you, computer } = gameWords();
  const score = (
    <>
      <p>
        {you} {match.points.you}
      </p>
      <h2>{asSentence(captionOf(match, phase))}</h2>
      <p>
        {computer} {match.points.computer}
      </p>
    </>
  );
  const cards = moves.map((move, index) => ({
    ...cardOf(move, moves),
    choose: () => host.tap({ key: FUNCTION_KEYS[index] as KeyName }),
  }));
  return (
    <section class="hand-game choosing" aria-label={words().score}>
      {phase === 'waiting' || phase === 'over' ? (
        <>
          <div class="score">{score}</div>
          <Cards cards={cards} room={{ ...companion, height: companion.height - WORDS_PIXELS }} />
          <p>{phase === 'over' ? words().again : words().round(match.round, ROUNDS)}</p>
        </>
      ) : (
        <Loupe>{score}</Loupe>
      )}
    </section>
  );
}
