/** For a kiosk's attract loop: types one of the samples, word by word. */
import type { Machine } from '../../machine/machine.ts';
import { pressesForText } from '../../machine/typing.ts';
import { translated } from '../../programs/turtle/language/spelling.ts';
import { TURTLE_SAMPLES } from '../../programs/turtle/samples.ts';
import { readScript } from '../../programs/turtle/script.ts';
import type { Performance } from '../app.ts';
import { TURTLE, type Studio } from './studio.ts';
import { turtleWords } from './words.ts';

/** While a procedure is typed, the floor stays empty. */
const PROMPT_SAMPLES = TURTLE_SAMPLES.filter(({ source }) => !/^TO /m.test(source));
const WORD_MS = 300;
const LOOK_MS = 5000;

export function* demonstrate({ turtle }: Studio, machine: Machine): Performance {
  const { random, keypad } = machine.device;
  const source = translated(turtleWords(), random.pick(PROMPT_SAMPLES).source);
  const [floor, start, ...commands] = readScript(source).lines.map(({ text }) => text);
  turtle.cue(`${floor}\n${start}\n`);
  machine.open(TURTLE);
  for (const line of commands) {
    for (const word of line.match(/\S+ ?/g) ?? []) {
      keypad.paste(pressesForText(word));
      machine.advance(0);
      yield WORD_MS;
    }
    machine.tap({ key: 'ENTER' });
    do yield WORD_MS;
    while (turtle.runner.stroll.station);
  }
  yield LOOK_MS;
}
