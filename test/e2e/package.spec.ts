import { expect, test } from '@playwright/test';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { SLOW } from './support/slow.ts';

// The command and the library as a user gets them: packed, and installed outside the checkout.
test.describe('the installed package', SLOW, () => {
  test.describe.configure({ mode: 'default' });
  let folder;
  const command = () => join(folder, 'node_modules/.bin/pocket1500');
  const run = (words, input = '') => spawnSync(command(), words, { input, encoding: 'utf8', cwd: folder });

  test.beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'pocket1500-'));
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    const packed = execFileSync('npm', [
      'pack',
      '--ignore-scripts',
      '--silent',
      '--pack-destination',
      folder,
    ]);
    execFileSync('npm', ['install', '--offline', `./${String(packed).trim()}`], { cwd: folder });
  });
  test.afterAll(() => rmSync(folder, { recursive: true }));

  test('the library runs, and its types check', () => {
    const source = `import { Pocket1500 } from 'pocket1500';
    const pc = new Pocket1500({ seed: 1 });
    pc.open('basic');
    pc.type('6*7\\n');
    // @ts-expect-error: there is no such key
    export const wrong = () => pc.press('ESC');
    export const text: string = pc.lcd.text.trim();`;
    writeFileSync(join(folder, 'use.ts'), source);
    execFileSync(
      'node',
      [resolve('node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', 'use.ts'],
      { cwd: folder, stdio: 'inherit' },
    );
    expect(
      String(
        execFileSync('node', ['-e', "import('./use.js').then((m) => console.log(m.text))"], { cwd: folder }),
      ),
    ).toBe('42\n');
  });

  test('the bare command serves the page on loopback', async ({ page }) => {
    const server = spawn(command(), ['--port', '0']);
    try {
      const [line] = await once(server.stdout, 'data');
      const response = await page.goto(String(line).match(/http:\/\/127\.0\.0\.1:\d+/)[0]);
      expect(await response.headerValue('content-encoding')).toBe('br');
      await expect(page.locator('#lcd')).toContainText('POCKET 1500');
    } finally {
      server.kill();
    }
  });

  test('each command has help', () => {
    for (const name of ['serve', 'turtle', 'rps', 'run', 'convert'])
      expect(run([name, '--help']).stdout).toContain(`pocket1500 ${name}`);
    expect(run(['turtel'])).toMatchObject({ status: 1, stderr: expect.stringContaining('turtle') });
  });

  for (const [input, stdout, stderr, status] of [
    ['3/2\n0,0,R\nFORWARD 2 POSITION DISPLAY', '2/0\nXXX\n   \n', '', 0],
    [
      'My title\r\n\r\n3 / 1\r\n0, 0, r\r\nfd 9 # far\r\npos\r\n',
      '2/0\n',
      'line 5: Hit the east wall at 2/0\n',
      0,
    ],
    ['1/1\n0,0,U\nSTOP\nnonsense\n~\nPOS\n', ' \n', '', 0],
    [
      '1/1\n0,0,U\nPOS\nPOS \u001b[2J\nPOS\n',
      '0/0\n',
      'line 4: "\uFFFD" at character 5 is not a command. HELP lists them.\n',
      1,
    ],
    ['1/1\n0,0,U\nREPEAT 2 (\nPOS\n', '', 'line 3: The bracket of REPEAT is never closed.\n', 1],
    ['0/5\n0,0,U\n', '', 'line 1: "0/5" is no floor. Give x/y: width 1-20, height 1-45.\n', 1],
    ['House\n5x2\n0,0,R', '', 'line 2: "5x2" is no floor. Give x/y: width 1-20, height 1-45.\n', 1],
    ['', '', expect.stringContaining('must begin with a floor'), 0],
  ]) {
    test(`turtle, from a pipe and from a file: ${JSON.stringify(input)}`, () => {
      writeFileSync(join(folder, 'walk.txt'), input);
      expect(run(['turtle'], input)).toMatchObject({ stdout, stderr, status });
      expect(run(['turtle', 'walk.txt'])).toMatchObject({ stdout, stderr, status });
    });
  }

  test('turtle ends at ~ while its input is still open', async () => {
    const turtle = spawn(command(), ['turtle']);
    turtle.stdin.write('1/1\n0,0,U\nSTOP\n~\n');
    expect(await once(turtle, 'exit')).toEqual([0, null]);
  });

  test('rps plays three rounds', () => {
    const ask = (round, answer) => `Runde ${round}: Dein Zug ([r]ock, [p]aper, [s]cissors)? ${answer}`;
    expect(run(['rps', '--seed', '1', '--lang', 'de'], 'r\nk\nP\ns\n').stdout.split('\n')).toEqual([
      ...[ask(1, 'r'), 'Du hast gewonnen - Du: ROCK, Computer: SCISSORS - [1:0]', ask(2, 'k')],
      ...[ask(2, 'P'), 'Der Computer hat gewonnen - Du: PAPER, Computer: SCISSORS - [1:1]'],
      ...[ask(3, 's'), 'Unentschieden - Du: SCISSORS, Computer: SCISSORS - [1:1]'],
      ...['Ergebnis - Du 1 Punkt(e), Computer 1 Punkt(e)', ''],
    ]);
    expect(run(['rps', '--spock'], 'k\n')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('You: SPOCK'),
    });
  });
});
