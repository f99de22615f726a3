/** Every version that has made way, newest first, with what sets it apart and the way back. */
import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { HISTORY_LIMITS, type Version } from '../../formats/saved/history.ts';
import { dataIn, kindNameIn } from '../../formats/saved/kind.ts';
import { pathOf, pupilPathIn } from '../../formats/saved/pupils.ts';
import { language } from '../language.ts';
import { leaveLink } from '../links.ts';
import { inform } from '../messages.ts';
import type { Page } from '../page.ts';
import { isOfLink } from '../storage/link-workspace.ts';
import type { Store } from '../storage/store.ts';
import { Button } from '../ui/Button.tsx';
import { useLoaded } from '../ui/hooks.ts';
import { usePage } from '../ui/page-hooks.ts';
import { words as pageWords } from '../words.ts';
import { rowsOf, type Difference, type HistoryRow } from './history-rows.ts';
import './history.css';
import { kindsOf } from './kinds.ts';
import { words } from './words.ts';

const PAGE_LENGTH = 30;
const SHOWN_LINES = 4;
const SHOWN_CHARACTERS = 200;

/** What was changed in a link is listed too, for whoever no longer has that link. */
async function load(page: Page, store: Store): Promise<{ rows: HistoryRow[]; more: () => boolean }> {
  const kinds = await kindsOf(page);
  const isTheirs = ({ section }: { section: string }): boolean =>
    pupilPathIn(section) === pathOf(page.shell.roster?.current.peek());
  const [documents, versions] = [
    (await store.documents()).filter(isTheirs),
    (await store.versions()).filter(isTheirs),
  ];
  const ofLinks = documents
    .filter(({ section }) => isOfLink(section))
    .map(({ touchedMs, ...document }): Version => ({ ...document, cause: 'shared', atMs: touchedMs }));
  const coming = rowsOf(
    [...ofLinks, ...versions].sort((a, b) => b.atMs - a.atMs),
    documents,
    kinds,
  );
  const rows: HistoryRow[] = [];
  const more = (): boolean => {
    const { done, value } = coming.next();
    if (!done) rows.push(value);
    return !done;
  };
  return { rows, more };
}

/** A version returns to the open link if it is from there, and otherwise to the person's own work. */
async function bringBack(page: Page, versions: readonly Version[], title: string): Promise<void> {
  const link = page.link.peek();
  if (link && !(link.path && versions[0]?.section.startsWith(link.path))) leaveLink(page);
  const kinds = await kindsOf(page);
  // Only now, or keys typed meanwhile would go to the work that is about to be replaced.
  page.dialog.value = undefined;
  inform(words().history.isBack(title));
  for (const version of versions.toReversed()) {
    const kind = kinds.get(kindNameIn(version.section));
    await kind?.history?.bringBack(dataIn(kind, version));
  }
}

function Time({ atMs }: { atMs: number }): JSX.Element {
  // A backup that an earlier release restored may have brought a time that no calendar has.
  const date = new Date(Math.min(atMs, Date.now()));
  const isToday = date.toDateString() === new Date().toDateString();
  // The browser's own form, if it is in the page's language.
  const locale = navigator.language.startsWith(language.value) ? navigator.language : language.value;
  const text = date.toLocaleString(locale, { dateStyle: isToday ? undefined : 'medium', timeStyle: 'short' });
  return <time dateTime={date.toISOString()}>{text}</time>;
}

function Lines({ lines, areLacking }: Difference): JSX.Element {
  const { lacks, moreLines } = words().history;
  const shown = lines.length > SHOWN_LINES + 1 ? lines.slice(0, SHOWN_LINES) : lines;
  return (
    <code>
      {areLacking && <i>{lacks}</i>}
      {shown.map((line) =>
        areLacking ? (
          <del>{line.slice(0, SHOWN_CHARACTERS)}</del>
        ) : (
          <span>{line.slice(0, SHOWN_CHARACTERS)}</span>
        ),
      )}
      {shown.length < lines.length && <i>{moreLines(lines.length - shown.length)}</i>}
    </code>
  );
}

function VersionRow({ items, difference }: HistoryRow): JSX.Element {
  const page = usePage();
  const { history } = words();
  const [{ saved, view, data }] = items;
  const picture = view?.pictureOf?.(data);
  const title = items.length > 1 ? view?.titleOfSeveral?.(items.length) : view?.titleOf(data);
  const causes = new Set([
    ...(isOfLink(saved.section) ? [history.fromLink] : []),
    history.causes[saved.cause],
  ]);
  return (
    <li>
      <div>
        <b>{title ?? history.unreadable}</b>
        <p>
          <Time atMs={saved.atMs} />
          {`, ${[...causes].join(', ')}`}
        </p>
      </div>
      {view && (
        <Button
          label={history.bringBack}
          run={() =>
            bringBack(
              page,
              items.map((item) => item.saved),
              title ?? '',
            )
          }
        />
      )}
      {(picture ?? difference.lines.length > 0) && (
        <figure>
          {picture && (
            <span class="preview" aria-hidden="true">
              {picture}
            </span>
          )}
          <Lines {...difference} />
        </figure>
      )}
    </li>
  );
}

export function History(): JSX.Element | null {
  const page = usePage();
  const store = page.shell.store as Store;
  const [length, setLength] = useState(PAGE_LENGTH);
  const loaded = useLoaded(useCallback(() => load(page, store), []));
  if (!loaded) return null;
  const { rows, more } = loaded;
  while (rows.length <= length) if (!more()) break;
  const { history } = words();
  const failure = store.failure.value;
  return (
    <>
      <p>{history.about(HISTORY_LIMITS.versions)}</p>
      {failure && <p class="problem">{pageWords().storage[failure]}</p>}
      {rows.length === 0 && <p class="lead">{history.empty}</p>}
      <ul class="rows versions">
        {rows.slice(0, length).map((row) => (
          <VersionRow {...row} />
        ))}
      </ul>
      {rows.length > length && (
        <div class="buttons">
          <Button label={history.more} run={() => setLength(length + PAGE_LENGTH)} />
        </div>
      )}
    </>
  );
}
