/** The turtle as a pupil meets it. */
import { expectAccessible } from './support/axe.ts';
import { isSampleSize, SIZES } from './support/composition.ts';
import { SLOW, slowUnless } from './support/slow.ts';
import { expect, test, TOUCH, visitorAt } from './support/visitor.ts';

const floorOf = ({ page }) => page.locator('#floor');
const programOf = ({ page }) => page.locator('.listing');

test.describe('on a tablet', () => {
  test.use({ ...TOUCH, viewport: { width: 1180, height: 820 } });

  test('a task is solved with a procedure, by tapping keys alone', async ({ you, page }) => {
    const tap = async (keys) => {
      for (const name of keys.split(' ')) await you.key(name).tap();
    };
    await you.open('?app=turtle&at=task-20');
    // TO S / REPEAT 4 ( FORWARD 1 BACK 1 RIGHT ) / END
    await tap('DEF Q S ENTER BANK F5 4 ( BANK BANK F1 1 DEF B 1 F3 )');
    await expect(programOf(you)).toContainText('REPEAT 4(FORWARD 1 BACK 1 RIGHT )');
    await tap('ENTER DEF W ENTER S ENTER');
    await expect(floorOf(you)).toContainText('15 missing');
    await tap('BANK F6 7 / 7 SPACE U SPACE S F6 3 / 1 1 SPACE U SPACE S F6 1 3 / 1 1 SPACE U SPACE S ENTER');
    await expect(you.lcd).toHaveText('Solved! ***');
    await expect(floorOf(you).getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
    await tap('DEF X');
    await expect(floorOf(you)).toContainText('21. Seagulls');
    await expect(page).toHaveURL(/at=task-21/);
  });

  for (const [width, height] of [
    [1180, 820],
    [820, 1180],
    [1024, 768],
    [768, 1024],
  ]) {
    test(
      `the largest floor has squares of 12 px at ${width}x${height}`,
      slowUnless(width === 1024),
      async ({ you, page }) => {
        await page.setViewportSize({ width, height });
        await you.open('?app=turtle');
        for (const task of ['', '# A long task. '.repeat(40)]) {
          await you.paste(`${task}\n20/45\n19,44,U\n`);
          await expect(floorOf(you)).toContainText(`${task.slice(2, 12)}`);
          await expect(floorOf(you).locator('.axes')).toContainText('44');
          await expect
            .poll(async () => (await floorOf(you).locator('.squares').boundingBox()).height / 45)
            .toBeGreaterThan(11.99);
        }
      },
    );
  }
});

test(
  'the turtle is seen to walk, at the speed chosen, and Step marks each command',
  SLOW,
  async ({ you, page }) => {
    await you.open('?app=turtle');
    const speed = page.getByLabel("The turtle's speed");
    await you.choose('Settings');
    await speed.selectOption({ label: 'Slow' });
    await page.keyboard.press('Escape');
    await you.type('9/9\n0,0,r\n');
    await floorOf(you)
      .locator('.sprite')
      .evaluate((sprite) => {
        window.stations = [];
        new MutationObserver(() => window.stations.push(sprite.style.transform)).observe(sprite, {
          attributes: true,
        });
      });
    await you.type('repeat 2 (fd 3 rt)\n');
    await expect(floorOf(you)).toContainText('At 3/3, facing west');
    // A busy browser may pass over a square, but not over most of them.
    expect(new Set(await page.evaluate('stations')).size).toBeGreaterThan(5);
    for (const command of ['REPEAT 2', 'FD 3', 'RT', 'FD 3']) {
      await you.button('Step').click();
      await expect(programOf(you).locator('mark')).toHaveText(command);
    }
    await expect(programOf(you)).toContainText('REPCOUNT = 2');
    await you.button('Continue').click();
    await expect(floorOf(you)).toContainText('At 3/3, facing west');
    await you.reload();
    await you.choose('Settings');
    await expect(speed.locator(':checked')).toHaveText('Slow');
  },
);

test('each task keeps its program and its stars, through a reload and a second tab', async ({
  you,
  context,
  site,
}) => {
  await you.open('?app=turtle');
  await you.type('3/3\n0,0,r\nfd 2\n');
  await you.choose('Tasks');
  await you.button(/1 Balloon/).click();
  await you.type('fd 2 fd 3\n');
  await expect(floorOf(you)).toContainText('With 2 commands. Can you do it in 1?');
  await you.button('Next').click();
  await you.type('fd 6 lt fd 1\n');
  await expect(floorOf(you)).toContainText('3 missing 1 too many');

  const other = visitorAt(await context.newPage(), site);
  await other.open('?app=turtle&at=task-3');
  await other.type('fd 7\n');
  await you.page.bringToFront();
  await you.button('Start over').click();
  await you.reload();
  await expect(floorOf(you)).toContainText('10 missing');
  await you.choose('Tasks');
  await expect(you.button(/1 Balloon/).getByRole('img')).toHaveAccessibleName('2 of 3 stars');
  await you.button(/3 Flag/).click();
  await expect(programOf(you)).toContainText('FD 7');

  await you.choose('History');
  await you.page.getByRole('listitem').filter({ hasText: '2. Umbrella' }).getByRole('button').click();
  await expect(programOf(you)).toContainText('FD 6 LT FD 1');
  await you.choose('Free drawing');
  await expect(floorOf(you)).toContainText('Floor 3/3. Row 0: 0 to 2.');
});

test("the editor marks mistakes, and has each task's own text", async ({ you, page }) => {
  const editor = page.getByRole('textbox', { name: 'Program' });
  await you.open('?app=turtle&at=task-31');
  await you.choose('Editor');
  const write = async (text) => {
    await editor.press('Control+A');
    await editor.pressSequentially(text);
  };
  await write('whlie');
  await expect(page.locator('.editor-problem')).toContainText('Did you mean WHILE?');
  await write('fd 12');
  await you.button('Run').click();
  await expect(floorOf(you)).toContainText('Floor 2: The turtle bumps into a wall');
  await you.button('Floor 3, not solved').click();
  await expect(floorOf(you)).toContainText('4 missing');
  await write('while not wall (fd 1)');
  await you.button('Run').click();
  await you.button('Next').click();
  await expect(editor).not.toContainText('wall');
  await editor.press('Control+z');
  await expect(editor).not.toContainText('wall');
  await you.open('?app=turtle&at=task-31');
  await expect(programOf(you)).toContainText('while not wall (fd 1)');
});

/** What leaves the window or the floor's card, and which parts overlap. Runs in the page. */
function findMisfits() {
  const boxesOf = (selector) =>
    [...document.querySelectorAll(selector)]
      .filter((element) => element.checkVisibility())
      .map((element) => ({ name: element.getAttribute('class'), box: element.getBoundingClientRect() }));
  const misfits = (parts, { box: outer }) =>
    parts.flatMap(({ name, box: a }, index) => [
      ...(Math.min(a.left - outer.left, a.top - outer.top, outer.right - a.right, outer.bottom - a.bottom) <
      -1
        ? [name]
        : []),
      ...parts
        .slice(index + 1)
        .filter(
          ({ box: b }) =>
            Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1,
        )
        .map((other) => `${name} meets ${other.name}`),
    ]);
  return [
    ...misfits(boxesOf('#floor, .listing, .editor, .case, .status'), boxesOf('body')[0]),
    ...misfits(
      boxesOf('#floor :is(h2, .prose, .floor-board > svg, .floors, .notes, .typing, .buttons)'),
      boxesOf('#floor')[0],
    ),
  ];
}

for (const [index, { isTouch, ...viewport }] of SIZES.entries()) {
  test.describe(`at ${viewport.width}x${viewport.height}`, slowUnless(isSampleSize(viewport)), () => {
    test.use({ viewport, colorScheme: index % 2 ? 'dark' : 'light', ...(isTouch && TOUCH) });

    test('every view fits, in German, and the messages stay in sight', SLOW, async ({ you, page }) => {
      const expectToFit = (view) =>
        expect.poll(() => page.evaluate(findMisfits), { message: view, timeout: 3000 }).toEqual([]);
      await you.open('?app=turtle&lang=de');
      await floorOf(you).waitFor();
      await expectToFit('welcome');
      await you.paste(`${'# Eine lange Aufgabe.\n'.repeat(30)}20/45\n0,0,R\nDISPLAY\n`);
      await expect(floorOf(you).getByText('Eine lange Aufgabe.')).toBeInViewport();
      await expectToFit('a tall floor with a long task');
      await you.open('?app=turtle&at=task-36&lang=de');
      await you.button('Tipp').click();
      await you.type('fd 99\n');
      await expectToFit('a task with three floors');
      await expect(page.locator('[data-key]')).toHaveCount(65);
      if (index < 2 || index === 5) await expectAccessible(page, 'task');
      await you.choose('Editor');
      await you.button('Start').click();
      await expect(page.locator('.notice')).toHaveText('An die Ostwand gestoßen, bei 10/5 (Zeile 1)');
      await expect(page.locator('.notice')).toBeInViewport({ ratio: 1 });
      await expectToFit('the editor');
    });
  });
}
