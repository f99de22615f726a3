/** Labyrinth: see a maze for a moment, then walk it blind. */
import type { Device, Program } from '../../machine/device.ts';
import type { Task } from '../../machine/task.ts';
import type { Score } from './best-times.ts';
import { awaitDaily, awaitDuel, chooseLevel } from './cards.ts';
import { FIRST_DAY, isFurther } from './daily.ts';
import type { Duel } from './duel.ts';
import { Finale } from './finale.ts';
import {
  dailyGame,
  duelGame,
  levelGame,
  levelPlace,
  patternGame,
  placeOf,
  type Game,
  type Place,
} from './game.ts';
import { LEVELS } from './ladder.ts';
import { look } from './look.ts';
import { MODES } from './modes.ts';
import { Records } from './records.ts';
import { Leave, Scene } from './scene.ts';
import { STEERING_REPEAT } from './steering.ts';
import type { View } from './view.ts';
import { Walk, type WalkNote } from './walk.ts';

export class Labyrinth implements Program {
  readonly records: Records;
  /** What the place `duel` plays. The host sets it from a link. */
  duel: Duel | undefined;
  private readonly scene: Scene;

  constructor(private readonly device: Device) {
    this.records = new Records(device);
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
    let place = wanted ?? this.defaultPlace;
    let isRematch = false;
    this.device.keypad.repeat = STEERING_REPEAT;
    do {
      try {
        const game: Game = yield* this.gameAt(place, isRematch);
        place = yield* this.round(game);
        isRematch = place === placeOf(game, this.device.clock.day);
      } catch (error) {
        if (!(error instanceof Leave)) throw error;
        [place, isRematch] = [error.to, false];
      }
    } while (place !== 'home');
  }

  /** Waits at the place's card, if it has one. */
  private *gameAt(place: string, isRematch: boolean): Task<Game> {
    const { scene, records, duel } = this;
    const { random, clock, guide } = this.device;
    const level = LEVELS.find((level) => levelPlace(level) === place);
    const day = FIRST_DAY - 1 + Number(/^daily-([1-9]\d*)$/.exec(place)?.[1]);
    if (level) return levelGame(level);
    if (place === 'classic' || place === 'easy') return patternGame(place, random);
    if (place === 'daily' || day <= clock.day || records.attemptOn(day)) {
      this.enter(place as Place);
      return yield* this.daily(place === 'daily' ? undefined : day, isRematch);
    }
    if (place === 'duel' && duel) {
      this.enter(place);
      if (!isRematch) yield* awaitDuel(scene, duel);
      return duelGame(duel);
    }
    this.enter('start');
    if (!['start', 'result', 'duel'].includes(place))
      guide.notice = { tone: 'error', text: scene.words.noSuchGame(place.slice(0, 20)) };
    return levelGame(yield* chooseLevel(scene, records));
  }

  /** No attempt that counts begins unasked. Where strangers take turns, none counts. */
  private *daily(wanted: number | undefined, isRematch: boolean): Task<Game> {
    const { scene, records } = this;
    const { clock, settings } = this.device;
    if (settings.arcade) return dailyGame(clock.day, MODES.arcade);
    const counts = (day: number): boolean => {
      const attempt = records.attemptOn(day);
      return attempt ? !!attempt.rest : day === clock.day;
    };
    let day = wanted ?? records.dueDay;
    if (!isRematch || counts(day)) day = yield* awaitDaily(scene, records, wanted);
    return dailyGame(day, counts(day) ? MODES.daily : MODES.practice);
  }

  private *round(game: Game): Task<Place | 'home'> {
    const { scene, records } = this;
    const { clock, settings, guide } = this.device;
    const { mode, day = 0 } = game;
    const begun = mode.counts ? records.attemptOn(day) : undefined;
    const wallMs = begun?.wallMs ?? Math.floor(clock.wallMs);
    const resumes = begun && (begun.resumes ?? 0) + 1;
    const noteAttempt = (note: WalkNote): void => {
      const [attempt, stored] = [{ day, wallMs, resumes, ...note }, records.attemptOn(day)];
      // Another window has the attempt now, and what it has seen must not be used here.
      if (stored && (stored.wallMs !== wallMs || isFurther(stored, attempt)))
        throw new Leave(placeOf(game, clock.day));
      records.noteAttempt(attempt);
      // After midnight, a reload must still lead to this day.
      guide.place = placeOf(game, clock.day);
    };
    this.enter(placeOf(game, clock.day));
    const firstStep = yield* look(scene, game);
    const run = yield* new Walk(scene, game, begun, mode.counts ? noteAttempt : undefined).toEnd(firstStep);
    const outcome = { ...run, game, wallMs, tenthsToBeat: records.tenthsToBeat(game) };
    if (run.isWon) records.noteWin(outcome);
    // A reload at a level's result should not start its clock again.
    if (game.level) guide.place = 'result';
    const score = settings.arcade ? records.scoreFor(outcome) : undefined;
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
