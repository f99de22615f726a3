/**
 * BASIC's speed through the library and the command, beside wwwbasic, with every answer checked.
 * wwwbasic sleeps only in a page, on a timer after every 100,000 blocks of statements. Here it runs under
 * Node, so the ratios are to its bare compiled JavaScript, on binary floats of about seven digits.
 */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Pocket1500 } from 'pocket1500';
import { WORKLOADS } from './basic-programs.ts';
import type { Figure } from './figures.ts';

const COMMAND = join(process.cwd(), 'dist/node/cli.js');
const wwwbasic = createRequire(COMMAND)('wwwbasic');
const TRIES = 3;

/** The shortest of a few runs, in milliseconds. */
function timeOf(run: () => string, answer: string): number {
  const times = Array.from({ length: TRIES }, () => {
    const start = performance.now();
    const result = run().trim();
    if (result !== answer) throw new Error(`The answer is ${answer}, not ${result}`);
    return performance.now() - start;
  });
  return Math.min(...times);
}

function inTurbo(listing: string): string {
  const pc = new Pocket1500({ seed: 1, turbo: true });
  pc.open('basic');
  pc.load(Buffer.from(listing));
  pc.type('RUN\n');
  while (pc.machine.isComputing) pc.advance(1);
  return pc.lcd.text;
}

function inWwwbasic(listing: string): string {
  const { log } = console;
  let output = '';
  console.log = (text) => (output += text);
  try {
    wwwbasic.Basic(listing);
  } finally {
    console.log = log;
  }
  return output;
}

function inCommand(folder: string, listing: string): string {
  const file = join(folder, 'bench.bas');
  writeFileSync(file, listing);
  return execFileSync(process.execPath, [COMMAND, 'run', file], { encoding: 'utf8' });
}

function benchLoading(): Figure[] {
  const listingOf = (lines: number, comment: string) =>
    Array.from(
      { length: lines },
      (_, index) => `${index + 1} IF A(I)>${index} THEN PRINT "SCORE";B*2:GOTO ${index + 1}\n${comment}`,
    ).join('');
  const plain = listingOf(600, '');
  // Memory holds no larger program, so the larger file has comments.
  const commented = listingOf(600, `' ${'note '.repeat(85)}\n`);
  const load = (pc: Pocket1500, listing: string) => {
    pc.load(listing);
    pc.press('MODE');
  };
  const type = (pc: Pocket1500, listing: string) => {
    pc.press('MODE');
    pc.type(listing);
  };
  const ways = [
    ['Load', load, plain],
    ['Load', load, commented],
    ['Type', type, plain],
  ] as const;
  return ways.map(([verb, enter, listing]) => {
    const ms = timeOf(() => {
      const pc = new Pocket1500({ seed: 1 });
      pc.open('basic');
      enter(pc, listing);
      pc.type('LIST 600\n');
      return pc.lcd.text.slice(0, 6);
    }, '600:IF');
    const kilobytes = Math.round(listing.length / 1000);
    return {
      what: `${verb} a ${kilobytes} KB listing`,
      result: `${ms.toFixed(1)} ms`,
      aim: '100 ms for 28 KB',
    };
  });
}

/** Each in a process of its own, so that nothing is warm. */
function benchFirstStatement(): Figure[] {
  const coldMs = (prepare: string, shown: string) => {
    const script = `
      import { Pocket1500 } from 'pocket1500';
      const pc = new Pocket1500({ seed: 1 });
      pc.open('basic');
      ${prepare};
      const start = performance.now();
      pc.press('ENTER');
      console.log(pc.lcd.text.trim() === '${shown}' ? performance.now() - start : NaN);`;
    const once = () => Number(execFileSync(process.execPath, ['--input-type=module', '-e', script]));
    return `${Math.min(...Array.from({ length: TRIES }, once)).toFixed(1)} ms`;
  };
  const lines = Array.from(
    { length: 650 },
    (_, n) => `${n + 2} IF A(I)>${n} LET B=B*2+SIN C:PRINT "SCORE";B:GOTO ${n + 2}`,
  );
  const running = `pc.load(${JSON.stringify(['1 PRINT 7', ...lines].join('\n'))}); pc.type('RUN')`;
  return [
    { what: 'From RUN to the first statement of 28 KB', result: coldMs(running, '7'), aim: '30 ms' },
    { what: 'The first typed sum', result: coldMs(`pc.type('12*3.5+1')`, '43'), aim: '8 ms' },
  ];
}

function benchMemory(): Figure[] {
  const loops = [
    ['POKEs a digit of a line that it runs', 'POKE &38D4,48+(I AND 7):GOSUB 20', '350000'],
    ['PEEKs a variable', 'A=I:S=S+SGN PEEK &7902', '100000'],
  ];
  return loops.map(([what, body, answer]) => {
    const listing = `10 GOTO 30\n20 S=S+2:RETURN\n30 FOR R=1TO 10:FOR I=1TO 10000:${body}:NEXT I:NEXT R:PRINT S`;
    return {
      what: `A loop that ${what}, 100,000 times`,
      result: `${timeOf(() => inTurbo(listing), answer).toFixed(0)} ms`,
      aim: '',
    };
  });
}

/** Each in a process of its own, whose processor time and memory include the engine's optimiser. */
function benchLongLines(): Figure[] {
  const lines = Array.from({ length: 300 }, (_, index) => `${index + 2} A=B${'*B/B'.repeat(18)}`);
  return [1000, 10_000].map((loops) => {
    const listing = [`1 B=1.234567:FOR I=1TO ${loops}`, ...lines, '999 NEXT I:PRINT I'].join('\n');
    const script = `
      import { Pocket1500 } from 'pocket1500';
      const pc = new Pocket1500({ seed: 1, turbo: true });
      pc.open('basic');
      pc.load(${JSON.stringify(listing)});
      pc.type('RUN\\n');
      while (pc.machine.isComputing) pc.advance(1);
      if (Number(pc.lcd.text) !== ${loops + 1}) throw new Error(pc.lcd.text);
      const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
      console.log(((userCPUTime + systemCPUTime) / 1e6).toFixed(1), 's,', Math.round(maxRSS / 1024), 'MB');`;
    return {
      what: `300 lines of 36 operations on fractions, ${loops} times`,
      result: execFileSync(process.execPath, ['--input-type=module', '-e', script], {
        encoding: 'utf8',
      }).trim(),
      aim: '',
    };
  });
}

export async function benchBasic(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'pocket1500-'));
  try {
    const startMs = timeOf(() => inCommand(folder, '10 PRINT 1'), '1');
    const rows = WORKLOADS.flatMap(({ name, isWhole, rounds, listing, answer }) =>
      [1, 10].map((size) => {
        const [text, expected] = [listing(rounds * size), String(answer(rounds * size))];
        const ours = `1 RADIAN${text}`;
        const turboMs = timeOf(() => inTurbo(ours), expected);
        const commandMs = timeOf(() => inCommand(folder, ours), expected) - startMs;
        const theirMs = timeOf(() => inWwwbasic(text), expected);
        return {
          what: `BASIC, ${name}${size > 1 ? `, ${size} times` : ''}`,
          result:
            `wwwbasic without sleep ${theirMs.toFixed(0)} ms; library ${turboMs.toFixed(0)} ms, ${(theirMs / turboMs).toFixed(2)}x; ` +
            `command less its start ${commandMs.toFixed(0)} ms, ${(theirMs / commandMs).toFixed(2)}x`,
          aim: isWhole ? '2x' : '',
        };
      }),
    );
    return [
      { what: 'Start of `run`', result: `${startMs.toFixed(0)} ms`, aim: '90 ms' },
      ...rows,
      ...benchFirstStatement(),
      ...benchMemory(),
      ...benchLongLines(),
      ...benchLoading(),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
