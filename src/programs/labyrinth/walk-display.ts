/** What the LCD and the loupe show during a walk, and when that next changes by itself. */
import { isBlinkOn, nearestBeatMs, nextBlinkAtMs } from '../../machine/blink.ts';
import { ghostColumn } from './duel.ts';
import type { Game } from './game.ts';
import type { Leg } from './legs.ts';
import { flip, isPassage, open, type Bump, type Spot } from './maze.ts';
import type { Scene } from './scene.ts';
import { dotsOf, type Sight } from './sight.ts';
import type { Stopwatch } from './stopwatch.ts';
import type { Walker } from './walker.ts';

/** A game in legs has no look before its clock starts, so its title stands in for the clock at first. */
const TITLE_SECONDS = 2;

export class WalkDisplay {
  wallJustHit: Bump | undefined;
  /** Until when each of these shows. */
  readonly endsAtMs = { alarm: 0, peek: 0, flag: 0 };
  private blinksSinceMs: number;
  private blinkStartsDark = false;

  constructor(
    private readonly scene: Scene,
    private readonly game: Game,
    private readonly walker: Walker,
    private readonly stopwatch: Stopwatch,
  ) {
    this.blinksSinceMs = this.nowMs;
  }

  get nextChangeAtMs(): number {
    const { startMs, tenths, nextSecondAtMs } = this.stopwatch;
    const ghostStepsAt = this.game.duel?.pace.find((at) => at > tenths) ?? Infinity;
    const changes = [
      nextBlinkAtMs(this.blinksSinceMs, this.nowMs),
      nextSecondAtMs,
      startMs + ghostStepsAt * 100,
    ];
    return Math.min(...[...changes, ...Object.values(this.endsAtMs)].filter((atMs) => atMs > this.nowMs));
  }

  private get nowMs(): number {
    return this.scene.device.clock.nowMs;
  }

  shows(what: keyof WalkDisplay['endsAtMs']): boolean {
    return this.nowMs < this.endsAtMs[what];
  }

  /** A step shows at once if the new dot begins its blinking with the opposite of how it looked. */
  restartBlinking(startsDark: boolean): void {
    this.blinksSinceMs = nearestBeatMs(this.stopwatch.startMs, this.nowMs);
    this.blinkStartsDark = startsDark;
  }

  draw(leg: Leg, isMasked: boolean): void {
    const { scene, game, walker, stopwatch } = this;
    const { maze, duel, rules } = game;
    const enlarged = this.columnsOf(leg, walker.spot);
    const sight: Sight = {
      ...{ passages: maze, trail: walker.trail, player: walker.spot, flag: leg.flag, enlarged },
      unmasked: isMasked && !this.shows('peek') ? undefined : enlarged,
      bumps: this.wallJustHit && [this.wallJustHit],
      ghostColumn: duel && ghostColumn(duel, stopwatch.tenths),
    };
    const dots = dotsOf(sight);
    const isOn = isBlinkOn(this.blinksSinceMs, this.nowMs);
    if (isPassage(dots, walker.spot) !== (isOn === this.blinkStartsDark)) flip(dots, walker.spot);
    // The LCD has no tints, so a flag in the middle of the maze blinks too.
    if (!isOn && leg !== game.legs.at(-1)) flip(dots, leg.flag);

    const seconds = stopwatch.wholeSeconds;
    const showsTitle = !rules.look && !isMasked && seconds < TITLE_SECONDS && leg === game.legs[0];
    if (this.shows('alarm')) scene.draw(sight, `${scene.words.lcd.wall} `, { dots, inverted: true });
    else if (this.shows('flag'))
      scene.draw(sight, `${walker.legBumps.length}/${game.legs.length}`, { dots, emblem: 'flag' });
    else
      scene.draw(sight, showsTitle ? scene.titleOf(game) : `${leadOverGhost(sight)} ${seconds}s`, { dots });
  }

  /** The leg's way alone, and the wall that lost it. */
  drawLost(leg: Leg, bump: Bump): void {
    const { scene, game, walker } = this;
    const passages = new Uint8Array(game.maze.length);
    for (const dot of leg.way) open(passages, dot);
    const enlarged = this.columnsOf(leg, bump.from);
    const sight = { passages, trail: walker.trail, player: bump.from, flag: leg.flag, bumps: [bump] };
    scene.draw({ ...sight, enlarged, unmasked: enlarged }, scene.words.lcd.lost, { emblem: 'lost-leg' });
  }

  /** Those of a leg and of a player who has strayed from it, with the walls on both sides. */
  private columnsOf({ way }: Leg, player: Spot): [number, number] {
    const columns = [...way, player].map(({ x }) => x);
    return [Math.max(0, Math.min(...columns) - 1), Math.min(this.game.maze.length, Math.max(...columns) + 2)];
  }
}

/** In columns, such as `+3`. */
function leadOverGhost({ player, ghostColumn }: Sight): string {
  if (ghostColumn === undefined) return '';
  return `${player.x < ghostColumn ? '-' : '+'}${Math.abs(player.x - ghostColumn)}`;
}
