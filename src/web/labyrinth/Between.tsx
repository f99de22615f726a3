/** Between games: the rule or the records on one card, and what to do next on the other. */
import { Play } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { firstAttempts, statisticsOf } from '../../programs/labyrinth/daily.ts';
import type { Card, GameOutcome } from '../../programs/labyrinth/view.ts';
import { Button } from '../ui/Button.tsx';
import { Loupe } from '../ui/Loupe.tsx';
import { useMachine, usePage } from '../ui/page-hooks.ts';
import { BestTimes } from './BestTimes.tsx';
import { DailyStatistics, SolvedDaily } from './Daily.tsx';
import { goTo, press, useArcade, useGame } from './game.ts';
import { Goals, Ladder } from './Ladder.tsx';
import { Result } from './Result.tsx';
import { Rule } from './Rule.tsx';
import { dailyTitle, inSeconds } from './wording.ts';
import { words } from './words.ts';

function Between({ records, children }: { records: JSX.Element; children: ComponentChildren }): JSX.Element {
  const isReviewing = useMachine(({ device }) => !!device.guide.loupe);
  return (
    <section class="between" aria-label={words().aboutGame}>
      <div class="card next">{children}</div>
      {isReviewing ? (
        <Loupe />
      ) : (
        <div class="card records" data-scrolls>
          {records}
        </div>
      )}
    </section>
  );
}

const TheRule = (): JSX.Element => <Rule sentences={Object.values(words().rule)} />;

function Modes(): JSX.Element {
  const page = usePage();
  const today = useMachine(({ device }) => device.clock.day);
  const { streak } = statisticsOf(
    useGame(({ records }) => records.attempts),
    today,
  );
  const { modes, daily } = words();
  return (
    <div class="buttons">
      {(['daily', 'easy', 'classic'] as const).map((mode) => (
        <Button
          label={modes[mode] + (mode === 'daily' && streak > 0 ? ` · ${daily.streak(streak)}` : '')}
          run={() => goTo(page, mode)}
        />
      ))}
    </div>
  );
}

export function AtCard({ card }: { card: Card }): JSX.Element {
  const page = usePage();
  const attempts = useGame(({ records }) => records.attempts);
  const climbs = useGame(({ records }) => records.climbs);
  const { play, start, practise, about, titles, daily } = words();
  const begin = (label: string): JSX.Element => (
    <Button icon={Play} label={label} isPrimary run={() => press(page, 'F4')} />
  );
  if (card.scene === 'start') {
    return (
      <Between records={climbs.length > 0 ? <Ladder chosen={card.level} /> : <TheRule />}>
        <h2>{titles.start}</h2>
        <Goals level={card.level} />
        {begin(play(card.level))}
        <Modes />
      </Between>
    );
  }
  if (card.scene === 'duel') {
    return (
      <Between records={<TheRule />}>
        <h2>{titles.duel}</h2>
        <p>{about.duel(inSeconds(card.tenths))}</p>
        {begin(start)}
      </Between>
    );
  }
  const attempt = firstAttempts(attempts).get(card.day);
  return (
    <Between records={attempts.length > 0 ? <DailyStatistics today={card.day} /> : <TheRule />}>
      {attempt?.finish ? (
        <SolvedDaily day={card.day} finish={attempt.finish} />
      ) : (
        <>
          <h2>{dailyTitle(card.day)}</h2>
          <p>{attempt ? daily.unsolved : about.daily}</p>
          {begin(attempt ? practise : start)}
        </>
      )}
    </Between>
  );
}

function Standings({ outcome }: { outcome: GameOutcome }): JSX.Element {
  const isArcade = useArcade();
  const marked = useGame(({ records }) => records.scoreFor(outcome), [outcome]);
  const { heading } = outcome.game;
  if (heading.kind === 'level') return <Ladder chosen={heading.level} />;
  if (heading.kind === 'duel') return <TheRule />;
  if (heading.kind !== 'daily') return <BestTimes mode={heading.kind} marked={marked} />;
  return isArcade ? (
    <BestTimes mode="daily" day={heading.day} marked={marked} />
  ) : (
    <DailyStatistics today={heading.day} />
  );
}

export function AfterGame({ outcome }: { outcome: GameOutcome }): JSX.Element {
  return (
    <Between records={<Standings outcome={outcome} />}>
      <Result outcome={outcome} />
    </Between>
  );
}
