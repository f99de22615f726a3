/** What follows a walk: the cheer, the initials, the times, the review, and the offer of another go. */
import { tune } from '../../machine/beeper.ts';
import { CELL_COLUMNS } from '../../machine/lcd.ts';
import { LineEditor } from '../../machine/line-editor.ts';
import { picture } from '../../machine/pictures.ts';
import { capitalOf, isControl, isFunction, yesOrNo, type Stroke } from '../../machine/strokes.ts';
import type { Task } from '../../machine/task.ts';
import { levelPlace, placeOf, type Place } from './game.ts';
import { starsFor, TOP_LEVEL } from './ladder.ts';
import { shortestWay } from './maze.ts';
import { CHOICE_KEY, SECOND_KEY, type Scene } from './scene.ts';
import type { GameOutcome } from './view.ts';
import { starsOnLcd, verdictOn } from './verdict.ts';
import { timeIn } from './words.ts';

const FANFARE = tune([38, 110], [29, 110], [23, 110], [15, 220], [23, 110], [15, 420]);
const JUMPS = 12;
const JUMP_MS = 250;
const TIMES_MS = 3000;
const REVIEW_MS = 2000;
const INITIALS_LENGTH = 3;

type Answer = 'yes' | 'no' | 'retry' | 'review' | 'skip';

/** The level that comes after a run, if it was one that leads up the ladder. */
export function levelAfter({ game: { heading }, solved }: GameOutcome): number | undefined {
  return solved && heading.kind === 'level' && heading.level < TOP_LEVEL ? heading.level + 1 : undefined;
}

export class Finale {
  private readonly nextLevel: number | undefined;
  /** Classic and Easy end as the original does: ENTER only turns the page, and N goes home. */
  private readonly endsAsOriginal: boolean;

  /** If `sign` is given, the player is asked for initials, and it is called with them after every key. */
  constructor(
    private readonly scene: Scene,
    private readonly outcome: GameOutcome,
    private sign: ((initials: string) => void) | undefined,
  ) {
    const { heading } = outcome.game;
    this.nextLevel = levelAfter(outcome);
    this.endsAsOriginal = heading.kind === 'classic' || heading.kind === 'easy';
  }

  /** Returns where the player wants to go. An early answer counts. */
  *play(): Task<Place | 'home'> {
    const { scene, outcome } = this;
    scene.device.guide.say(verdictOn(outcome, scene.words));
    let answer = outcome.solved ? yield* this.celebrate() : 'review';
    for (;;) {
      if (answer === 'no') return this.endsAsOriginal ? 'home' : 'start';
      if (answer === 'yes' && this.nextLevel) return levelPlace(this.nextLevel);
      if (answer === 'yes' || answer === 'retry') return placeOf(outcome.game.heading);
      answer = yield* answer === 'review' ? this.review() : this.ask();
    }
  }

  private *celebrate(): Task<Answer | undefined> {
    const early = yield* this.cheer();
    if (early && early !== 'skip') return early;
    if (this.sign) yield* this.askInitials(this.sign);
    return yield* this.show(TIMES_MS, () => this.scene.device.lcd.show(this.times()));
  }

  private *cheer(): Task<Answer | undefined> {
    const { lcd, beeper } = this.scene.device;
    beeper.play(FANFARE);
    for (let jump = 0; jump < JUMPS; jump++) {
      const answer = yield* this.show(JUMP_MS, () => {
        lcd.show(`     CHEERS!     ${timeIn(this.scene.words, this.outcome.tenths)}s`);
        lcd.draw(CELL_COLUMNS * 2, picture(jump % 2 ? 'cheer-down' : 'cheer-up'));
      });
      if (answer) return answer;
    }
    return undefined;
  }

  private *askInitials(sign: (initials: string) => void): Task {
    const { scene } = this;
    const { lcd, guide } = scene.device;
    const editor = new LineEditor();
    guide.arrowsSuffice = false;
    guide.spoken = undefined;
    for (;;) {
      scene.offer(scene.words.hints.initials, scene.words.keys.done);
      editor.draw(lcd, { prompt: scene.words.lcd.initials });
      const stroke = yield* scene.strokeBy(Infinity);
      if (isControl(stroke, 'ENTER') || isFunction(stroke, CHOICE_KEY)) break;
      // A key that is still held from the walk types nothing.
      if (stroke?.origin === 'repeat') continue;
      if (/^[A-Z0-9]$/.test(capitalOf(stroke))) editor.type(capitalOf(stroke), INITIALS_LENGTH);
      else if (isControl(stroke, 'LEFT', 'BACKSPACE', 'DEL')) editor.set(editor.text.slice(0, -1));
      else if (isControl(stroke, 'CL', 'CA')) editor.set('');
      sign(editor.text);
    }
    guide.arrowsSuffice = true;
    this.sign = undefined;
  }

  /** The LCD has one colour, so it shows the maze and the two ways in turn. */
  private *review(): Task<Answer | undefined> {
    const { game, trail, bumps, end } = this.outcome;
    const layers = { passages: game.maze, trail, shortestWay: shortestWay(game.maze) };
    for (const layer of ['passages', 'trail', 'shortestWay'] as const) {
      const sight = {
        passages: layers[layer],
        masked: 0,
        player: end,
        bumps: layer === 'trail' ? bumps : [],
      };
      const draw = (): void => this.scene.draw(sight, this.scene.words.lcd.layers[layer]);
      const answer = yield* this.show(REVIEW_MS, draw);
      if (answer === 'yes' || answer === 'no' || answer === 'retry') return answer;
    }
    return undefined;
  }

  private ask(): Task<Answer | undefined> {
    return this.show(Infinity, () => {
      const { lcd } = this.scene.words;
      this.scene.device.lcd.show(this.nextLevel ? lcd.next : lcd.again);
    });
  }

  private times(): string {
    const { lcd } = this.scene.words;
    const { game, tenths, tenthsToBeat, bumps } = this.outcome;
    const { heading } = game;
    if (heading.kind === 'duel')
      return lcd.duelTimes(timeIn(this.scene.words, tenths), timeIn(this.scene.words, tenthsToBeat));
    if (heading.kind !== 'level')
      return lcd.times(
        timeIn(this.scene.words, tenths),
        timeIn(this.scene.words, Math.min(tenths, tenthsToBeat)),
      );
    const stars = starsFor(heading.level, bumps.length, tenths);
    return `${lcd.level(heading.level)} ${starsOnLcd(stars)}  ${timeIn(this.scene.words, tenths)}s`;
  }

  private show(ms: number, drawLcd: () => void): Task<Answer | undefined> {
    const { scene, outcome } = this;
    const { heading } = outcome.game;
    const draw = (): void => {
      const { hints, keys } = scene.words;
      const again = this.endsAsOriginal ? hints.newMaze : hints.sameMaze;
      scene.view = { scene: 'review', heading, outcome, asksInitials: !!this.sign };
      if (this.sign) scene.offer(hints.topTen);
      else if (this.nextLevel) scene.offer(hints.next, keys.next, keys.review);
      else scene.offer(again, keys.again, keys.review);
      drawLcd();
    };
    return scene.show({ ms, draw, answerTo: (stroke) => this.answerTo(stroke) });
  }

  private answerTo(stroke: Stroke): Answer | undefined {
    if (isControl(stroke, 'ENTER')) return this.endsAsOriginal || this.sign ? 'skip' : 'yes';
    if (this.sign) return undefined;
    if (isFunction(stroke, SECOND_KEY)) return 'review';
    if (capitalOf(stroke) === 'R' && this.nextLevel) return 'retry';
    if (isFunction(stroke, CHOICE_KEY)) return 'yes';
    const wantsMore = yesOrNo(stroke, this.scene.device.settings.language);
    return wantsMore === undefined ? undefined : wantsMore ? 'yes' : 'no';
  }
}
