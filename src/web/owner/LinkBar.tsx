/** Above a link's work: what it is, how to start it, how to keep it, and the way back. */
import type { JSX } from 'preact';
import { besideNamesakes, shelve } from '../../formats/shelf-files.ts';
import { EARLIER_SUFFIX } from '../../machine/shelf.ts';
import { worded } from '../language.ts';
import { leaveLink } from '../links.ts';
import { inform, refuse } from '../messages.ts';
import type { Page } from '../page.ts';
import { Button } from '../ui/Button.tsx';
import { usePage } from '../ui/page-hooks.ts';
import { StartButton } from '../ui/StartButton.tsx';
import { words } from '../words.ts';

/** Leaves room in a name for a number. */
const LONGEST_STEM = 30;

/** The files that the link's program has written go with it. */
async function keepOnShelf(page: Page): Promise<void> {
  const content = page.app.peek()?.work?.forShelf();
  if (!content) return refuse(words().link.nothingToKeep);
  if (content instanceof Error) throw content;
  const { shelf } = page.host.machine.device;
  const { personal } = shelf;
  const title = worded(page.link.peek()?.about?.title ?? '');
  const stem = title.toUpperCase().slice(0, LONGEST_STEM).trim() || words().link.shelfName;
  const name = personal.spareName(stem, content.kind, content.bytes);
  const files = shelf.list().filter((file) => !file.name.endsWith(EARLIER_SUFFIX));
  const { names, notices } = shelve(
    personal,
    besideNamesakes([{ ...content, name }, ...files], personal.list()),
  );
  page.host.act();
  if (notices[0]) refuse(worded(notices[0]));
  else if (await page.save()) inform(words().link.kept(names.join(', ')));
}

export function LinkBar(): JSX.Element {
  const page = usePage();
  return (
    <aside class="link-bar">
      <p>{page.link.value?.name ? words().link.apart : words().link.banner}</p>
      <StartButton />
      <Button label={words().link.keep} run={() => keepOnShelf(page)} />
      <Button label={words().link.leave} run={() => leaveLink(page)} />
    </aside>
  );
}
