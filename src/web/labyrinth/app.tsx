/** Labyrinth in the page. */
import { CalendarDays, LayoutGrid, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { DAILY_ATTEMPTS } from '../../formats/saved/daily.ts';
import { CLIMBS, labyrinthLink, LAST_RUN, linkToDuel, SCORES } from '../../formats/saved/labyrinth.ts';
import { checkLink } from '../../formats/saved/link-content.ts';
import type { Device } from '../../machine/device.ts';
import { Labyrinth } from '../../programs/labyrinth/labyrinth.ts';
import { opening, playViewAction, shareAction } from '../actions.ts';
import type { Action, App } from '../app.ts';
import { withWords } from '../load-words.ts';
import type { Page } from '../page.ts';
import { send } from '../send.ts';
import { Loupe } from '../ui/Loupe.tsx';
import { AfterGame, AtCard } from './Between.tsx';
import { dailyAddress, shareResultAction } from './daily-result.ts';
import { bestTimesDialog, calendarDialog } from './dialogs.ts';
import { goTo, inGame, useGame } from './game.ts';
import { hasSeenGamepad, listenToGamepads } from './gamepad.ts';
import { Playing } from './Playing.tsx';
import { visitorsTable } from './visitors-table.ts';
import { inSeconds } from './wording.ts';
import { words } from './words.ts';
import './labyrinth.css';

function Panel(): JSX.Element {
  // The browser's own search for gamepads costs CPU, so it rests during a walk that was begun without one.
  const needsNone = useGame(({ view }) => view.scene === 'walk' && view.moves > 0 && !hasSeenGamepad());
  useEffect(() => (needsNone ? undefined : listenToGamepads()), [needsNone]);
  const card = useGame(({ view }) => ('game' in view || 'outcome' in view ? undefined : view));
  const outcome = useGame(({ view }) => (view.scene === 'review' ? view.outcome : undefined));
  if (outcome) return <AfterGame outcome={outcome} />;
  return card ? <AtCard card={card} /> : <Playing />;
}

/** Undefined unless a Daily is on show. */
function dayOnShow({ view }: Labyrinth): number | undefined {
  return ('outcome' in view ? view.outcome.game : 'game' in view ? view.game : { day: undefined, ...view })
    .day;
}

/** At a Daily it passes on the result, or the Daily's address while there is none; anywhere else, a duel. */
function share(page: Page, labyrinth: Labyrinth): Action | false {
  const duel = shareAction(page);
  if (!duel) return false;
  const run = (): unknown => {
    const day = dayOnShow(labyrinth);
    if (day === undefined) return duel.run();
    const result = shareResultAction(labyrinth.records, day);
    return result ? result.run() : send({ text: dailyAddress() }, words().daily.linkCopied);
  };
  return { ...duel, run };
}

export function labyrinthApp(page: Page, device: Device): App {
  const labyrinth = new Labyrinth(device);
  const { records } = labyrinth;
  const { settings } = device;
  return {
    program: labyrinth,
    kinds: [
      { ...SCORES, label: () => words().bestTimes },
      { ...CLIMBS, label: () => words().levels },
      { ...DAILY_ATTEMPTS, label: () => words().modes.daily },
      { ...LAST_RUN, label: () => words().titles.duel },
    ],
    Panel: inGame(labyrinth, Panel),
    actions: () => [
      { label: words().levels, icon: LayoutGrid, run: () => goTo(page, 'start') },
      { ...opening(page, bestTimesDialog(labyrinth), Trophy), isMinor: !settings.arcade },
      { ...opening(page, calendarDialog(labyrinth), CalendarDays), isMinor: true },
      share(page, labyrinth),
      playViewAction(page),
    ],
    help: async () => (await withWords(import('./Help.tsx'))).Help,
    showcase: {
      demonstration: async () => (await withWords(import('./demonstration.ts'))).demonstrate,
      Showpiece: Loupe,
      visitorsTable: () => visitorsTable(records),
    },
    sharing: {
      link: () => records.lastRun && linkToDuel(records.lastRun),
      about: () =>
        records.lastRun ? words().sharing.duel(inSeconds(records.lastRun.tenths)) : words().sharing.none,
      // A duel would give the Daily's maze away, so a visitor takes the Daily itself.
      souvenir: () => (dayOnShow(labyrinth) === undefined ? undefined : { place: 'daily' }),
      open(content) {
        if (content.place === 'daily') return { place: 'daily' };
        labyrinth.duel = checkLink(labyrinthLink, content);
        return { place: 'duel' };
      },
    },
  };
}
