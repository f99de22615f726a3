/** The walk through the hidden maze, against the clock. */
import { BEEP_GAP_MS, durationMs, tone } from '../../machine/beeper.ts';
import { isBlinkOn, nearestBeatMs, nextBlinkAtMs } from '../../machine/blink.ts';
import { capitalOf, isFunction, type Stroke } from '../../machine/strokes.ts';
import type { Task } from '../../machine/task.ts';
import type { Game } from './game.ts';
import { ghostColumn } from './duel.ts';
import { DIRECTIONS, flip, isGoal, isPassage, open, START, stepFrom } from './maze.ts';
import type { Bump, Direction, Maze } from './maze.ts';
import { CHOICE_KEY, SECOND_KEY, type Scene } from './scene.ts';
import { dotsOf, type Sight } from './sight.ts';
import { directionOf } from './steering.ts';
import type { FinishedWalk } from './view.ts';

const CLICK = [tone(30, 10)];
/** Three beeps of 0.1 s at the original's pitch. */
const ALARM = [tone(10, 337, BEEP_GAP_MS), tone(10, 337, BEEP_GAP_MS), tone(10, 337)];
const PEEK_MS = 1000;
const PEEK_COST_MS = 5000;

export class Walk {
  private readonly trail: Maze;
  private readonly bumps: Bump[] = [];
  private readonly pace = [0];
  private spot = START;
  private moves = 0;
  private peeks = 0;
  private wallJustHit: Bump | undefined;
  /** Giving up takes two presses in a row, since its key lies next to PEEK. */
  private givingUp: 'no' | 'asked' | 'yes' = 'no';
  private startMs: number;
  private blinksSinceMs: number;
  /** A step shows at once: the new dot begins its blinking with the opposite of how it looked. */
  private blinkStartsDark = false;
  private alarmEndsAtMs = 0;
  private peekEndsAtMs = 0;
  /** A key that has met a wall, or was down before the start, must be pressed afresh. */
  private repeatsCount = false;

  constructor(
    private readonly scene: Scene,
    private readonly game: Game,
  ) {
    this.trail = new Uint8Array(game.maze.length);
    open(this.trail, START);
    this.startMs = this.blinksSinceMs = this.nowMs;
  }

  private get nowMs(): number {
    return this.scene.device.clock.nowMs;
  }

  private get tenths(): number {
    return Math.round((this.nowMs - this.startMs) / 100);
  }

  private get wholeSeconds(): number {
    return Math.floor((this.nowMs - this.startMs) / 1000 + 1e-6);
  }

  *toEnd(firstStep: Direction | undefined): Task<FinishedWalk> {
    this.describeSpot();
    if (firstStep) this.step(firstStep);
    while (!isGoal(this.game.maze, this.spot) && this.givingUp !== 'yes') {
      this.draw();
      const stroke = yield* this.scene.strokeBy(this.nextChangeAtMs());
      if (stroke) this.obey(stroke);
    }
    const { tenths, moves, peeks, bumps, trail, pace } = this;
    return { solved: this.givingUp !== 'yes', tenths, moves, peeks, bumps, trail, pace, end: this.spot };
  }

  private obey(stroke: Stroke): void {
    if (stroke.origin === 'repeat' && !this.repeatsCount) return;
    if (capitalOf(stroke) === 'G' || isFunction(stroke, SECOND_KEY)) return this.giveUp();
    this.givingUp = 'no';
    const direction = directionOf(stroke);
    if (direction) this.step(direction);
    else if (capitalOf(stroke) === ' ' || isFunction(stroke, CHOICE_KEY)) this.peek();
  }

  private giveUp(): void {
    this.givingUp = this.givingUp === 'no' ? 'asked' : 'yes';
    this.scene.device.guide.say(this.scene.words.spoken.sure);
  }

  private peek(): void {
    if (!this.game.mayPeek || this.nowMs < this.peekEndsAtMs) return;
    this.peeks++;
    this.peekEndsAtMs = this.nowMs + PEEK_MS;
    this.startMs -= PEEK_COST_MS;
  }

  private step(direction: Direction): void {
    this.repeatsCount = isPassage(this.game.maze, stepFrom(this.spot, direction));
    if (this.repeatsCount) this.move(direction);
    else this.hitWall(direction);
  }

  private move(direction: Direction): void {
    this.spot = stepFrom(this.spot, direction);
    this.moves++;
    this.blinksSinceMs = nearestBeatMs(this.startMs, this.nowMs);
    this.wallJustHit = undefined;
    this.blinkStartsDark = isPassage(this.trail, this.spot);
    this.pace[this.spot.x] ??= this.tenths;
    open(this.trail, this.spot);
    if (this.nowMs >= this.alarmEndsAtMs) this.scene.device.beeper.play(CLICK);
    this.describeSpot();
  }

  private hitWall(direction: Direction): void {
    const { words, device } = this.scene;
    this.wallJustHit = { from: this.spot, direction };
    this.bumps.push(this.wallJustHit);
    this.describeSpot(`${words.spoken.wall(words.sides[direction])} `);
    if (this.nowMs < this.alarmEndsAtMs) return;
    this.alarmEndsAtMs = this.nowMs + durationMs(ALARM);
    device.beeper.play(ALARM);
  }

  private describeSpot(prefix = ''): void {
    const { words, device } = this.scene;
    const walls = DIRECTIONS.filter((side) => !isPassage(this.game.maze, stepFrom(this.spot, side)));
    device.guide.say(
      prefix + words.spoken.spot(this.spot.x, this.spot.y, walls.map((side) => words.sides[side]).join(', ')),
    );
  }

  private sight(): Sight {
    const { maze, duel } = this.game;
    return {
      passages: maze,
      masked: this.nowMs < this.peekEndsAtMs ? 0 : maze.length,
      trail: this.trail,
      player: this.spot,
      bumps: this.wallJustHit ? [this.wallJustHit] : [],
      ghostColumn: duel && ghostColumn(duel, this.tenths),
    };
  }

  private draw(): void {
    const { scene, game, wholeSeconds: seconds } = this;
    const { hints, keys, lcd } = scene.words;
    const sight = this.sight();
    scene.view = {
      scene: 'walk',
      heading: game.heading,
      seconds,
      moves: this.moves,
      bumps: this.bumps.length,
    };

    const peek = game.mayPeek ? keys.peek : '';
    if (this.givingUp === 'asked') scene.offer(hints.sure, peek, keys.sure);
    else scene.offer(game.mayPeek ? hints.walkOrPeek : hints.walk, peek, keys.giveUp);

    const dots = dotsOf(sight);
    const isDark = isBlinkOn(this.blinksSinceMs, this.nowMs) === this.blinkStartsDark;
    if (isPassage(dots, this.spot) !== isDark) flip(dots, this.spot);
    if (this.nowMs < this.alarmEndsAtMs) scene.draw(sight, `${lcd.wall} `, { dots, inverted: true });
    else scene.draw(sight, `${leadOverGhost(sight)} ${seconds}s`, { dots });
  }

  private nextChangeAtMs(): number {
    const ghostStepsAt = this.game.duel?.pace.find((tenths) => tenths > this.tenths) ?? Infinity;
    const changes = [
      nextBlinkAtMs(this.blinksSinceMs, this.nowMs),
      this.startMs + (this.wholeSeconds + 1) * 1000,
      this.startMs + ghostStepsAt * 100,
      this.alarmEndsAtMs,
      this.peekEndsAtMs,
    ];
    return Math.min(...changes.filter((atMs) => atMs > this.nowMs));
  }
}

/** In columns, such as `+3`. */
function leadOverGhost({ player, ghostColumn }: Sight): string {
  if (ghostColumn === undefined) return '';
  return `${player.x < ghostColumn ? '-' : '+'}${Math.abs(player.x - ghostColumn)}`;
}
