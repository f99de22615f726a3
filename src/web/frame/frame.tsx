/** The shell for a page inside another: the computer alone, in a workspace that is never stored. */
import type { JSX } from 'preact';
import { Workspace } from '../../machine/workspace.ts';
import type { Address } from '../address.ts';
import { Navigation } from '../navigation.ts';
import { Page, type AppEntry } from '../page.ts';
import { ALLOWS_NOTHING } from '../shell.ts';
import type { OnSurfaces, Started } from '../ui/Main.tsx';
import { useLinkOnShow, usePage } from '../ui/page-hooks.ts';
import { Stage } from '../ui/Stage.tsx';
import { StartButton } from '../ui/StartButton.tsx';

function View({ surfaces }: OnSurfaces): JSX.Element {
  const { app, link } = usePage();
  const isLinkOnShow = useLinkOnShow();
  const Instructions = isLinkOnShow ? link.value?.Instructions : undefined;
  const offersStart = isLinkOnShow && !Instructions && !!app.value?.work?.start(undefined);
  return (
    <>
      <Stage
        surfaces={surfaces}
        arrangement={Instructions ? 'strip' : 'alone'}
        companion={Instructions && <Instructions />}
      >
        <h1 class="unseen">Pocket 1500</h1>
      </Stage>
      {offersStart && (
        <aside class="link-bar">
          <StartButton />
        </aside>
      )}
    </>
  );
}

export async function startFrame(address: Address, entries: readonly AppEntry[]): Promise<Started> {
  const page = new Page(address, entries, {
    allows: { ...ALLOWS_NOTHING, files: true },
    workspace: new Workspace(),
  });
  await new Navigation(page, false).followAddress();
  return { page, View };
}
