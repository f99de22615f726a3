import { readFileSync } from 'node:fs';
import { expect, test } from './support/visitor.ts';

test('a backup with every part opens whole in a fresh browser', async ({ you, page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 4, 12));
  await you.open('?app=basic');
  await you.drop('backup.json', readFileSync('test/formats/saves/version-2-every-part.json'));
  await expect(you.alert).toContainText('The backup is restored');

  await you.open('?app=basic');
  await you.button('Menu').click();
  await expect(you.button('Sound')).toHaveAttribute('aria-pressed', 'false');
  await page.keyboard.press('Escape');
  await expect.poll(you.paperText).toBe('HI\n');
  await you.type('cload? "kept"\na\n');
  await expect(you.lcd).toHaveText('4');
  await you.choose('History');
  await expect(page.locator('.versions')).toContainText('10 END');

  await you.open('?app=labyrinth&at=start');
  await expect(page.locator('.ladder')).toContainText('3 of 60 stars');
  await you.choose('Best times');
  await expect(page.getByRole('dialog')).toContainText('1.5 s');

  await you.open('?app=turtle');
  await expect(page.locator('#floor')).toContainText('At 3/3');
  await you.choose('Settings');
  await expect(page.getByLabel("The turtle's speed").locator(':checked')).toHaveText('Fast');
  await page.keyboard.press('Escape');
  await you.choose('Class table');
  await expect(page.getByRole('dialog')).toContainText('Pupil 1');
  await you.open('?app=turtle&at=sheet-3cd952ef7d77');
  await expect(page.locator('#floor')).toContainText(/Line.*Solved/);
  await you.choose('My worksheet');
  await expect(page.getByRole('dialog').getByLabel('Text')).toHaveValue('Corner');

  await you.open('?kiosk');
  await expect(page.locator('header')).toContainText('Our computer');
});
