import { expect, test, untilFramesAreDrawn } from './support/visitor.ts';

test('Turtle: draw by tapping keys alone, through STOP and ~', async ({ you, page }) => {
  await you.open();
  await you.click('F2', '5', '/', '3', 'ENTER', '0', 'SHIFT', '-', '1', 'F1', 'R', 'ENTER');
  await you.click('F4', '2', 'F1', '1', 'F4', '4', 'F1', '4', 'ENTER');
  await expect(you.lcd).toHaveText('Hit the south wall at 3/2');
  await you.click('BANK', 'BANK', 'F5', 'ENTER');
  await expect.poll(you.paperText).toBe(' X   \nX X  \n   X \n');
  await expect
    .poll(async () => (await you.seeDots(9)).slice(0, 3))
    .toEqual(['#..#....#', '..#.#....', '#....#..#']);
  await you.click('A', 'ENTER', 'F6');
  await expect(you.lcd).toContainText('POCKET 1500');

  await you.open('?app=turtle');
  await expect(page.locator('#floor')).toContainText('Floor 5/3. Row 0: 1. Row 1: 0, 2. Row 2: 3.');
  await you.choose('Share');
  expect(String(await you.download('Save as text'))).toBe(' X   \nX X  \n   X \n');
  expect((await you.download('Save as PNG')).readUInt32BE(16)).toBe(7 * 24);
});

test('Turtle: a sample opens from Tasks', async ({ you, page }) => {
  await you.open('?app=turtle');
  await you.choose('Tasks');
  await you.button('Spiral').click();
  await expect(page.locator('#floor')).toContainText('At 8/10');
});

test('BASIC: calculate, explain an error, and keep program and variables over a reload', async ({
  you,
  page,
}) => {
  await you.open('?app=basic');
  await you.type('2^10\n');
  await expect(you.lcd).toHaveText('1024');
  await you.type('a=7\n');
  await you.click('MODE');
  await you.type('10 print 1/b\n');
  await you.open('?app=basic');
  await you.type('run\n');
  await expect(you.lcd).toHaveText('ERROR 38 IN 10');
  await expect(page.locator('.notice')).toContainText('CL');
  await you.click('CL', 'A', 'ENTER');
  await expect(you.lcd).toHaveText('7');
});

for (const turbo of [false, true]) {
  test(`BASIC: an endless loop leaves the page alive (turbo: ${turbo})`, async ({ you, page }) => {
    await you.open('?app=basic');
    if (turbo) await you.choose('Turbo');
    await you.paste('10 N=0\n20 N=N+1:GOTO 20\n');
    await you.type('run\n');
    // A page that the loop had frozen would draw none of these frames.
    await untilFramesAreDrawn(page, 30);
    await page.keyboard.press('Escape');
    await expect(you.lcd).toHaveText('BREAK IN 20');
    await you.type('n>5000\n');
    await expect(you.lcd).toHaveText(turbo ? '1' : '0');
  });
}
