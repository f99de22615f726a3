/** The turtle in a terminal: results on standard output, errors on standard error. */
import { unwrapText } from '../formats/text.ts';
import { freshSeed } from '../host-defaults.ts';
import { Refusal, inLanguage } from '../machine/phrase.ts';
import { Dialogue, type Output } from '../programs/turtle/dialogue.ts';
import { floorLines } from '../programs/turtle/drawing.ts';
import { COMMAND_NAMES } from '../programs/turtle/language/commands.ts';
import { hasFloorLine } from '../programs/turtle/language/opening.ts';
import { PassageReader, type Ask } from '../programs/turtle/language/reader.ts';
import { isBlank } from '../programs/turtle/language/scanner.ts';
import { usageIn } from '../programs/turtle/language/spelling.ts';
import type { ScriptLine } from '../programs/turtle/language/syntax.ts';
import { scriptOf } from '../programs/turtle/script.ts';
import { Sketchbook } from '../programs/turtle/sketchbook.ts';
import { wordsIn, type TurtleWords } from '../programs/turtle/words.ts';
import { LineReader, LineWriter, STANDARD_INPUT, statsOf } from './terminal.ts';
import type { ClassOptions } from './turtle-class.ts';
import { WholeInput } from './turtle-input.ts';

const REMARKS_PER_FLUSH = 5000;
/** A text that matches may be a hand-in, so the course is loaded to check it. */
const HAND_IN_SIGN = /worksheet *:|#v\d+\./i;
const USAGE_COLUMNS = 24;

/** Answers a question with a line, or with undefined at the end of input. */
type Answers = (ask: Ask) => ScriptLine | undefined | Promise<ScriptLine | undefined>;

/** Draws one program, or checks hand-ins. */
export async function runTurtle(paths: readonly string[], options: ClassOptions): Promise<void> {
  const [path = STANDARD_INPUT] = paths;
  const words = wordsIn(options.lang);
  try {
    if (options.csv || paths.length > 1 || statsOf(path).isDirectory())
      await (await import('./turtle-class.ts')).checkFiles(paths.length > 0 ? paths : [path], options);
    else if (path === STANDARD_INPUT && process.stdin.isTTY) await talkAtTerminal(words);
    else await runWhole(path, options);
  } catch (error) {
    throw error instanceof Refusal ? new Error(inLanguage(error.phrase, options.lang)) : error;
  }
}

async function talkAtTerminal(words: TurtleWords): Promise<void> {
  const input = new LineReader();
  let number = 0;
  const answers: Answers = async ({ question }) => {
    const text = await input.read(words.prompts[question]);
    return text === undefined ? undefined : { text: unwrapText(text), number: ++number };
  };
  await converse(answers, words, new PassageReader(false)).finally(() => input.close());
}

/** A pipe is answered line by line, as each arrives. */
async function runWhole(path: string, options: ClassOptions): Promise<void> {
  const input = new WholeInput(path);
  try {
    const head: ScriptLine[] = [];
    let text = '';
    for (;;) {
      const line = input.next() ?? (await input.readOn());
      if (!line) break;
      text += `${line.text}\n`;
      if (!isBlank(line.text)) head.push(line);
      if (hasFloorLine(line.text)) break;
    }
    const { lines, hasFloor } = scriptOf(head);
    if (!hasFloor && HAND_IN_SIGN.test(text)) {
      const { handInsIn, writeTable } = await import('./turtle-class.ts');
      return writeTable(handInsIn(text), options);
    }
    if (head.length === 0) {
      new LineWriter(process.stderr).write(wordsIn(options.lang).needsFloor);
      return;
    }
    const held = lines.values();
    await converse(
      () => held.next().value ?? input.next() ?? input.readOn(),
      wordsIn(options.lang),
      new PassageReader(true),
    );
  } finally {
    await input.close();
  }
}

async function converse(answers: Answers, words: TurtleWords, reader: PassageReader): Promise<void> {
  const talk = new Dialogue(Object.assign(new Sketchbook(), { newSeed: freshSeed }), reader).talk();
  const [results, errors] = [new LineWriter(process.stdout), new LineWriter(process.stderr)];
  let remarks = 0;
  for (let reply: ScriptLine | undefined, next = talk.next(); !next.done; next = talk.next(reply)) {
    const remark = next.value;
    if (++remarks % REMARKS_PER_FLUSH === 0) await Promise.all([results.flush(), errors.flush()]);
    if (remark.kind === 'ask') {
      const answer = answers(remark);
      reply = answer instanceof Promise ? await answer : answer;
    } else if ('complaint' in remark) {
      errors.write(`${words.line} ${remark.complaint.at.line.number}: ${remark.complaint.describe(words)}`);
      if (remark.kind === 'mishap' || !reader.isWhole) continue;
      process.exitCode = 1;
      return;
    } else if (remark.kind !== 'step') {
      results.write(resultLines(remark, words).join('\n'));
    }
  }
}

function resultLines(outcome: Output, words: TurtleWords): string[] {
  if (outcome.kind !== 'help')
    return outcome.kind === 'display' ? floorLines(outcome.drawing) : [outcome.square];
  return COMMAND_NAMES.map((name) => usageIn(words, name).padEnd(USAGE_COLUMNS) + words.commands[name].does);
}
