import { violationsIn } from './support/axe.ts';
import { slowUnless } from './support/slow.ts';
import { expect, test, TOUCH } from './support/visitor.ts';

const GREETING = '; greets\n ldi a,0x21\nagain:  SJP $ED4D\n SJP $E243 ; a key\n RTN\n';
const COUNTING = 'LDI A,$FE\nup: INC A\nSTA ($7D00)\nBCH up';

function partsOf({ page }) {
  const registers = page.getByRole('group', { name: 'Registers' });
  return {
    text: page.locator('.cm-content'),
    current: page.locator('.cm-current'),
    problem: page.locator('.editor-problem'),
    register: (name) => registers.locator('p', { hasText: new RegExp(`^${name} `) }),
    instruction: (pattern) =>
      page.getByRole('group', { name: 'Code' }).getByRole('button', { name: pattern }),
  };
}

async function retype(text, source) {
  await text.press('Control+a');
  await text.page().keyboard.insertText(source);
}

async function write(you, source) {
  await you.choose('Assembler and monitor');
  await expect(you.button('Monitor')).toBeVisible();
  await you.page.locator('.cm-content').fill(source);
  return partsOf(you);
}

test('it loads only when asked for, marks mistakes, and runs', async ({ you, page }) => {
  const scripts = [];
  page.on('response', (response) => /\.js(on)?$/.test(response.url()) && scripts.push(response.text()));
  const hasAssembler = async () => (await Promise.all(scripts)).join().includes('onlyBack');
  await you.open('?app=basic');
  await you.button('Editor').click();
  await expect(you.button('Renumber')).toBeVisible();
  await expect(you.button('Assembly')).toBeHidden();
  expect(await hasAssembler()).toBe(false);

  const { text, problem } = await write(you, 'LDI A,$21\nSJP drow\ndraw = $ED4D');
  expect(await hasAssembler()).toBe(true);
  await expect(page.locator('.cm-lintRange-error')).toHaveText('drow');
  await expect(problem).toHaveText('Row 2, place 5: drow is not defined. Did you mean draw?');
  const colourOf = (word) =>
    text.getByText(word, { exact: true }).evaluate((one) => getComputedStyle(one).color);
  expect(await colourOf('LDI')).not.toBe(await colourOf('$21'));
  await you.button('Run').click();
  await expect(you.alert).toContainText('Row 2, place 5');

  await retype(text, GREETING);
  await expect(page.getByText('9 bytes at $7C01')).toBeVisible();
  await you.button('Run').click();
  await expect(you.lcd).toHaveText('!');
  await you.type('x');
  await expect(you.lcd).toHaveText('>');
});

test('a dropped source is kept as typed, beside the program, and the one before it in History', async ({
  you,
}) => {
  await you.open('?app=basic');
  await you.drop('mine.bas', '10 PRINT "MINE"');
  await expect(you.button('RUN')).toBeVisible();
  const { text } = await write(you, ' NOP ; first');
  await you.drop('greet.asm', GREETING.replaceAll('\n', '\r\n'));
  await expect(text).toContainText('; greets');
  await text.press('Control+End');
  await you.type('?? unfinished');
  await you.reload();
  await you.button('Editor').click();
  await expect(text).toHaveText('10 PRINT "MINE"');
  await you.button('Assembly').click();
  expect(String(await you.download('Save the source (.asm)'))).toBe(`${GREETING}?? unfinished`);
  await you.bringBack('; first');
  await expect(text).toHaveText('NOP ; first');
});

test("source that is written over BASIC's text moves to its own tab, and the program stays", async ({
  you,
}) => {
  await you.open('?app=basic');
  await you.button('Editor').click();
  const { text, problem } = partsOf(you);
  await retype(text, '10 PRINT "MINE"');
  await retype(text, GREETING);
  await expect(problem).toContainText('This is assembly');
  await you.button('Run').click();
  await expect(you.lcd).toHaveText('!');
  await expect(you.button('Assembly')).toHaveAttribute('aria-pressed', 'true');
  await you.type('x');
  await expect(you.lcd).toHaveText('>');
  await you.page.locator('.editor').getByRole('button', { name: 'BASIC' }).click();
  await expect(text).toHaveText('10 PRINT "MINE"');
});

test('code over the program is announced, and can be undone; code without RAM is refused', async ({
  you,
}) => {
  await you.open('?app=basic');
  await you.drop('mine.bas', '10 PRINT "MINE"');
  await expect(you.button('RUN')).toBeVisible();
  const { text, problem } = await write(you, '.ORG $C000\nRTN');
  await you.button('Run').click();
  await expect(you.alert).toContainText('no RAM at $C000');
  await retype(text, '.ORG $38C5\nRTN\n.FILL 20');
  await expect(problem).toHaveText('The code lies over the BASIC program at $38C5.');
  await you.button('Run').click();
  await expect(you.alert).toContainText('History');
  await you.alert.getByRole('button', { name: 'Undo' }).click();
  await you.type('RUN\n');
  await expect(you.lcd).toHaveText('MINE');
});

test('code that was POKEd is kept in History when other code takes its place', async ({ you, page }) => {
  await you.open('?app=basic');
  await you.type('POKE &7C01,77\n');
  const { text } = await write(you, 'NOP\nRTN');
  await you.button('Run').click();
  await retype(text, 'SEC\nRTN');
  await you.button('Run').click();
  await you.type('PEEK &7C01\n');
  await expect(you.lcd).toHaveText('251');
  await you.choose('History');
  await expect(page.locator('.versions li', { hasText: 'BASIC' })).toHaveText([/&7C01: 4D 00/]);
  await page.keyboard.press('Escape');
  await you.bringBack('&7C01: 4D');
  await you.click('CL');
  await you.type('PEEK &7C01\n');
  await expect(you.lcd).toHaveText('77');
});

test('the monitor: steps, flags, breakpoints and memory', async ({ you, page }) => {
  await you.open('?app=basic');
  const { current, register, instruction, text } = await write(you, COUNTING);
  await you.button('Step').click();
  await expect(current).toHaveText('LDI A,$FE');
  await you.button('Step').click();
  await expect(register('A')).toHaveText('A FE');
  await expect(register('P')).toHaveText('P 7C03');

  await you.button('Monitor').click();
  await expect(instruction(/INC A/)).toHaveAttribute('aria-current', 'step');
  await instruction(/BCH \$7C03/).click();
  await expect(page.locator('.cm-breakpoint')).toHaveCount(1);
  await you.button('Continue').click();
  await expect(register('A')).toHaveText('A FF');
  await expect(register('C')).toHaveText('C 0');
  await you.button('Memory').click();
  await page.getByLabel('Address', { exact: true }).fill('7d00');
  await page.keyboard.press('Enter');
  const firstRow = page.getByRole('group', { name: 'Memory' }).locator('p').first();
  await expect(firstRow).toContainText('7D00 FF 00');
  await you.button('Continue').click();
  await expect(register('C')).toHaveText('C 1');
  await expect(firstRow).toContainText('7D00 00 00');

  await page.locator('.cm-breakpoint').click();
  await you.button('Continue').click();
  await expect(current).toBeHidden();
  await you.button('Stop').click();
  await expect(current).toBeVisible();
  await retype(text, 'RTN');
  await expect(you.button('Run')).toBeVisible();
});

test('the monitor stops code that has no source, in a CALL from BASIC', async ({ you, page }) => {
  await you.open('?app=basic');
  await you.drop('call.bas', '10 POKE &5000,&44,&FB,&9A:N=41:CALL &5000,N:PRINT N');
  await expect(you.button('RUN')).toBeVisible();
  const { register, instruction } = await write(you, '');
  await you.click('R', 'U', 'N', 'ENTER');
  await expect(you.lcd).toHaveText('42');
  await you.button('Monitor').click();
  await page.getByLabel('Address', { exact: true }).fill('$5000');
  await page.keyboard.press('Enter');
  await instruction(/SEC/).click();
  await you.click('CL', 'R', 'U', 'N', 'ENTER');
  await expect(register('P')).toHaveText('P 5001');
  await expect(register('X')).toHaveText('X 002A');
  await you.button('Continue').click();
  await expect(you.lcd).toHaveText('42');
});

test('code goes to the shelf, and comes off it as source', async ({ you }) => {
  await you.open();
  await you.drop('greet.asm', GREETING);
  await you.button('Put the code on the shelf').click();
  await you.click('CL');
  await you.type('CLOAD M "GREET"\nCALL &7C01\n');
  await expect(you.lcd).toHaveText('!');
  await you.button('Shelf').first().click();
  await you.page
    .locator('dialog')
    .getByRole('button', { name: /Save.*GREET/ })
    .click();
  expect(String(await you.download('Assembly (.asm)'))).toContain('SJP $ED4D');
});

test('a sample runs from the shelf, and leaves the source alone', async ({ you }) => {
  await you.open('?app=basic');
  const { text } = await write(you, COUNTING);
  await you.button('Shelf').click();
  await you.button('Run FLIP').click();
  await expect(you.lcd).toContainText('FLIP');
  await expect(you.page.getByText('BREAK stops')).toBeVisible();
  await expect(async () => {
    await you.type(' ');
    expect((await you.seeDots(30))[6]).toContain('###');
    await expect(you.lcd).not.toContainText('FLIP', { timeout: 200 });
  }).toPass();
  await expect(text).toContainText('FLIP: run through a tunnel');
  await you.button('Back to my own work').click();
  await expect(text).toContainText('up: INC A');
  await you.button('Shelf').click();
  await you.button('Run PRELUDE').click();
  await expect(text).toContainText("Bach's prelude");
});

for (const [name, options] of [
  ['a desktop', { colorScheme: 'dark' }],
  ['a phone', { ...TOUCH, viewport: { width: 360, height: 640 } }],
]) {
  test.describe(name, slowUnless(name === 'a phone'), () => {
    test.use({ ...options, bypassCSP: true });

    test('has room for the monitor, which passes axe', async ({ you, page }) => {
      await you.open('?app=basic');
      const { instruction } = await write(you, COUNTING);
      await you.button('Step').click();
      await you.button('Monitor').click();
      await expect(instruction(/BCH/)).toBeInViewport({ ratio: 1 });
      await expect(you.lcd).toBeInViewport({ ratio: 1 });
      expect(await violationsIn(page)).toEqual([]);
      await you.button('Memory').click();
      expect(await violationsIn(page)).toEqual([]);
    });
  });
}
