/** The card after a game: how it went, and what to do next. */
import { ArrowRight, RotateCcw, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { levelAfter } from '../../programs/labyrinth/finale.ts';
import { starsEarned, TOP_LEVEL } from '../../programs/labyrinth/ladder.ts';
import { verdictOn } from '../../programs/labyrinth/verdict.ts';
import { bumpsIn, type GameOutcome } from '../../programs/labyrinth/view.ts';
import { shareAction } from '../actions.ts';
import { Button } from '../ui/Button.tsx';
import { usePage } from '../ui/page-hooks.ts';
import { Figures } from './Figures.tsx';
import { goTo, press, useGame } from './game.ts';
import { Goals } from './Ladder.tsx';
import { LegSquares } from './LegSquares.tsx';
import { inSeconds } from './wording.ts';
import { gameWords, words } from './words.ts';

function headlineOf(outcome: GameOutcome): string {
  const { level } = outcome.game;
  const { cleared, topCleared } = words();
  if (!outcome.isWon || !level) return verdictOn(outcome, gameWords());
  return level === TOP_LEVEL ? topCleared : `${cleared(level)} ${inSeconds(outcome.tenths)}`;
}

function NextSteps({ outcome }: { outcome: GameOutcome }): JSX.Element {
  const page = usePage();
  const { nextLevel, again, newMaze, challenge, levels } = words();
  const { mode } = outcome.game;
  const share = outcome.isWon && mode.makesDuels && shareAction(page);
  const goOn = (): void => press(page, 'F4');
  return (
    <div class="buttons">
      {levelAfter(outcome) ? (
        <>
          <Button icon={ArrowRight} label={nextLevel} isPrimary run={goOn} />
          <Button icon={RotateCcw} label={again} run={() => press(page, 'R')} />
        </>
      ) : (
        <Button icon={RotateCcw} label={mode.endsAsOriginal ? newMaze : again} isPrimary run={goOn} />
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
  const initials = useGame(({ view }) => view.scene === 'review' && view.initials);
  const { figures, typeInitials, about } = words();
  const { game, isWon, legs, tenths, wallsHit, moves } = outcome;
  const { level, rules } = game;
  const shortest = game.legs.reduce((sum, { way }) => sum + way.length - 1, 0);
  const hasLosableLegs = rules.losingBump < Infinity;
  return (
    <>
      <h2>{headlineOf(outcome)}</h2>
      {isWon && level ? (
        <Goals level={level} earned={starsEarned(level, bumpsIn(outcome), tenths)} />
      ) : hasLosableLegs ? (
        <p>
          <LegSquares legs={legs} of={legs.length} /> {!isWon && !game.day && about.everyLeg}
        </p>
      ) : (
        <Figures
          of={[
            [figures.time, inSeconds(tenths)],
            [figures.bumps, wallsHit.length],
            [figures.moves, moves],
            [figures.shortest, shortest],
          ]}
        />
      )}
      {initials ? (
        <p>{initials === 'now' ? typeInitials : gameWords().hints.topTen}</p>
      ) : (
        <NextSteps outcome={outcome} />
      )}
    </>
  );
}
