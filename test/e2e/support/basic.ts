/** What people do in BASIC. */
import { expect } from './visitor.ts';

/** `10 PRINT "HI"`, as release 0.1.0 wrote it. */
export const OLD_LINK = '#v1.vND46atWSiwoULJSSkoszkxW0lEqKMpPL0rMVbKqVsrMTUxPBUo5OuZ7WHglZwa7Zme6pFnYKtXWAgA';

export async function linkFrom(you) {
  await you.choose('Share');
  const link = await you.page.getByLabel('Link', { exact: true }).inputValue();
  await you.button('Close').click();
  return link.slice(link.indexOf('#'));
}

export async function write(you, lines) {
  await you.click('MODE');
  await you.type(lines);
  await you.click('MODE');
}

export async function expectRunToShow(you, text) {
  await you.type('run\n');
  await expect(you.lcd).toHaveText(text);
  await you.page.keyboard.press('Escape');
}
