import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { runTurtle } from '../../src/cli/turtle.ts';
import { writeLink } from '../../src/formats/saved/link.ts';

const folder = mkdtempSync(join(tmpdir(), 'pocket1500-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function turtle(paths, options = {}) {
  const result = { out: '', err: '' };
  vi.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((result.out += text)));
  vi.spyOn(process.stderr, 'write').mockImplementation((text) => Boolean((result.err += text)));
  try {
    await runTurtle(paths, { lang: 'en', ...options });
    await new Promise(setImmediate);
    return { ...result, status: process.exitCode ?? 0 };
  } finally {
    vi.restoreAllMocks();
    process.exitCode = undefined;
  }
}

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const pipe = join(folder, 'pipe');
execFileSync('mkfifo', [pipe]);
const piped = (content) => (writeFile(pipe, content).catch(() => undefined), pipe);

describe.each([
  ['a file', (content) => saved('walk.txt', content)],
  ['a pipe', piped],
])('from %s', (_, source) => {
  const NEEDS_FLOOR = expect.stringContaining('must begin with a floor and a start');
  const ROW = '3/1\n0,0,R\n';
  it.each([
    [
      'a call before its TO',
      `${ROW}POS go 2 DISPLAY\nSTOP\n~\nby me\nTO go :n\nFD :n END`,
      '0/0\nXXX\nXXX\n',
      '',
      0,
    ],
    ['ELSE on a later line', `${ROW}IF WALL ( )\n\n# no\nELSE ( FD 1 )\nIF WALL ( )\nPOS`, '1/0\n', '', 0],
    ['titles that read as commands', `To do\nBack 2\nA new house\n${ROW}POS`, '0/0\n', '', 0],
    ['Markdown fences and Ctrl-Z', `\`\`\`logo\r\n${ROW}POS\r\n\`\`\`\r\n\x1a`, '0/0\n', '', 0],
    ['UTF-16', Buffer.from(`\uFEFF${ROW}VORWÄRTS 1 POS\n`, 'utf16le'), '1/0\n', '', 0],
    ['nothing', '', '', NEEDS_FLOOR, 0],
    ['only a comment', '\n# later\n', '', NEEDS_FLOOR, 0],
    ['no start', '3/1\n', '', 'line 1: The floor needs a start on the next line, such as 0,0,R.\n', 0],
    ['no END', `${ROW}POS\nTO go\n`, '0/0\n', 'line 4: TO GO has no END.\n', 1],
    [
      'a mistake in a later TO',
      `${ROW}go POS\nTO go\nFD\nEND`,
      '',
      'line 5: FD needs a whole number at character 3.\n',
      1,
    ],
    [
      'a fault as it runs',
      `${ROW}${'\n'.repeat(200_000)}FD 1/0\nPOS`,
      '',
      'line 200003: Nothing can be divided by 0.\n',
      1,
    ],
  ])('reads %s', async (_, content, out, err, status) => {
    expect(await turtle([source(content)])).toEqual({ out, err, status });
  });

  it('refuses too much text', async () => {
    await expect(turtle([source('\n'.repeat(2_000_001))])).rejects.toThrow('at most 2000000 characters');
  });

  it('refuses too many commands', async () => {
    const { err, status } = await turtle([source(`${ROW}${'RT RT\n'.repeat(125_001)}`)]);
    expect([err, status]).toEqual([
      'line 125003: A turtle program may have at most 250000 commands and brackets.\n',
      1,
    ]);
  });

  it('checks a hand-in', async () => {
    const { out } = await turtle([source(readFileSync('roms-free/turtle/course/solutions.txt'))]);
    expect(out).toContain('Model solutions: 40 of 40 solved, 120 stars\n  *** 1. Balloon: 1 command\n');
  });
});

describe('a folder of hand-ins', () => {
  const handIn = (name, program) => `worksheet: Monday\nname: ${name}\ncourse: 1\n> ${program}\ncourse: 2\n`;
  mkdirSync(join(folder, 'class'));
  saved('class/a.txt', handIn('Zoë "Z", 5b', 'FD 3'));
  saved(
    'class/b.txt',
    `Here: https://example.org/#${writeLink({ app: 'turtle', sheet: handIn('=1+1\x1b', 'FD 2 FD 3') })}`,
  );
  saved('class/list.txt', 'milk');

  it('is reported pupil by pupil, and a stray file is named', async () => {
    expect(await turtle([join(folder, 'class')], { lang: 'de' })).toEqual({
      out:
        '=1+1\uFFFD: 1 von 2 gelöst, 2 Sterne\n  **- 1. Luftballon: 2 Befehle\n' +
        'Zoë "Z", 5b: 0 von 2 gelöst, 0 Sterne\n  --- 1. Luftballon: 2 Felder fehlen\n',
      err: `${join(folder, 'class/list.txt')}: Das ist keine Abgabe.\n`,
      status: 1,
    });
  });

  it('is reported worksheet by worksheet', async () => {
    const other = saved('friday.txt', handIn('Al', 'FD 5').replace('Monday', 'Friday'));
    expect((await turtle([join(folder, 'class/a.txt'), other])).out).toBe(
      '== Friday ==\nAl: 1 of 2 solved, 3 stars\n  *** 1. Balloon: 1 command\n\n' +
        '== Monday ==\nZoë "Z", 5b: 0 of 2 solved, 0 stars\n  --- 1. Balloon: 2 squares missing\n',
    );
  });

  it('becomes CSV, in which names stay text', async () => {
    expect((await turtle([join(folder, 'class')], { csv: true })).out.split('\r\n')).toEqual([
      '\uFEFF"Name","Task 1. Balloon","Task 2. Umbrella","Solved","Stars"',
      `"'=1+1 ",2,,1,2`,
      '"Zoë ""Z"", 5b",0,,0,0',
      '',
    ]);
  });
});
