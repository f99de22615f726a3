/** The scoreboard, and the hands to pick from. */
import type { JSX } from 'preact';
import { FUNCTION_KEYS, type KeyName } from '../../machine/keys.ts';
import { AGAIN_KEY, type Phase, type RockPaperScissors } from '../../programs/rps/rps.ts';
import { ROCK, ROUNDS, type Match, type Round } from '../../programs/rps/rules.ts';
import { keepFocus } from '../ui/Button.tsx';
import { useMachine, usePage } from '../ui/page-hooks.ts';
import { Hand } from './Hand.tsx';
import { MoveTile } from './MoveTile.tsx';
import { gameWords, words } from './words.ts';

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

function PlayedRound({ round }: { round: Round | undefined }): JSX.Element {
  if (!round) return <li />;
  return (
    <li data-winner={round.winner}>
      <Hand move={round.yours} />
      <Hand move={round.computers} />
      <span class="unseen">{gameWords().winners[round.winner]}</span>
    </li>
  );
}

function Scoreboard({ match, phase }: { match: Match; phase: Phase }): JSX.Element {
  const shown = phase === 'shown' || phase === 'over' ? match.played.at(-1) : undefined;
  const { you, computer } = gameWords();
  return (
    <section class="board" aria-label={words().score}>
      <div class="scoreboard" data-phase={phase} data-winner={shown?.winner}>
        <p class="round">
          {phase === 'over'
            ? words().again
            : words().round(shown ? match.played.length : match.round, ROUNDS)}
        </p>
        <Hand move={shown?.yours ?? ROCK} />
        <p class="points">
          <span>
            <b>{match.points.you}</b> {you}
          </span>
          <span>
            <b>{match.points.computer}</b> {computer}
          </span>
        </p>
        <Hand move={shown?.computers ?? ROCK} />
        <h2 class="sentence">{captionOf(match, phase)}</h2>
        <ol class="rounds">
          {Array.from({ length: ROUNDS }, (_, index) => (
            <PlayedRound round={match.played[index]} />
          ))}
        </ol>
      </div>
    </section>
  );
}

export function Panel({ game }: { game: RockPaperScissors }): JSX.Element {
  const { host } = usePage();
  const phase = useMachine(() => game.phase, [game]);
  const moves = useMachine(() => game.match.moves, [game]);
  const match = useMachine(() => game.match, [game]);
  const press = (index: number): void => host.tap({ key: FUNCTION_KEYS[index] as KeyName });
  const pick = (index: number): void => {
    if (phase === 'over') press(AGAIN_KEY);
    press(index);
  };
  return (
    <>
      <Scoreboard match={match} phase={phase} />
      <section class="side card" aria-label={words().moves}>
        <div class="moves">
          {moves.map((move, index) => (
            <button type="button" onMouseDown={keepFocus} onClick={() => pick(index)}>
              <MoveTile move={move} among={moves} />
            </button>
          ))}
        </div>
      </section>
    </>
  );
}
