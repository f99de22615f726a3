import { expect, test } from './support/visitor.ts';

async function openEditor(you, app) {
  const { page } = you;
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await you.open(`?app=${app}`);
  expect(scripts.join()).not.toContain('Editor');
  await you.button('Editor').click();
  const text = page.locator('.cm-content');
  await expect(text).toBeFocused();
  return {
    text,
    current: page.locator('.cm-current'),
    state: page.getByRole('group', { name: 'Variables' }),
  };
}

test('BASIC: editor and keypad hold one program', async ({ you, page }) => {
  const { text } = await openEditor(you, 'basic');
  await you.type('10 print "one"\n');
  await you.click('MODE');
  await you.type('20 end\nlist\n');
  await expect(you.lcd).toHaveText('10:PRINT "one"');
  await expect(text).toHaveText('10 print "one"20 END');

  await text.press('Control+End');
  await you.type('30 gcu');
  await page.getByRole('option', { name: 'GCURSOR' }).click();
  await you.type(' (1');
  await expect(page.locator('.cm-lintRange-error')).toHaveCount(1);
  await expect(page.locator('.editor-problem')).toContainText('ERROR 1');
  await page.keyboard.press('Escape');
  await expect(text).toBeHidden();
  await you.type('list 30\n');
  await expect(you.lcd).toHaveText('30:GCURSOR (1');
});

test('BASIC: a breakpoint, steps, variables and Stop', async ({ you, page }) => {
  const { text, current, state } = await openEditor(you, 'basic');
  await text.fill('10 A=1\n20 A=A+1\n30 B$="X"\n40 GOTO 20');
  await text.press('ArrowUp');
  await text.press('F9');
  await you.button('Run').click();
  await expect(current).toHaveText('30 B$="X"');
  await expect(state).toHaveText('A 2B$ ""');
  await you.button('Step').click();
  await expect(current).toHaveText('40 GOTO 20');
  await expect(state).toContainText('B$ "X"');
  await page.locator('.cm-breakpoint').click();
  await you.button('Continue').click();
  await expect(state).toContainText(/A \d\d/);
  await you.button('Stop').click();
  await expect(you.lcd).toContainText('BREAK IN');
});

test('BASIC: after Ctrl+Enter, typing answers the program; a breakpoint ends with the editor', async ({
  you,
}) => {
  const { text } = await openEditor(you, 'basic');
  await text.fill('10 INPUT A\n20 PRINT A*2');
  await text.press('F9');
  await text.press('Control+Enter');
  await you.type('21\n');
  await expect(you.lcd).toHaveText('BREAK IN 20');
  await you.button('Close the editor').click();
  await expect(text).toBeHidden();
  await you.type('run\n4\n');
  await expect(you.lcd).toHaveText('8');
});

test('Turtle: mistakes, steps, and lines from the keypad', async ({ you, page }) => {
  const { text, current, state } = await openEditor(you, 'turtle');
  await text.fill('5/5\n0,0,R\nFORWRD 2');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('FORWRD');
  await text.press('Control+A');
  await text.press('Delete');
  await text.fill('5/5\n0,0,R\nFORWARD 2\nRIGHT FORWARD 1');
  await you.button('Step').click();
  await expect(current).toHaveText('FORWARD 2');
  await you.button('Step').click();
  await expect(state).toContainText('Position 2/0');
  await you.button('Continue').click();
  await expect(state).toContainText('Position 2/1');
  await expect(you.lcd).toHaveText('>');
  await you.type('fd 2\n');
  await expect(text).toContainText('RIGHT FORWARD 1FD 2');
});

test('BASIC: the text is kept as typed, through a reload, the keypad and a sample', async ({ you, page }) => {
  const typed = ["' my notes", '10 print "a"', '', 'a stray row', '', '70000 END'];
  const rows = page.locator('.cm-line');
  const { text } = await openEditor(you, 'basic');
  await text.fill(typed.join('\n'));
  await you.reload();
  await you.button('Editor').click();
  await expect(rows).toHaveText(typed);
  await expect(page.locator('.editor-problem')).toContainText('70000');
  for (const [opener, closer] of [
    ['Share', 'Close'],
    ['Shelf', 'Close'],
  ]) {
    await you.button(opener).click();
    await expect(page.getByRole('dialog')).toContainText('has to be mended first');
    await you.button(closer).click();
  }

  await you.click('MODE');
  await you.type('5 cls\n');
  await expect(rows).toHaveText([typed[0], '5 CLS', ...typed.slice(1), '']);
  await text.click();
  await you.button('Shelf').click();
  await you.button('Run TENS').click();
  await you.type('123');
  await expect(text).not.toContainText('123');
  await you.button('Back to my own work').click();
  await expect(text).toContainText('a stray row');
});

test('BASIC: typing over a selection keeps the old text in History', async ({ you }) => {
  const { text } = await openEditor(you, 'basic');
  await text.fill('10 PRINT "PRECIOUS"');
  await text.press('Control+A');
  await you.type('20 END');
  await expect(text).toHaveText('20 END');
  await you.bringBack('PRECIOUS');
  await expect(text).toHaveText('10 PRINT "PRECIOUS"');
});

test('BASIC: a step to an INPUT hands over the keys, and Continue goes on from a PRINT', async ({ you }) => {
  const { text, state } = await openEditor(you, 'basic');
  await text.fill('10 INPUT A\n20 DIM B(1,2):B(1,1)=A\n30 PRINT A\n40 PRINT A+1');
  await you.button('Step').click();
  await you.type('50\n');
  await you.button('Continue').click();
  await expect(you.lcd).toHaveText('50');
  await you.button('Continue').click();
  await expect(you.lcd).toHaveText('51');
  await expect(text).not.toContainText('50');
  await state.getByText('B(1,2)').click();
  await expect(state.getByRole('listitem').nth(4)).toHaveText('(1,1) 50');
});

test('BASIC: a breakpoint stays with its line, and goes with its program', async ({ you, page }) => {
  const { text, current } = await openEditor(you, 'basic');
  await text.fill('20 A=1\n30 A=2');
  await text.press('F9');
  await text.press('Home');
  await you.type('25 A=3\n');
  await you.button('Run').click();
  await expect(current).toHaveText('30 A=2');
  await you.paste('20 A=1\n25 A=3\n30 A=2\n40 END');
  await expect(page.locator('.cm-breakpoint')).toHaveCount(0);
});

test('BASIC: Renumber follows jumps, asks first where it cannot, and can be undone', async ({
  you,
  page,
}) => {
  const { text } = await openEditor(you, 'basic');
  await you.type('1 GOSUB 3\n2 GOTO A\n3 RETURN');
  await expect(page.getByText('21 of 28475 bytes')).toBeVisible();
  await you.button('Renumber').click();
  await expect(page.getByText('In line 2, a line number is worked out').first()).toBeVisible();
  await expect(text).toHaveText('1 GOSUB 32 GOTO A3 RETURN');
  await you.button('Renumber anyway').click();
  await expect(text).toHaveText('10 GOSUB 3020 GOTO A30 RETURN');
  await expect(page.getByText('in line 20 by hand').first()).toBeVisible();
  await text.press('Control+z');
  await expect(text).toHaveText('1 GOSUB 32 GOTO A3 RETURN');
});

test("BASIC: a real machine's memory is chosen in Settings, and refused if the program does not fit", async ({
  you,
  page,
}) => {
  await you.open('?app=basic');
  await you.paste(Array.from({ length: 30 }, (_, n) => `${n + 1} REM ${'X'.repeat(70)}`).join('\n'));
  await you.choose('Settings');
  const size = page.getByRole('combobox', { name: 'Memory' });
  await size.selectOption('2 KB: PC-1500');
  await expect(page.getByRole('dialog').getByRole('alert').first()).toContainText(
    'needs 2281 bytes, and the memory holds 1851',
  );
  await expect(size).toHaveValue(/^28 KB/);
  await size.selectOption('6 KB: PC-1500A');
  await you.reload();
  await expect(you.lcd).toHaveText('>');
  await you.type('MEM\n');
  await expect(you.lcd).toHaveText(/ 3666$/);
});
