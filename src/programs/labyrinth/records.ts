/** All that Labyrinth remembers. The host may change it at any moment. */
import { dayAt } from '../../machine/clock.ts';
import type { Device } from '../../machine/device.ts';
import { SOLE_DOCUMENT, type Folder } from '../../machine/folder.ts';
import { RecordSet } from '../../machine/record-set.ts';
import { isSameRun, tableFor, withScore, type Score, type TableName } from './best-times.ts';
import { ATTEMPTS_FOLDER, countedAttempts, dueDay, type Attempt, type CountedAttempts } from './daily.ts';
import type { Duel } from './duel.ts';
import type { Game } from './game.ts';
import { bestTenthsAt, starsFor, withClimb, type Climb } from './ladder.ts';
import { bumpsIn, type GameOutcome } from './view.ts';

export const RECORD_FOLDERS = { scores: 'scores', climbs: 'climbs', lastRun: 'lastRun' } as const;

export class Records {
  private readonly scoreSet: RecordSet<Score>;
  private readonly climbSet: RecordSet<Climb>;
  private readonly attemptFolder: Folder<Attempt>;
  private readonly lastRunFolder: Folder<Duel>;

  constructor(private readonly device: Device) {
    const { workspace } = device;
    this.scoreSet = new RecordSet(workspace.folder(RECORD_FOLDERS.scores));
    this.climbSet = new RecordSet(workspace.folder(RECORD_FOLDERS.climbs));
    this.attemptFolder = workspace.folder(ATTEMPTS_FOLDER);
    this.lastRunFolder = workspace.folder(RECORD_FOLDERS.lastRun);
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

  /** It stays the same map until an attempt changes. */
  get attempts(): ReadonlyMap<string, Attempt> {
    return this.attemptFolder.documents;
  }

  /** The last won game, for a friend to race. */
  get lastRun(): Duel | undefined {
    return this.lastRunFolder.get();
  }

  /** The one that counts. */
  attemptOn(day: number): Attempt | undefined {
    const ofDay = [...this.attempts.values()].filter((attempt) => attempt.day === day);
    return countedAttempts(ofDay, this.device.clock.day).get(day);
  }

  get counted(): CountedAttempts {
    return countedAttempts(this.attempts.values(), this.device.clock.day);
  }

  get dueDay(): number {
    return dueDay(this.counted, this.device.clock.day);
  }

  /** Best first. Where strangers take turns, the Daily's times start afresh each day. */
  table(name: TableName, day = this.device.clock.day): Score[] {
    return tableFor(name === 'daily' ? this.wholeDailies : this.scores, name, this.dayOfTable(name, day));
  }

  /** The entry that an outcome has among the best times, if it has one. */
  scoreFor(outcome: GameOutcome): Score | undefined {
    const run = scoreOf(outcome);
    return run && this.scores.find((score) => isSameRun(score, run));
  }

  tenthsToBeat({ mode, level, day, duel }: Game): number {
    if (level) return bestTenthsAt(this.climbs, level);
    return (mode.table ? this.table(mode.table, day)[0] : duel)?.tenths ?? Infinity;
  }

  noteAttempt(attempt: Attempt): void {
    this.attemptFolder.amend(`${attempt.day}-${attempt.wallMs}`, attempt);
  }

  noteWin(outcome: GameOutcome): void {
    const { game, tenths, pace, wallMs } = outcome;
    const { mode, level, maze, duel, rules } = game;
    const score = scoreOf(outcome);
    if (score) this.scores = withScore(this.scores, score, this.dayOfTable(score.mode, dayAt(wallMs)));
    if (level) {
      const stars = starsFor(level, bumpsIn(outcome), tenths);
      this.climbSet.items = withClimb(this.climbs, { level, stars, tenths, inLegs: true });
    }
    if (mode.makesDuels)
      this.lastRunFolder.amend(SOLE_DOCUMENT, {
        maze,
        tenths,
        pace,
        level: level ?? duel?.level,
        inLegs: !rules.look,
      });
  }

  sign(signed: Score, initials: string): void {
    this.scores = this.scores.map((score) => (isSameRun(score, signed) ? { ...score, initials } : score));
  }

  private dayOfTable(name: TableName, day: number): number | undefined {
    return this.device.settings.arcade && name.startsWith('daily') ? day : undefined;
  }

  /** Times from before there were legs. The scores of that time hold practice too, which the attempts tell apart. */
  private get wholeDailies(): Score[] {
    const { scores, counted } = this;
    const ofAttempts = [...counted.values()].flatMap(({ finish, wallMs }): Score[] =>
      finish ? [{ mode: 'daily', tenths: finish.tenths, initials: '', wallMs }] : [],
    );
    return [
      ...scores.filter(({ wallMs }) => !counted.has(dayAt(wallMs))),
      ...ofAttempts.map((run) => scores.find((score) => isSameRun(score, run)) ?? run),
    ];
  }
}

function scoreOf({ game: { mode }, isWon, tenths, wallMs }: GameOutcome): Score | undefined {
  return mode.table && isWon ? { mode: mode.table, tenths, initials: '', wallMs } : undefined;
}
