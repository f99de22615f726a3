/** What follows a walk: the cheer, the initials, the times, the review, and the offer of another go. */
import { CELL_COLUMNS, LCD_COLUMNS } from '../../machine/lcd.ts';
import { LineEditor } from '../../machine/line-editor.ts';
import { picture } from '../../machine/pictures.ts';
import { capitalOf, isControl, isFunction, yesOrNo, type Stroke } from '../../machine/strokes.ts';
import type { Task } from '../../machine/task.ts';
import { legsWon } from './daily.ts';
import { levelPlace, placeOf, type Place } from './game.ts';
import { starsFor, TOP_LEVEL } from './ladder.ts';
import { shortestWay } from './maze.ts';
import { CHOICE_KEY, SECOND_KEY, type Scene } from './scene.ts';
import { SOUNDS } from './sounds.ts';
import { bumpsIn, type GameOutcome } from './view.ts';
import { starsOnLcd, verdictOn } from './verdict.ts';
import { timeIn } from './words.ts';

const JUMPS = 12;
const JUMP_MS = 250;
const TIMES_MS = 3000;
const REVIEW_MS = 2000;
const INITIALS_LENGTH = 3;

type Answer = 'yes' | 'no' | 'retry' | 'review' | 'skip';

/** The level that comes after a run, if it was one that leads up the ladder. */
export function levelAfter({ game: { level }, isWon }: GameOutcome): number | undefined {
  return isWon && level && level < TOP_LEVEL ? level + 1 : undefined;
}

export class Finale {
  private readonly nextLevel: number | undefined;
  private readonly endsAsOriginal: boolean;

  /** If `sign` is given, the player is asked for initials, and it is called with them after every key. */
  constructor(
    private readonly scene: Scene,
    private readonly outcome: GameOutcome,
    private sign: ((initials: string) => void) | undefined,
  ) {
    this.nextLevel = levelAfter(outcome);
    this.endsAsOriginal = !!outcome.game.mode.endsAsOriginal;
  }

  /** Returns where the player wants to go. An early answer counts. */
  *play(): Task<Place | 'home'> {
    const { scene, outcome } = this;
    scene.device.guide.say(verdictOn(outcome, scene.words));
    let answer = outcome.wasGivenUp ? 'review' : yield* outcome.isWon ? this.celebrate() : this.showTimes();
    for (;;) {
      if (answer === 'no') return this.endsAsOriginal ? 'home' : 'start';
      if (answer === 'yes' && this.nextLevel) return levelPlace(this.nextLevel);
      if (answer === 'yes' || answer === 'retry') return placeOf(outcome.game, scene.device.clock.day);
      answer = yield* answer === 'review' ? this.review() : this.ask();
    }
  }

  private *celebrate(): Task<Answer | undefined> {
    const early = yield* this.cheer();
    if (early && early !== 'skip') return early;
    if (this.sign) yield* this.askInitials(this.sign);
    return yield* this.showTimes();
  }

  private showTimes(): Task<Answer | undefined> {
    const { lcd, beeper } = this.scene.device;
    const { game, isWon, tenths, tenthsToBeat } = this.outcome;
    const isRecord = isWon && !game.duel && tenths < tenthsToBeat && tenthsToBeat < Infinity;
    if (isRecord) beeper.play(SOUNDS.record);
    return this.show(TIMES_MS, () => {
      const [times, cup] = [this.times(), picture('record')];
      lcd.show(times);
      if (isRecord && times.length * CELL_COLUMNS <= LCD_COLUMNS - cup.length)
        lcd.draw(LCD_COLUMNS - cup.length, cup);
    });
  }

  private *cheer(): Task<Answer | undefined> {
    const { lcd, beeper } = this.scene.device;
    beeper.play(SOUNDS.goal);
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
    scene.view = { scene: 'review', outcome: this.outcome, initials: 'now' };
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
    const { game, trail, wallsHit, end } = this.outcome;
    const layers = { passages: game.maze, trail, shortestWay: shortestWay(game.maze) };
    for (const layer of ['passages', 'trail', 'shortestWay'] as const) {
      const sight = {
        passages: layers[layer],
        unmasked: [0, game.maze.length] as const,
        player: end,
        bumps: layer === 'trail' ? wallsHit : [],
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
    const { words } = this.scene;
    const { lcd } = words;
    const { game, isWon, legs, tenths, tenthsToBeat } = this.outcome;
    const { level, duel, mode } = game;
    const time = timeIn(words, tenths);
    if (isWon && duel) return lcd.duelTimes(time, timeIn(words, tenthsToBeat));
    if (isWon && level)
      return `${lcd.level(level)} ${starsOnLcd(starsFor(level, bumpsIn(this.outcome), tenths))}  ${time}s`;
    if (isWon && mode.table) return lcd.times(time, timeIn(words, Math.min(tenths, tenthsToBeat)));
    return `${lcd.legs(legsWon(legs), legs.length)}  ${time}s`;
  }

  private show(ms: number, drawLcd: () => void): Task<Answer | undefined> {
    const { scene, outcome } = this;
    const draw = (): void => {
      const { hints, keys } = scene.words;
      const again = this.endsAsOriginal ? hints.newMaze : hints.sameMaze;
      scene.view = { scene: 'review', outcome, initials: this.sign && 'soon' };
      if (this.sign) scene.offer(hints.topTen);
      else if (this.nextLevel) scene.offer(hints.next, keys.next, keys.review);
      else scene.offer(again, keys.again, keys.review);
      drawLcd();
    };
    return scene.show({ ms, draw, answerTo: (stroke) => this.answerTo(stroke) });
  }

  private answerTo(stroke: Stroke): Answer | undefined {
    // Whoever presses ENTER to get to the Daily's result must not find a new run in its place.
    const onlyTurnsPage = this.endsAsOriginal || this.outcome.game.mode.counts || this.sign;
    if (isControl(stroke, 'ENTER')) return onlyTurnsPage ? 'skip' : 'yes';
    if (this.sign) return undefined;
    if (isFunction(stroke, SECOND_KEY)) return 'review';
    if (capitalOf(stroke) === 'R' && this.nextLevel) return 'retry';
    if (isFunction(stroke, CHOICE_KEY)) return 'yes';
    const wantsMore = yesOrNo(stroke, this.scene.device.settings.language);
    return wantsMore === undefined ? undefined : wantsMore ? 'yes' : 'no';
  }
}
