/** A lesson on the device: a BASIC of its own, so that the learner's own program is safe, and a verdict after each RUN. */
import { parseListing, writeListing } from '../../formats/listing.ts';
import type { Destination, Device, Program } from '../../machine/device.ts';
import { inLanguage, orRefusal, Refusal } from '../../machine/phrase.ts';
import { atOnce } from '../../machine/slices.ts';
import { watching, type Task } from '../../machine/task.ts';
import { Workspace } from '../../machine/workspace.ts';
import { Basic } from '../basic/basic.ts';
import type { Verdict } from '../turtle/course/check.ts';
import type { Exercise } from '../turtle/course/exercise.ts';
import { GUEST, type Workbook } from '../turtle/course/workbook.ts';
import { explainError } from './errors.ts';
import { marking } from './marking.ts';

export class Lessons implements Program {
  readonly basic: Basic;
  exercise: Exercise | undefined;
  /** On the program as it was last run. */
  verdict: Verdict | undefined;
  /** What the ERROR on the LCD means, and what to type next. It takes the place of BASIC's own notice. */
  explanation: string | undefined;
  /** The listing that BASIC holds. */
  source = '';
  private revision = -1;
  private wasRun = false;

  constructor(
    private readonly device: Device,
    private readonly workbook: Workbook,
  ) {
    this.basic = new Basic(device.withWorkspace(new Workspace()), () => undefined);
    this.basic.onRun = () => (this.wasRun = true);
  }

  *run(place?: string): Task<Destination | void> {
    const exercise = this.workbook.exerciseAt(place) ?? this.workbook.nextLesson;
    if (!exercise.lesson) return { program: 'turtle', place };
    const { folder, key } = this.workbook.documentAt(exercise.place);
    this.exercise = exercise;
    this.device.guide.place = exercise.place;
    this.load(folder.get(key)?.source ?? '');
    if (exercise.place === GUEST) this.basic.debugger.start();
    else if (!this.source && !exercise.lesson.isGuided) this.basic.mode = 'PRO';
    yield* watching(this.basic.run(), () => this.follow(exercise));
  }

  private load(source: string): void {
    const { basic } = this;
    // A hand-in may hold any text.
    if (orRefusal(() => basic.load(parseListing(source))) instanceof Refusal) basic.load(parseListing(''));
    [this.source, this.revision] = [source, basic.programRevision];
    [this.verdict, this.wasRun] = [undefined, false];
  }

  private follow(exercise: Exercise): void {
    this.keepProgram(exercise);
    const { status } = this.basic;
    if (this.wasRun && status.state !== 'running' && status.state !== 'asking') {
      this.wasRun = false;
      this.verdict ??= atOnce(marking(exercise, this.source));
      if (this.verdict.stars > 0) this.workbook.record(exercise, this.source, this.verdict.size);
    }
    const { guide, settings } = this.device;
    const hasFailed = status.state === 'failed';
    this.explanation = hasFailed ? inLanguage(explainError(status), settings.language) : undefined;
    if (hasFailed) guide.notice = undefined;
  }

  /** The lesson's answer follows BASIC's program, and the other way round if the host has replaced it. */
  private keepProgram({ place }: Exercise): void {
    const { basic } = this;
    const { folder, key } = this.workbook.documentAt(place);
    const stored = folder.get(key)?.source ?? '';
    if (stored !== this.source) return this.load(stored);
    if (basic.programRevision === this.revision) return;
    const source = writeListing(basic.image);
    [this.source, this.revision] = [source, basic.programRevision];
    if (source === stored) return;
    this.verdict = undefined;
    if (source) folder.amend(key, { place, source });
    else folder.put(key, undefined, 'erase');
  }
}
