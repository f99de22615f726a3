/** Labyrinth: see a maze for a moment, then walk it blind. */
import type { Device, Program } from '../../machine/device.ts';
import type { Task } from '../../machine/task.ts';
import type { Score } from './best-times.ts';
import { awaitDaily, awaitDuel, chooseLevel } from './cards.ts';
import { dailyGame, duelGame, levelGame, levelPlace, patternGame, placeOf, PLACES } from './game.ts';
import type { Game, Place } from './game.ts';
import type { Duel } from './duel.ts';
import { Finale } from './finale.ts';
import { LEVELS } from './ladder.ts';
import { look } from './look.ts';
import { Records } from './records.ts';
import { Leave, Scene } from './scene.ts';
import { STEERING_REPEAT } from './steering.ts';
import type { View } from './view.ts';
import { Walk } from './walk.ts';

export class Labyrinth implements Program {
  readonly records: Records;
  /** What the place `duel` plays. The host sets it from a link. */
  duel: Duel | undefined;
  /** The last finished run, for a friend to race. A Daily does not count, since a duel would show its maze. */
  lastRun: Duel | undefined;
  private readonly scene: Scene;

  constructor(private readonly device: Device) {
    this.records = new Records(device.workspace);
    this.scene = new Scene(device);
  }

  get view(): View {
    return this.scene.view;
  }

  get scores(): readonly Score[] {
    return this.records.scores;
  }

  set scores(scores: readonly Score[]) {
    this.records.scores = scores;
  }

  private get defaultPlace(): Place {
    return this.device.settings.arcade ? 'easy' : 'classic';
  }

  *run(wanted?: string): Task {
    let place: Place | 'home' = PLACES.find((place) => place === wanted) ?? this.defaultPlace;
    let isRematch = false;
    this.device.keypad.repeat = STEERING_REPEAT;
    while (place !== 'home') {
      try {
        const game: Game = yield* this.gameAt(place, isRematch);
        place = yield* this.round(game);
        isRematch = place === placeOf(game.heading);
      } catch (error) {
        if (!(error instanceof Leave)) throw error;
        [place, isRematch] = [error.to, false];
      }
    }
  }

  /** Waits at the place's card, if it has one. */
  private *gameAt(place: Place, isRematch: boolean): Task<Game> {
    const { scene, records, duel } = this;
    this.enter(place);
    if (place === 'classic' || place === 'easy') return patternGame(place, this.device.random);
    if (place === 'daily') return yield* this.todaysGame(isRematch);
    if (place === 'duel') {
      if (!duel) throw new Leave('start');
      if (!isRematch) yield* awaitDuel(scene, duel);
      return duelGame(duel);
    }
    const level = LEVELS.find((level) => levelPlace(level) === place);
    return levelGame(level ?? (yield* chooseLevel(scene, records)));
  }

  /** No attempt that counts begins unasked. Where strangers take turns, none counts. */
  private *todaysGame(isRematch: boolean): Task<Game> {
    const { clock, settings } = this.device;
    if (settings.arcade) return dailyGame(clock.day, false);
    const isUnplayed = (): boolean => !this.records.attempts.some(({ day }) => day === clock.day);
    if (!isRematch || isUnplayed()) yield* awaitDaily(this.scene, this.records);
    return dailyGame(clock.day, isUnplayed());
  }

  private *round(game: Game): Task<Place | 'home'> {
    const { scene, records } = this;
    const { heading, maze, duel } = game;
    const wallMs = Math.floor(this.device.clock.wallMs);
    this.enter(placeOf(heading));
    records.noteStart(game, wallMs);
    const firstStep = yield* look(scene, game);
    const run = yield* new Walk(scene, game).toEnd(firstStep);
    const outcome = { ...run, game, wallMs, tenthsToBeat: records.tenthsToBeat(game, wallMs) };
    if (run.solved) records.noteFinish(outcome);
    if (run.solved && heading.kind !== 'daily') {
      const level = heading.kind === 'level' ? heading.level : duel?.level;
      this.lastRun = { maze, tenths: run.tenths, pace: run.pace, level };
    }
    const score = this.device.settings.arcade ? records.scoreFor(outcome) : undefined;
    return yield* new Finale(scene, outcome, score && ((initials) => records.sign(score, initials))).play();
  }

  private enter(place: Place): void {
    const { guide } = this.device;
    guide.reset();
    guide.arrowsSuffice = true;
    guide.place = place === this.defaultPlace ? undefined : place;
    this.scene.place = place;
  }
}
