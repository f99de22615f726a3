/** A QR code with which a visitor's phone opens their drawing, program or time at the museum's public address. */
import { QrCode as QrIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { writeLink } from '../../../formats/saved/link.ts';
import { orRefusal, Refusal } from '../../../machine/phrase.ts';
import type { Action } from '../../app.ts';
import { shortEnding } from '../../links.ts';
import { withWords } from '../../load-words.ts';
import type { Page } from '../../page.ts';
import type { Tour } from './tour.ts';
import { words } from './words.ts';

/** Undefined if there is nothing yet. */
function linkFrom(page: Page, publicAddress: string): string | undefined {
  const { app, host } = page;
  const short = shortEnding(page);
  if (short) return publicAddress + short;
  const fields = app.peek()?.sharing?.souvenir?.() ?? app.peek()?.sharing?.link();
  return fields && `${publicAddress}#${writeLink({ app: host.machine.program, ...fields })}`;
}

async function codeFor(page: Page, publicAddress: string): Promise<() => JSX.Element> {
  const { QrCode, QR_CHARACTERS } = await withWords(import('../../ui/QrCode.tsx'));
  const link = orRefusal(() => linkFrom(page, publicAddress));
  const { takeHome } = words();
  if (link === undefined) return () => <p>{takeHome.nothing}</p>;
  if (link instanceof Refusal || link.length > QR_CHARACTERS) return () => <p>{takeHome.tooLarge}</p>;
  return () => (
    <div class="take-home">
      <QrCode text={link} label={takeHome.code} />
      <p>{takeHome.how}</p>
    </div>
  );
}

export function takeHomeAction({ page, tablet }: Tour): Action | undefined {
  const publicAddress = tablet.exhibit.value?.publicAddress;
  if (!publicAddress || !page.app.value?.sharing) return undefined;
  const title = (): string => words().takeHome.title;
  return {
    label: title(),
    icon: QrIcon,
    run: () => (page.dialog.value = { title, content: () => codeFor(page, publicAddress) }),
  };
}
