/** All that Labyrinth remembers: three sets of records, which the host may change at any moment. */
import { dayAt } from '../../machine/clock.ts';
import { RecordSet } from '../../machine/record-set.ts';
import type { Workspace } from '../../machine/workspace.ts';
import { isSameRun, tableFor, withScore, type Score } from './best-times.ts';
import { modeOf, type Game } from './game.ts';
import { bumpsByStretch, type Attempt } from './daily.ts';
import { bestTenthsAt, starsFor, withClimb, type Climb } from './ladder.ts';
import type { GameOutcome } from './view.ts';

export const RECORD_FOLDERS = { scores: 'scores', climbs: 'climbs', attempts: 'dailyAttempts' } as const;

export class Records {
  private readonly scoreSet: RecordSet<Score>;
  private readonly climbSet: RecordSet<Climb>;
  private readonly attemptSet: RecordSet<Attempt>;

  constructor(workspace: Workspace) {
    this.scoreSet = new RecordSet(workspace.folder(RECORD_FOLDERS.scores));
    this.climbSet = new RecordSet(workspace.folder(RECORD_FOLDERS.climbs));
    this.attemptSet = new RecordSet(workspace.folder(RECORD_FOLDERS.attempts));
  }

  get scores(): readonly Score[] {
    return this.scoreSet.items;
  }

  set scores(scores: readonly Score[]) {
    this.scoreSet.items = scores;
  }

  get climbs(): readonly Climb[] {
    return this.climbSet.items;
  }

  get attempts(): readonly Attempt[] {
    return this.attemptSet.items;
  }

  /** The entry that an outcome has among the best times, if it has one. */
  scoreFor(outcome: GameOutcome): Score | undefined {
    const run = scoreOf(outcome);
    return run && this.scores.find((score) => isSameRun(score, run));
  }

  tenthsToBeat({ heading, duel }: Game, wallMs: number): number {
    if (heading.kind === 'level') return bestTenthsAt(this.climbs, heading.level);
    const mode = modeOf(heading);
    return (mode ? tableFor(this.scores, mode, dayAt(wallMs))[0] : duel)?.tenths ?? Infinity;
  }

  /** A Daily counts from the moment that its maze appears, so that a reload buys no second look. */
  noteStart({ heading }: Game, wallMs: number): void {
    if (heading.kind === 'daily' && heading.counts) this.noteAttempt({ day: heading.day, wallMs });
  }

  noteFinish(outcome: GameOutcome): void {
    const { game, tenths, bumps, peeks, wallMs } = outcome;
    const { heading } = game;
    const score = scoreOf(outcome);
    if (score) this.scores = withScore(this.scores, score);
    if (heading.kind === 'level') {
      const stars = starsFor(heading.level, bumps.length, tenths);
      this.climbSet.items = withClimb(this.climbs, { level: heading.level, stars, tenths });
    }
    if (heading.kind === 'daily' && heading.counts) {
      this.noteAttempt({ day: heading.day, wallMs, finish: { tenths, peeks, bumps: bumpsByStretch(bumps) } });
    }
  }

  sign(signed: Score, initials: string): void {
    this.scores = this.scores.map((score) => (isSameRun(score, signed) ? { ...score, initials } : score));
  }

  private noteAttempt(attempt: Attempt): void {
    this.attemptSet.items = [...this.attempts, attempt];
  }
}

function scoreOf({ game, solved, tenths, wallMs }: GameOutcome): Score | undefined {
  const mode = modeOf(game.heading);
  return mode && solved ? { mode, tenths, initials: '', wallMs } : undefined;
}
