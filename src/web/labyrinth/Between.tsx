/** Between games: the rule or the records on one card, and what to do next on the other. */
import { Play } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Card, GameOutcome } from '../../programs/labyrinth/view.ts';
import { Button } from '../ui/Button.tsx';
import { Loupe } from '../ui/Loupe.tsx';
import { useMachine, usePage } from '../ui/page-hooks.ts';
import { BestTimes } from './BestTimes.tsx';
import { DailyCard } from './DailyCard.tsx';
import { DailyStatistics } from './DailyStatistics.tsx';
import { goTo, press, useAttempts, useGame } from './game.ts';
import { Goals, Ladder } from './Ladder.tsx';
import { Result } from './Result.tsx';
import { Rule } from './Rule.tsx';
import { inSeconds } from './wording.ts';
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
  return (
    <div class="buttons">
      {(['daily', 'easy', 'classic'] as const).map((mode) => (
        <Button label={words().modes[mode]} run={() => goTo(page, mode)} />
      ))}
    </div>
  );
}

export function AtCard({ card }: { card: Card }): JSX.Element {
  const page = usePage();
  const attempts = useAttempts();
  const climbs = useGame(({ records }) => records.climbs);
  const { play, start, about, titles } = words();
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
  return (
    <Between records={[...attempts.values()].some(({ rest }) => !rest) ? <DailyStatistics /> : <TheRule />}>
      <DailyCard day={card.day} />
    </Between>
  );
}

function Standings({ outcome }: { outcome: GameOutcome }): JSX.Element {
  const marked = useGame(({ records }) => records.scoreFor(outcome), [outcome]);
  const { mode, level = 0, day } = outcome.game;
  const standings = {
    ladder: <Ladder chosen={level} />,
    bestTimes: <BestTimes table={mode.table ?? 'classic'} day={day} marked={marked} />,
    dailies: <DailyStatistics />,
  };
  return mode.standings ? standings[mode.standings] : <TheRule />;
}

export function AfterGame({ outcome }: { outcome: GameOutcome }): JSX.Element {
  const { mode, day = 0 } = outcome.game;
  return (
    <Between records={<Standings outcome={outcome} />}>
      {mode.counts ? <DailyCard day={day} /> : <Result outcome={outcome} />}
    </Between>
  );
}
