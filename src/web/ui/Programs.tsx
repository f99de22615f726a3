/** The ways to the programs. The logo leads home. */
import type { JSX } from 'preact';
import type { Destination } from '../../machine/device.ts';
import { HOME } from '../../machine/machine.ts';
import { focusMachine } from '../input/focus.ts';
import { language } from '../language.ts';
import { withWords } from '../load-words.ts';
import { attempt } from '../messages.ts';
import type { Page } from '../page.ts';
import { words } from '../words.ts';
import { keepFocus } from './Button.tsx';
import { useMachine, usePage } from './page-hooks.ts';

export function goTo(page: Page, { program, place }: Destination): void {
  attempt(() => page.open(program, place));
  focusMachine();
}

/** Opens a sample, or one of the host's programs. */
export function openByName(page: Page, name: string): void {
  page.dialog.value = undefined;
  attempt(async () => (await withWords(import('../links.ts'))).openPublished(page, name));
  focusMachine();
}

export function Brand(): JSX.Element {
  const page = usePage();
  const isHome = useMachine(({ program }) => program === HOME);
  return (
    <h1>
      <button
        type="button"
        class="button brand"
        aria-current={isHome ? 'page' : undefined}
        title={words().home}
        onMouseDown={keepFocus}
        onClick={() => goTo(page, { program: HOME })}
      >
        <i class="emblem" />
        <span>Pocket 1500</span>
      </button>
    </h1>
  );
}

export function ProgramButtons(): JSX.Element {
  const page = usePage();
  const current = useMachine(({ program }) => program);
  return (
    <>
      {page.offered.map((entry) => (
        <button
          type="button"
          class="button"
          aria-current={entry.program === current ? 'page' : undefined}
          onMouseDown={keepFocus}
          onClick={() => goTo(page, entry)}
        >
          {entry.title(language.value)}
        </button>
      ))}
    </>
  );
}
