/** Putting a program into BASIC, and starting it. */
import { Play } from 'lucide-preact';
import type { Press } from '../../machine/keypad.ts';
import type { KeyName } from '../../machine/keys.ts';
import { type Phrase } from '../../machine/phrase.ts';
import { pressesForText } from '../../machine/typing.ts';
import type { Basic } from '../../programs/basic/basic.ts';
import type { Draft } from '../../programs/basic/run/saved.ts';
import type { Action } from '../app.ts';
import { focusMachine } from '../input/focus.ts';
import { worded } from '../language.ts';
import { inform, message } from '../messages.ts';
import type { Page } from '../page.ts';
import { words } from './words.ts';

export const BASIC = 'basic';
const SHOWN_NOTICES = 4;

function pressesFor(start: string): Press[] {
  const [command, key] = start.split(' ');
  return command === 'DEF' ? [{ key: 'DEF' }, { key: key as KeyName }] : pressesForText(`${start}\n`);
}

/** @param start What a person would type, such as `DEF A`. */
export function runAction({ host }: Page, basic: Basic, start = 'RUN'): Action {
  const run = (): void => {
    message.value = undefined;
    host.act((machine) => {
      machine.open(BASIC);
      if (start === 'RUN') basic.debugger.start();
      else basic.enterAtPrompt(pressesFor(start));
      machine.nudge();
    });
    focusMachine();
  };
  return { label: start, icon: Play, run };
}

/** The rows of a message: its lead, if it has one, and the first few notices. */
export function loadReport(lead: string, notices: readonly Phrase[]): string[] {
  const more = notices.length - SHOWN_NOTICES;
  const rows = notices.slice(0, SHOWN_NOTICES).map((notice) => worded(notice));
  return [...(lead ? [lead] : []), ...rows, ...(more > 0 ? [words().moreNotices(more)] : [])];
}

export function load(
  page: Page,
  basic: Basic,
  {
    image,
    name,
    draft,
    notices = [],
  }: { image: Uint8Array; name: string | undefined; draft?: Draft; notices?: readonly Phrase[] },
): void {
  page.host.act((machine) => {
    basic.load(image, name, draft);
    machine.open(BASIC);
  });
  inform(loadReport(words().loaded(name), notices).join('\n'), runAction(page, basic));
}
