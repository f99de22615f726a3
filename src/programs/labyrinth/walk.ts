/** The walk through the hidden maze, leg by leg and against the clock. */
import { durationMs } from '../../machine/beeper.ts';
import { capitalOf, isFunction, type Stroke } from '../../machine/strokes.ts';
import type { Task } from '../../machine/task.ts';
import type { Attempt } from './daily.ts';
import type { Game } from './game.ts';
import { straightsOf, type Leg } from './legs.ts';
import { isPassage, shortestRoute, stepFrom, type Bump, type Direction } from './maze.ts';
import { describeLeg, describeSpot, describeWay } from './narration.ts';
import { CHOICE_KEY, SECOND_KEY, type Scene } from './scene.ts';
import { SOUNDS } from './sounds.ts';
import { directionOf } from './steering.ts';
import { Stopwatch } from './stopwatch.ts';
import type { FinishedWalk } from './view.ts';
import { WalkDisplay } from './walk-display.ts';
import { Walker } from './walker.ts';

const PEEK_MS = 1000;
const PEEK_COST_MS = 5000;
/** About what an eye takes in during a peek. */
const PEEK_STRAIGHTS = 3;
const FLAG_MS = 700;
const LOST_LEG_MS = 2500;
/** The time is noted once a second, so this is the most that a look can gain by being left. */
const RESUMED_LOOK_MS = 1000;
/** When GIVE UP's second press counts, after the first: later than a double tap, and before it is forgotten. */
const CONFIRMING_MS = { from: 400, until: 6000 };

/** All that it takes to go on with a walk later. */
export type WalkNote = Pick<Attempt, 'legs' | 'tenths' | 'rest'>;

export class Walk {
  private readonly walker: Walker;
  private readonly stopwatch: Stopwatch;
  private readonly display: WalkDisplay;
  private readonly wallsHit: Bump[] = [];
  private readonly pace = [0];
  private moves = 0;
  private isMasked: boolean;
  /** Giving up takes two presses in a row, since its key lies next to PEEK. */
  private askedToGiveUpAtMs = -Infinity;
  private wasGivenUp = false;
  private notedSecond = -1;
  /** A key that has met a wall, or was down before the start, must be pressed afresh. */
  private repeatsCount = false;

  /** @param onChange Hears of every key and every second. */
  constructor(
    private readonly scene: Scene,
    private readonly game: Game,
    { legs = [], tenths, rest }: WalkNote = {},
    private readonly onChange?: (note: WalkNote) => void,
  ) {
    this.walker = new Walker(game.maze, game.legs, game.rules.losingBump, rest && { ...rest, legs });
    this.stopwatch = new Stopwatch(scene.device.clock, tenths);
    this.display = new WalkDisplay(scene, game, this.walker, this.stopwatch);
    this.isMasked = rest?.isMasked ?? !!game.rules.look;
    if (rest && !rest.isMasked) this.stopwatch.add(RESUMED_LOOK_MS);
  }

  private get nowMs(): number {
    return this.scene.device.clock.nowMs;
  }

  private get mayPeek(): boolean {
    return this.isMasked && !!this.game.rules.peekCosts && this.walker.canAffordBump;
  }

  private get asksToGiveUp(): boolean {
    return this.nowMs < this.askedToGiveUpAtMs + CONFIRMING_MS.until;
  }

  *toEnd(firstStep?: Direction): Task<FinishedWalk> {
    const { scene, game, walker, wallsHit, pace } = this;
    if (this.isMasked) this.saySpot();
    else this.showLeg();
    if (firstStep) yield* this.step(firstStep);
    let stroke: Stroke | undefined;
    while (walker.leg && !this.wasGivenUp) {
      if (stroke || this.notedSecond !== this.stopwatch.wholeSeconds) this.note();
      this.draw(walker.leg);
      stroke = yield* scene.strokeBy(this.display.nextChangeAtMs);
      if (stroke) yield* this.obey(stroke);
    }
    const { losingBump } = game.rules;
    const { wasGivenUp } = this;
    const legs = game.legs.map(
      (_, index) => walker.legBumps[index] ?? (losingBump < Infinity ? losingBump : walker.bumps),
    );
    const { tenths } = this.stopwatch;
    this.onChange?.({ legs, tenths });
    const isWon = !wasGivenUp && legs.every((bumps) => bumps < losingBump);
    return {
      isWon,
      wasGivenUp,
      legs,
      tenths,
      moves: this.moves,
      wallsHit,
      trail: walker.trail,
      pace,
      end: walker.spot,
    };
  }

  private note(): void {
    if (!this.onChange) return;
    this.notedSecond = this.stopwatch.wholeSeconds;
    const { legs, ...rest } = this.walker.progress;
    this.onChange({
      legs,
      tenths: this.stopwatch.tenths,
      rest: this.walker.leg && { ...rest, isMasked: this.isMasked },
    });
  }

  private saySpot(before = ''): void {
    const { words, device } = this.scene;
    device.guide.say(before + describeSpot(this.game, this.walker.spot, words));
  }

  private showLeg(before = ''): void {
    this.isMasked = false;
    this.display.wallJustHit = undefined;
    this.display.endsAtMs.peek = 0;
    this.display.restartBlinking(true);
    this.scene.device.guide.say(before + describeLeg(this.walker, this.scene.words));
  }

  private *obey(stroke: Stroke): Task {
    if (stroke.origin === 'repeat' && !this.repeatsCount) return;
    if (capitalOf(stroke) === 'G' || isFunction(stroke, SECOND_KEY)) return this.giveUp();
    this.askedToGiveUpAtMs = -Infinity;
    const direction = directionOf(stroke);
    if (direction && !this.overshootsFlag(direction)) yield* this.step(direction);
    else if (capitalOf(stroke) === ' ' || isFunction(stroke, CHOICE_KEY)) this.peek();
  }

  /** A flag stands at a corner, so one press too many in the same direction must not end the next look. */
  private overshootsFlag(direction: Direction): boolean {
    const { legs, legBumps } = this.walker;
    return (
      !this.isMasked &&
      this.display.shows('flag') &&
      direction === legs[legBumps.length - 1]?.straights.at(-1)?.direction
    );
  }

  private giveUp(): void {
    if (this.asksToGiveUp) this.wasGivenUp = this.nowMs >= this.askedToGiveUpAtMs + CONFIRMING_MS.from;
    else this.askedToGiveUpAtMs = this.nowMs;
    this.scene.device.guide.say(this.scene.words.spoken.sure);
  }

  /** During a look, the key only has the way read out again. */
  private peek(): void {
    const { game, walker, display, scene } = this;
    if (!this.isMasked) return this.showLeg();
    if (!this.mayPeek || display.shows('peek')) return;
    display.endsAtMs.peek = this.nowMs + PEEK_MS;
    if (game.rules.peekCosts === 'time') return this.stopwatch.add(PEEK_COST_MS);
    walker.bumps++;
    const ahead = straightsOf(shortestRoute(game.maze, walker.spot, walker.leg?.flag));
    scene.device.guide.say(describeWay(ahead.slice(0, PEEK_STRAIGHTS), scene.words));
  }

  private *step(direction: Direction): Task {
    const { walker, display, scene } = this;
    const { beeper } = scene.device;
    const [leg, from] = [walker.leg as Leg, walker.spot];
    const wasOnTrail = isPassage(walker.trail, stepFrom(from, direction));
    const result = walker.step(direction);
    this.isMasked = true;
    this.repeatsCount = result === 'moved' && this.game.rules.tellsWalls;
    if (result === 'bump') return this.hitWall({ from, direction });
    if (result === 'lost') return yield* this.loseLeg(leg, { from, direction });
    this.moves++;
    this.pace[walker.spot.x] ??= this.stopwatch.tenths;
    if (result === 'flag' && walker.leg) {
      Object.assign(display.endsAtMs, { alarm: 0, flag: this.nowMs + FLAG_MS });
      beeper.play(SOUNDS.flag);
      return this.showLeg(`${scene.words.spoken.flag} `);
    }
    display.wallJustHit = undefined;
    display.restartBlinking(wasOnTrail);
    if (!display.shows('alarm')) beeper.play(SOUNDS.step);
    this.saySpot();
  }

  private hitWall(bump: Bump): void {
    const { display, scene } = this;
    const { spoken, sides } = scene.words;
    this.wallsHit.push((display.wallJustHit = bump));
    this.saySpot(`${spoken.wall(sides[bump.direction])} `);
    if (display.shows('alarm')) return;
    display.endsAtMs.alarm = this.nowMs + durationMs(SOUNDS.alarm);
    scene.device.beeper.play(SOUNDS.alarm);
  }

  /** The clock stands while the way shows, and keys that were meant for the leg do nothing. */
  private *loseLeg(leg: Leg, bump: Bump): Task {
    const { scene, game, walker, display, stopwatch, moves } = this;
    const { spoken, sides } = scene.words;
    const [sinceMs, seconds] = [this.nowMs, stopwatch.wholeSeconds];
    this.wallsHit.push(bump);
    this.isMasked = false;
    this.note();
    scene.device.beeper.play(SOUNDS.lostLeg);
    scene.device.guide.say(`${spoken.wall(sides[bump.direction])} ${spoken.lost}`);
    const draw = (): void => {
      scene.view = {
        scene: 'lost',
        game,
        seconds,
        moves,
        legs: walker.legBumps,
        bumps: game.rules.losingBump,
      };
      scene.offer(scene.words.hints.lost);
      display.drawLost(leg, bump);
    };
    yield* scene.show({ ms: LOST_LEG_MS, draw });
    stopwatch.add(sinceMs - this.nowMs);
    if (walker.leg) this.showLeg();
  }

  private draw(leg: Leg): void {
    const { scene, game, walker, moves, isMasked, mayPeek } = this;
    const { hints, keys } = scene.words;
    const seconds = this.stopwatch.wholeSeconds;
    scene.view = {
      scene: isMasked ? 'walk' : 'look',
      game,
      seconds,
      moves,
      legs: walker.legBumps,
      bumps: walker.bumps,
    };
    const peek = mayPeek ? keys.peek : '';
    if (this.asksToGiveUp) scene.offer(hints.sure, peek, keys.sure);
    else scene.offer(this.hint(), peek, keys.giveUp);
    this.display.draw(leg, isMasked);
  }

  private hint(): string {
    const { hints } = this.scene.words;
    if (!this.isMasked) return hints.lookAtLeg;
    if (!this.walker.canAffordBump) return hints.lastBump;
    return { time: hints.walkOrPeek, bump: hints.walkLeg, none: hints.walk }[
      this.game.rules.peekCosts ?? 'none'
    ];
  }
}
