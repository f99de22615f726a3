import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { listen } from './support/ear.ts';
import { expect, test } from './support/visitor.ts';

/** @param source Instructions, parted by semicolons. */
async function load(you, source) {
  const image = test.info().outputPath('code.bin');
  const input = `.ORG $5000; ${source}`.replaceAll(';', '\n');
  execFileSync(process.execPath, ['dist/node/cli.js', 'convert', '-', image], { input });
  const poke = `1 POKE &5000,${[...readFileSync(image)].join()}`;
  await you.open('?app=basic');
  await you.drop('code.bas', `${poke}\n100 WAIT 0:PRINT "GO":CALL &5000:WAIT :PRINT "BACK"`);
  await expect(you.alert).toContainText('Loaded');
}

test('a toggled buzzer is heard as one tone', async ({ you, page, site }) => {
  const beepsOf = await listen(page, site);
  // 1024 toggles, 650 cycles apart.
  await load(
    you,
    'LDI XH,3; LDI XL,$FF; ADI #($F008),$40; LDI UL,53; LOP UL,-2; DEC X; CPI XH,$FF; NOP; NOP; BZR -16; RTN',
  );
  await you.type('RUN');
  const beeps = await beepsOf(async () => {
    await you.type('\n');
    await expect(you.lcd).toHaveText('BACK');
  });
  // It comes in ten pieces. A host that is held up may leave a gap.
  expect(beeps.length).toBeLessThan(4);
  expect(beeps[0].hz).toBeCloseTo(1000, -1.5);
  expect(beeps.reduce((sum, { ms }) => sum + ms, 0)).toBeCloseTo(512, -1.5);
});

test('code sees two held keys, and BREAK gets out of it', async ({ you, page }) => {
  await load(you, 'SJP $E418; CPI A,$28; BZR -7; LDI A,$21; SJP $ED4D; BCH -2');
  await you.type('RUN\n');
  await expect(you.lcd).toHaveText('GO');
  await page.keyboard.down('a');
  await page.keyboard.down('q');
  await expect(you.lcd).toHaveText('!O');
  await you.click('ON');
  await expect(you.lcd).toHaveText('BREAK IN 100');
});
