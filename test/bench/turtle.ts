/** The turtle through the command and the library: long programs, a whole class, and memory at the limit. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Pocket1500 } from 'pocket1500';
import { Random } from '../../src/machine/random.ts';
import { median, ms, timed } from './figures.ts';
import { node } from './programs.ts';

const TURTLE = ['dist/node/cli.js', 'turtle'];
const OPENING = '20/45\n9,9,R\n';
/** Just below the limits. */
const MOST_CHARACTERS = 1_999_900;
const MOST_COMMANDS = 249_990;
const PUPILS = 35;

/** A random walk, one command a line, that meets its share of walls. */
export function turtleProgram(commands) {
  const random = new Random(commands);
  const others = ['LEFT', 'RIGHT', 'UP', 'DOWN', 'DRAW', 'ERASE', 'POSITION'];
  const command = () =>
    random.pick([`FORWARD ${random.below(9)}`, `DIRECTION ${1 + random.below(8)}`, random.pick(others)]);
  return `${OPENING}${Array.from({ length: commands }, command).join('\n')}\nDISPLAY\n`;
}

/** Each pupil has tried every task. One program in seven is wrong, and one in forty never ends. */
function writeClass(folder) {
  const random = new Random(PUPILS);
  const solutions = readFileSync('roms-free/turtle/course/solutions.txt', 'utf8');
  mkdirSync(folder);
  for (let pupil = 0; pupil < PUPILS; pupil++) {
    const slip = () =>
      random.below(40) === 0 ? '> WHILE 1=1 (FD 1 RT)\n' : random.below(7) === 0 ? '> FD 1\n' : '';
    const handIn = solutions
      .replace('Model solutions', `Pupil ${pupil}`)
      .replace(/^course.*\n/gm, (line) => line + slip());
    writeFileSync(join(folder, `${pupil}.txt`), handIn);
  }
}

function peakMegabytes(file) {
  const report = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
  // A process inherits its parent's peak, so a small shell stands in between.
  const words = ['-c', 'node "$@" || exit', 'sh', '--import', report, ...TURTLE, file];
  const { status, stdout, stderr } = spawnSync('sh', words, {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return Number(stdout) / 1024;
}

export async function benchTurtle() {
  const folder = mkdtempSync(join(tmpdir(), 'pocket1500-'));
  const file = join(folder, 'walk.txt');
  const rows = [];
  const time = async (what, aim, words, input = '') =>
    rows.push({
      what: `Turtle, ${what}`,
      result: ms(await median(5, () => node([...TURTLE, ...words], input))),
      aim,
    });

  for (const commands of [100_000, 200_000]) {
    const [source, what] = [turtleProgram(commands), `${commands.toLocaleString('en')} commands`];
    writeFileSync(file, source);
    await time(`${what}: file`, `${commands / 200} ms`, [file]);
    await time(`${what}: pipe`, `${commands / 200} ms`, [], source);
  }
  await time(
    '1,000,000 commands from a loop with a procedure and sums',
    '',
    [],
    `${OPENING}TO go :n FD :n/:n RT END REPEAT 333333 (go REPCOUNT+1)`,
  );
  writeClass(join(folder, 'class'));
  await time(`a class of ${PUPILS} with 40 tasks each`, '1000 ms', [join(folder, 'class')]);

  const commands = (gap) => `RT${gap}`.repeat(MOST_COMMANDS);
  const atLimit = [
    '\n'.repeat(MOST_CHARACTERS),
    commands('     '),
    `go\nTO go\n${commands('    \n')}END`,
  ].map((body) => OPENING + body);
  const peaks = atLimit.map(
    (source) => (writeFileSync(file, source), `${peakMegabytes(file).toFixed(0)} MB`),
  );
  rows.push({
    what: 'Turtle, memory at the limit: blank lines / one line / one procedure, read ahead',
    result: peaks.join(' / '),
    aim: '300 MB',
  });
  rmSync(folder, { recursive: true });

  const [pc, typed] = [new Pocket1500({ seed: 1 }), turtleProgram(10_000)];
  pc.open('turtle');
  return [...rows, timed('Turtle, 10,000 commands: library, key by key', '', () => pc.type(typed))];
}
