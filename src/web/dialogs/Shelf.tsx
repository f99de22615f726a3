/** The shelf: what the user keeps by name, and what comes with the open program. */
import type { JSX } from 'preact';
import { useCallback, useRef } from 'preact/hooks';
import { SHELF_LIMITS, type ShelvedEntry } from '../../machine/shelf.ts';
import { besideNamesakes } from '../../formats/shelf-files.ts';
import { attempt, inform, offerUndo, reasonFor } from '../messages.ts';
import { PublishedRows } from '../published/Catalogue.tsx';
import { words as publishedWords } from '../published/words.ts';
import { Button } from '../ui/Button.tsx';
import { TextForm } from '../ui/fields.tsx';
import { useLoaded } from '../ui/hooks.ts';
import { useMachine, usePage } from '../ui/page-hooks.ts';
import { words as pageWords } from '../words.ts';
import { About, ShelfRow } from './ShelfRow.tsx';
import { words } from './words.ts';

/** The row below moves up under a second click, which was not meant for it. */
const DOUBLE_CLICK_MS = 500;

export function Shelf(): JSX.Element | null {
  const page = usePage();
  const { host } = page;
  const apps = useLoaded(useCallback(() => page.loadAll(), []));
  const work = page.app.value?.work;
  const open = page.entries.find(({ program }) => program === host.machine.program);
  const samples = useLoaded(open?.samples);
  const personal = useMachine(({ device }) => device.shelf.personal);
  const entries = useMachine(({ device }) => device.shelf.personal.list());
  const ofLink = useMachine(({ device }) => device.shelf.lent && device.shelf.list());
  const removed = useRef({ entries: [] as ShelvedEntry[], atMs: -Infinity });
  const { shelf } = words();
  if (!apps) return null;
  const kinds = new Map([...apps.values()].flatMap((app) => Object.entries(app.work?.shelfKinds ?? {})));
  const offered = work?.forShelf();
  const content = offered instanceof Error ? undefined : offered;

  const keep = (typed: string): void =>
    attempt(() => {
      if (content) host.act(() => personal.put({ name: typed.trim().toUpperCase(), ...content }));
    });
  const keepFromLink = (entry: ShelvedEntry): void => {
    for (const kept of besideNamesakes([entry], personal.list())) {
      host.act(() => personal.put(kept));
      inform(pageWords().link.kept(kept.name));
    }
  };
  const remove = (entry: ShelvedEntry): void => {
    if (performance.now() - removed.current.atMs < DOUBLE_CLICK_MS) return;
    const all = [...removed.current.entries, entry];
    removed.current = { entries: all, atMs: performance.now() };
    host.act(() => personal.remove(entry));
    offerUndo(shelf.removed(all.map(({ name }) => name).join(', ')), () => {
      host.act(() => all.forEach((one) => personal.putBack(one)));
      removed.current.entries = [];
    });
  };
  return (
    <>
      {content && (
        <TextForm
          label={shelf.keepAs}
          button={shelf.keep}
          input={{ maxLength: SHELF_LIMITS.nameLength }}
          submit={keep}
        />
      )}
      {offered instanceof Error && <p class="problem">{reasonFor(offered)}</p>}
      {entries.length === 0 && <p>{shelf.empty}</p>}
      <ul class="rows">
        {entries.toReversed().map((entry) => (
          <ShelfRow
            key={entry.key}
            entry={entry}
            kind={kinds.get(entry.kind)}
            remove={() => remove(entry)}
            rename={(name) => host.act(() => personal.rename(entry, name))}
          />
        ))}
      </ul>
      {ofLink && ofLink.length > 0 && (
        <>
          <h3>{shelf.ofLink}</h3>
          <ul class="rows">
            {ofLink.toReversed().map((entry) => (
              <li key={entry.key}>
                <About entry={entry} kind={kinds.get(entry.kind)} />
                <Button label={shelf.keep} run={() => keepFromLink(entry)} />
              </li>
            ))}
          </ul>
        </>
      )}
      {samples && (
        <>
          <h3>{publishedWords().samples}</h3>
          <PublishedRows programs={samples} />
        </>
      )}
    </>
  );
}
