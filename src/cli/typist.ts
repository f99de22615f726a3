/** Works the keypad for a running BASIC program, from standard input: a line for INPUT, a key for INKEY$. */
import { setTimeout } from 'node:timers/promises';
import type { Device } from '../machine/device.ts';
import type { Press } from '../machine/keypad.ts';
import { pressesForText } from '../machine/typing.ts';
import { withoutAccents } from '../programs/basic/text/characters.ts';
import { LineReader } from './terminal.ts';
import { words } from './words.ts';

/**
 * A program that has looked at the keys this often, over this much of the machine's time, waits for one.
 * A glance, such as to see that ENTER is up again, must not take what was meant for the next INPUT.
 */
const WAITING = { polls: 4, ms: 500 };
/** A menu tests its keys one by one. A tap must come before the first test, or after more tests than any menu has. */
const MOST_MENU_KEYS = 30;
/** How long a pipe may keep INKEY$ waiting. It may be one that nobody ever writes to or closes. */
const PIPE_PATIENCE_MS = 1000;
const ENTER: Press = { key: 'ENTER' };

export class Typist {
  private reader: LineReader | undefined;
  /** The reading of a line that has not come yet. */
  private reading: Promise<void> | undefined;
  private hasInputEnded = false;
  /** What is left of the last line read. */
  private line: Press[] | undefined;
  private polls = 0;
  private pollsSinceText = 0;
  private firstPollMs = 0;

  constructor(private readonly device: Device) {}

  /** Whether it is worth looking in on the program, to see if it waits for a key. */
  get mayGetKeys(): boolean {
    return !this.hasInputEnded && !this.reading;
  }

  private get isProgramWaiting(): boolean {
    return this.polls >= WAITING.polls && this.device.clock.nowMs - this.firstPollMs >= WAITING.ms;
  }

  /** Notes a look at the keys, and taps the next if the program waits for it. An empty line is ENTER. */
  hearPoll(): void {
    if (this.polls++ === 0) this.firstPollMs = this.device.clock.nowMs;
    const isInMenu = this.pollsSinceText > 0 && this.pollsSinceText < MOST_MENU_KEYS;
    this.pollsSinceText++;
    if (!this.line || !this.isProgramWaiting || isInMenu) return;
    this.typeFirstOf(this.line);
  }

  /** Lets go of a tapped key once the program has shown something, so that it counts only once. */
  hearText(): void {
    this.device.keypad.flush();
    this.pollsSinceText = 0;
  }

  /** Reads keys if the program waits for one. If a pipe stays silent, it goes on without until they come. */
  async attend(): Promise<void> {
    if (this.line || !this.mayGetKeys || !this.isProgramWaiting) return;
    const reading = this.read(words().run.keys);
    if (this.reader?.isTerminal) return reading;
    await Promise.race([reading, setTimeout(PIPE_PATIENCE_MS, undefined, { ref: false })]);
  }

  /** Answers an INPUT. Returns false if standard input has ended. */
  async answer(prompt: string): Promise<boolean> {
    if (!this.line) await this.read(prompt);
    if (!this.line) return false;
    this.type([...this.line, ENTER]);
    this.line = undefined;
    return true;
  }

  /** For machine code that does not go on without a key. Returns false if standard input has ended. */
  async pressKey(): Promise<boolean> {
    if (!this.line) await this.read(words().run.keys);
    if (!this.line) return false;
    this.typeFirstOf(this.line);
    return true;
  }

  close(): void {
    this.reader?.close();
  }

  private read(prompt: string): Promise<void> {
    this.reader ??= new LineReader();
    return (this.reading ??= this.reader.read(prompt).then((text) => {
      this.reading = undefined;
      if (text === undefined) this.hasInputEnded = true;
      else this.line = pressesForText(withoutAccents(text));
    }));
  }

  private typeFirstOf(line: Press[]): void {
    this.type([line.shift() ?? ENTER]);
    if (line.length === 0) this.line = undefined;
  }

  private type(presses: Press[]): void {
    this.device.keypad.paste(presses);
    this.polls = 0;
  }
}
