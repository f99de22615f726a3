/** Runs a learner's program on a machine of its own, works the keys for it, and notes what it does. */
import { Device } from '../../machine/device.ts';
import { keyNamed } from '../../machine/keys.ts';
import { Machine } from '../../machine/machine.ts';
import type { Paper } from '../../machine/paper.ts';
import type { Slices } from '../../machine/slices.ts';
import { pressesForText } from '../../machine/typing.ts';
import { Basic, type Status } from '../basic/basic.ts';

/** In the machine's time. A program that runs longer is taken to run for ever. */
const PATIENCE_MS = 90_000;
const SEED = 1500;
const SLICE_MS = 250;
/** Keys are pressed in turn, again and again. A program has to wait for the first. */
const KEY_GAP_MS = 1500;
const KEY_HELD_MS = 500;
const MOST_TEXTS = 80;

export interface Inputs {
  /** Lines that are entered before RUN. */
  readonly given?: readonly string[];
  /** The answers to INPUT. */
  readonly typed?: readonly string[];
  readonly keys?: readonly string[];
}

export interface Doings {
  /** The LCD's text after each PRINT and PAUSE. */
  readonly texts: readonly string[];
  readonly beeps: number;
  /** The LCD's columns, whenever it was looked at. */
  readonly pictures: readonly (readonly number[])[];
  readonly paper: Paper;
  /** How many of the answers it asked for. */
  readonly asked: number;
  readonly end: Status;
}

export type TrialRun = (inputs: Inputs) => Slices<Doings>;

/** All runs of one program share a machine, since building one and compiling take longer than a run. */
export function trialRunsOf(image: Uint8Array): TrialRun {
  const device = new Device(SEED);
  const basic = new Basic(device, () => undefined);
  const machine = new Machine(device, { basic });
  basic.load(image);
  return (inputs) => run(machine, basic, inputs);
}

function* run(machine: Machine, basic: Basic, { given = [], typed = [], keys = [] }: Inputs): Slices<Doings> {
  const { lcd, keypad, beeper, clock, paper } = machine.device;
  const [texts, pictures]: [string[], number[][]] = [[], []];
  let [beeps, asked, pressed] = [0, 0, 0];
  const enter = (line: string): void => keypad.paste(pressesForText(`${line}\n`));
  basic.debugger.abandon();
  basic.clearVariables();
  paper.tearOff();
  machine.open('basic');
  given.forEach(enter);
  machine.advance(given.length * KEY_GAP_MS);
  basic.onText = (text) => texts.push(text.trim());
  beeper.onSound = (sound) => (beeps += sound.length);
  // A picture that a program draws just before it ends is wiped by the prompt.
  basic.onDots = () => pictures.splice(MOST_TEXTS, 1, [...lcd.columns]);
  basic.debugger.start();
  machine.nudge();
  const startMs = clock.nowMs;
  while (clock.nowMs - startMs < PATIENCE_MS && texts.length < MOST_TEXTS) {
    yield;
    machine.advance(SLICE_MS);
    const { state } = basic.status;
    const key = keys[pressed % keys.length];
    if (keypad.waiting > 0) continue;
    if (state === 'waiting for ENTER') machine.tap({ key: 'ENTER' });
    else if (state === 'asking' && asked < typed.length) enter(typed[asked++] ?? '');
    else if (state !== 'running') break;
    else if (key && clock.nowMs - startMs > (pressed + 1) * KEY_GAP_MS) {
      const { name } = keyNamed(key);
      machine.keyDown({ key: name });
      machine.advance(KEY_HELD_MS);
      machine.keyUp(name);
      pressed++;
    }
  }
  return { texts, beeps, pictures, paper, asked, end: basic.status };
}
