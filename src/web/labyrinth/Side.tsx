/** The card beside the computer. Its first half is about the game at hand, and its second has the records. */
import type { JSX } from 'preact';
import type { Heading } from '../../programs/labyrinth/game.ts';
import { firstAttempts } from '../../programs/labyrinth/daily.ts';
import type { Card } from '../../programs/labyrinth/view.ts';
import { BestTimes } from './BestTimes.tsx';
import { DailyStatistics, SolvedDaily } from './Daily.tsx';
import { useArcade, useGame } from './game.ts';
import { Goals, Ladder } from './Ladder.tsx';
import { Modes } from './Modes.tsx';
import { Result } from './Result.tsx';
import { inSeconds, titleOf } from './wording.ts';
import { words } from './words.ts';

function Briefing({ heading, text }: { heading: Heading; text?: string }): JSX.Element {
  const duelTenths = useGame(({ duel }) => duel?.tenths ?? 0);
  const { about, peekCost } = words();
  const describe = (): string => {
    if (heading.kind === 'duel') return about.duel(inSeconds(duelTenths));
    if (heading.kind === 'daily') return heading.counts ? about.daily : about.practice;
    return heading.kind === 'level' ? peekCost : about[heading.kind];
  };
  return (
    <div class="briefing">
      <h3>{titleOf(heading)}</h3>
      {heading.kind === 'level' && <Goals level={heading.level} />}
      <p>{text ?? describe()}</p>
    </div>
  );
}

function Standings({ heading }: { heading: Heading }): JSX.Element {
  const isArcade = useArcade();
  const marked = useGame(({ records, view }) =>
    view.scene === 'review' ? records.scoreFor(view.outcome) : undefined,
  );
  if (heading.kind === 'level') return <Ladder chosen={heading.level} />;
  if (heading.kind === 'duel') return <Modes />;
  if (heading.kind !== 'daily') return <BestTimes mode={heading.kind} marked={marked} />;
  return isArcade ? (
    <BestTimes mode="daily" day={heading.day} marked={marked} />
  ) : (
    <DailyStatistics today={heading.day} />
  );
}

function AtCard({ card }: { card: Card }): JSX.Element {
  const attempts = useGame(({ records }) => records.attempts);
  if (card.scene === 'start') {
    return (
      <>
        <Ladder chosen={card.level} />
        <Modes />
      </>
    );
  }
  const attempt = card.scene === 'daily' ? firstAttempts(attempts).get(card.day) : undefined;
  const heading: Heading =
    card.scene === 'daily' ? { kind: 'daily', day: card.day, counts: true } : { kind: 'duel' };
  return (
    <>
      {attempt?.finish ? (
        <SolvedDaily day={attempt.day} finish={attempt.finish} />
      ) : (
        <Briefing heading={heading} text={attempt && words().daily.unsolved} />
      )}
      <Standings heading={heading} />
    </>
  );
}

/** This component reads only what stays the same during a game, so that a step does not redraw it. */
export function Side(): JSX.Element {
  const card = useGame(({ view }) => ('sight' in view ? undefined : view));
  const heading = useGame(({ view }) => ('sight' in view ? view.heading : undefined));
  const outcome = useGame(({ view }) => (view.scene === 'review' ? view.outcome : undefined));
  return (
    <section class="side card" aria-label={words().aboutGame}>
      <div class="halves">
        {card && <AtCard card={card} />}
        {heading && (outcome ? <Result outcome={outcome} /> : <Briefing heading={heading} />)}
        {heading && <Standings heading={heading} />}
      </div>
    </section>
  );
}
