/** The hand game on the LCD. */
import { tone, tune, type Sound } from '../../machine/beeper.ts';
import type { Device, Program } from '../../machine/device.ts';
import { SOLE_DOCUMENT, type Folder } from '../../machine/folder.ts';
import { CELL_COLUMNS, FULL_COLUMN, LCD_COLUMNS } from '../../machine/lcd.ts';
import { picture } from '../../machine/pictures.ts';
import { capitalOf, isFunction, yesOrNo, type Stroke } from '../../machine/strokes.ts';
import { sleep, strokeBy, type Task } from '../../machine/task.ts';
import { FIVE_MOVES, Match, MOVES, ROCK, THREE_MOVES, type Move, type Round, type Winner } from './rules.ts';
import { describeRound, formatPoints } from './wording.ts';
import { wordsIn, type HandGameWords } from './words.ts';

const VARIANT_KEY = 5;
const POINTS_CELL = 21;
/** The two hands face each other at the left of the LCD, and the words stand beside them. */
const HANDS_COLUMNS = 32;
const SHAKES = 3;
const HALF_SHAKE_MS = 120;
const MOVES_MS = 1300;
const WINNER_MS = 1700;
const TOTALS_MS = 1800;
const THUMP = [tone(120, 14)];
const JINGLES: Record<Winner, Sound> = {
  you: tune([29, 90], [23, 90], [15, 200]),
  computer: tune([50, 120], [70, 260]),
  tie: tune([38, 90], [38, 90]),
};

export const SETTINGS_FOLDER = 'handGame';
export interface HandGameSettings {
  readonly withSpock: boolean;
}

/** What the hands are doing. Fists are raised and lowered in turn while they shake. */
export type Phase = 'waiting' | 'raised' | 'lowered' | 'shown' | 'over';

export class RockPaperScissors implements Program {
  match: Match;
  phase: Phase = 'waiting';
  private readonly settings: Folder<HandGameSettings>;

  constructor(private readonly device: Device) {
    this.settings = device.workspace.folder(SETTINGS_FOLDER);
    this.match = new Match(device.random, false);
  }

  private get words(): HandGameWords {
    return wordsIn(this.device.settings.language);
  }

  *run(): Task {
    for (let early: Stroke | 'no' | undefined; early !== 'no'; early = yield* this.askAgain()) {
      this.match = new Match(this.device.random, this.settings.get()?.withSpock ?? false);
      while (!this.match.isOver) early = yield* this.playRound(yield* this.askMove(early));
    }
  }

  /** Lizard and Spock may join or leave at every moment. */
  private *strokeBy(untilMs: number): Task<Stroke | undefined> {
    const stroke = yield* strokeBy(untilMs);
    if (!isFunction(stroke, VARIANT_KEY)) return stroke;
    this.match.withSpock = !this.match.withSpock;
    this.settings.amend(SOLE_DOCUMENT, { withSpock: this.match.withSpock });
    return stroke;
  }

  private *askMove(early: Stroke | undefined): Task<Move> {
    const { match } = this;
    const { lcd, guide } = this.device;
    this.phase = 'waiting';
    guide.spoken = guide.loupe = undefined;
    for (let stroke = early; ; stroke = yield* this.strokeBy(Infinity)) {
      const move = this.moveOf(stroke);
      const keys = match.moves.map((move) => MOVES[move].key);
      const isRefused = move === undefined && stroke?.kind === 'char';
      guide.notice = isRefused ? { tone: 'error', text: this.words.notAMove(keys.join(', ')) } : undefined;
      if (move !== undefined) return move;
      this.offerMoves();
      const question = `${this.words.lcd.round} ${match.round}: ${keys.join('/')}?`;
      lcd.show(question.padEnd(POINTS_CELL) + formatPoints(match.points));
    }
  }

  private label(labels: readonly string[]): void {
    const { guide, keypad } = this.device;
    const variant = this.words.keys.variant((this.match.withSpock ? THREE_MOVES : FIVE_MOVES).length);
    keypad.bank = 0;
    guide.labels = [[...Array.from({ length: VARIANT_KEY }, (_, index) => labels[index] ?? ''), variant]];
  }

  private offerMoves(): void {
    const { match, words } = this;
    const { guide } = this.device;
    this.label(match.moves.map((move) => this.nameOf(move)));
    guide.hint = match.moves.map((move) => `[${MOVES[move].key}] ${words.names[move]}`).join(' · ');
  }

  private moveOf(stroke: Stroke | undefined): Move | undefined {
    return stroke?.kind === 'function'
      ? this.match.moves[stroke.index]
      : this.match.moveFor(capitalOf(stroke));
  }

  private nameOf(move: Move): string {
    return this.words.names[move].toUpperCase();
  }

  /** Returns a key for the next round, if one cut the result short. */
  private *playRound(move: Move): Task<Stroke | undefined> {
    const { guide, beeper } = this.device;
    yield* this.shakeFists();
    const round = this.match.play(move);
    this.phase = 'shown';
    guide.say(describeRound(round, this.words, (move) => this.words.names[move]));
    beeper.play(JINGLES[round.winner]);
    const moves = (): string => `${this.nameOf(round.yours)} - ${this.nameOf(round.computers)}`;
    const winner = (): string => `${this.words.lcd.winners[round.winner]} ${formatPoints(round.points)}`;
    return (yield* this.reveal(round, moves, MOVES_MS)) ?? (yield* this.reveal(round, winner, WINNER_MS));
  }

  private *shakeFists(): Task {
    for (let shake = 1; shake <= SHAKES; shake++) {
      for (const phase of ['raised', 'lowered'] as const) {
        this.phase = phase;
        this.showHands(ROCK, ROCK, '. '.repeat(shake).trim());
        if (phase === 'lowered') this.device.beeper.play(THUMP);
        yield* sleep(this.device.clock, HALF_SHAKE_MS);
      }
    }
  }

  private *reveal(round: Round, caption: () => string, ms: number): Task<Stroke | undefined> {
    const { clock } = this.device;
    const sinceMs = clock.nowMs;
    while (clock.nowMs < sinceMs + ms) {
      this.offerMoves();
      this.showHands(round.yours, round.computers, caption());
      const stroke = yield* this.strokeBy(sinceMs + ms);
      const move = this.moveOf(stroke);
      // A key that arrives at the very start was pressed while the fists were still shaking.
      const isDoubleTap = move === round.yours && stroke?.origin === 'press' && clock.nowMs === sinceMs;
      if (move !== undefined && !isDoubleTap && !this.match.isOver) return stroke;
    }
    return undefined;
  }

  private showHands(yours: Move, computers: Move, caption: string): void {
    const { lcd, guide } = this.device;
    const lift = this.phase === 'raised' ? 1 : 0;
    const hand = (move: Move): Uint8Array =>
      picture(MOVES[move].name).map((column) => (column >> lift) & FULL_COLUMN);
    const mirrored = hand(computers).reverse();
    lcd.clear();
    lcd.print((HANDS_COLUMNS + 4 + LCD_COLUMNS - caption.length * CELL_COLUMNS) / 2, caption);
    lcd.draw(0, hand(yours));
    lcd.draw(HANDS_COLUMNS - mirrored.length, mirrored);
    guide.loupe = { from: 0, to: HANDS_COLUMNS, tints: [] };
  }

  /** Shows the totals, and then the question. A move says yes, and is the first of the next match. */
  private *askAgain(): Task<Stroke | 'no' | undefined> {
    const { lcd, guide, clock } = this.device;
    const { points } = this.match;
    const askAtMs = clock.nowMs + TOTALS_MS;
    this.phase = 'over';
    guide.loupe = undefined;
    guide.say(`${this.words.totals(points.you, points.computer)}. ${this.words.lcd.again}`);
    for (;;) {
      const { words } = this;
      const isAsking = clock.nowMs >= askAtMs;
      this.offerMoves();
      guide.hint = words.hints.again;
      lcd.show(
        isAsking
          ? words.lcd.again.padEnd(POINTS_CELL) + formatPoints(points)
          : words.lcd.totals(points.you, points.computer),
      );
      const stroke = yield* this.strokeBy(isAsking ? Infinity : askAtMs);
      if (this.moveOf(stroke) !== undefined) return stroke;
      const wantsMore = yesOrNo(stroke, this.device.settings.language);
      if (wantsMore !== undefined) return wantsMore ? undefined : 'no';
    }
  }
}
