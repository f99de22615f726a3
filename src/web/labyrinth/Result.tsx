/** The card after a game: how it went, and what to do next. */
import { ArrowRight, RotateCcw, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { firstAttempts } from '../../programs/labyrinth/daily.ts';
import { levelAfter } from '../../programs/labyrinth/finale.ts';
import { starsEarned, TOP_LEVEL } from '../../programs/labyrinth/ladder.ts';
import { shortestRoute } from '../../programs/labyrinth/maze.ts';
import { verdictOn } from '../../programs/labyrinth/verdict.ts';
import type { GameOutcome } from '../../programs/labyrinth/view.ts';
import { shareAction } from '../actions.ts';
import { Button } from '../ui/Button.tsx';
import { usePage } from '../ui/page-hooks.ts';
import { SolvedDaily } from './Daily.tsx';
import { Figures } from './Figures.tsx';
import { goTo, press, useArcade, useGame } from './game.ts';
import { Goals } from './Ladder.tsx';
import { inSeconds } from './wording.ts';
import { gameWords, words } from './words.ts';

function headlineOf(outcome: GameOutcome, isArcade: boolean): string {
  const { heading } = outcome.game;
  const { daily, cleared, topCleared } = words();
  if (outcome.solved && heading.kind === 'daily' && !isArcade) return daily.practice;
  if (!outcome.solved || heading.kind !== 'level') return verdictOn(outcome, gameWords());
  return heading.level === TOP_LEVEL ? topCleared : `${cleared(heading.level)} ${inSeconds(outcome.tenths)}`;
}

function NextSteps({ outcome }: { outcome: GameOutcome }): JSX.Element {
  const page = usePage();
  const { nextLevel, again, newMaze, challenge, levels } = words();
  const { kind } = outcome.game.heading;
  const share = outcome.solved && kind !== 'daily' && shareAction(page);
  const goOn = (): void => press(page, 'F4');
  return (
    <div class="buttons">
      {levelAfter(outcome) ? (
        <>
          <Button icon={ArrowRight} label={nextLevel} isPrimary run={goOn} />
          <Button icon={RotateCcw} label={again} run={() => press(page, 'R')} />
        </>
      ) : (
        <Button
          icon={RotateCcw}
          label={kind === 'classic' || kind === 'easy' ? newMaze : again}
          isPrimary
          run={goOn}
        />
      )}
      {share ? (
        <Button {...share} icon={Swords} label={challenge} />
      ) : (
        !levelAfter(outcome) && <Button label={levels} run={() => goTo(page, 'start')} />
      )}
    </div>
  );
}

export function Result({ outcome }: { outcome: GameOutcome }): JSX.Element {
  const isArcade = useArcade();
  const attempts = useGame(({ records }) => records.attempts);
  const asksInitials = useGame(({ view }) => view.scene === 'review' && view.asksInitials);
  const { figures, typeInitials } = words();
  const { game, solved, tenths, bumps, moves, wallMs } = outcome;
  const { heading, maze } = game;

  const counted = heading.kind === 'daily' ? firstAttempts(attempts).get(heading.day) : undefined;
  if (counted?.finish && counted.wallMs === wallMs) {
    return <SolvedDaily day={counted.day} finish={counted.finish} />;
  }
  return (
    <>
      <h2>{headlineOf(outcome, isArcade)}</h2>
      {solved && heading.kind === 'level' ? (
        <Goals level={heading.level} earned={starsEarned(heading.level, bumps.length, tenths)} />
      ) : (
        <Figures
          of={[
            [figures.time, inSeconds(tenths)],
            [figures.bumps, bumps.length],
            [figures.moves, moves],
            [figures.shortest, shortestRoute(maze)?.length ?? 0],
          ]}
        />
      )}
      {asksInitials ? <p class="ask">{typeInitials}</p> : <NextSteps outcome={outcome} />}
    </>
  );
}
