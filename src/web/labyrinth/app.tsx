/** Labyrinth in the page. */
import { signal } from '@preact/signals';
import { Gamepad2, LayoutGrid, Trophy } from 'lucide-preact';
import type { FunctionComponent, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { CLIMBS, DAILY_ATTEMPTS, labyrinthLink, linkToDuel, SCORES } from '../../formats/saved/labyrinth.ts';
import { checkLink } from '../../formats/saved/link-content.ts';
import type { Device } from '../../machine/device.ts';
import { Labyrinth } from '../../programs/labyrinth/labyrinth.ts';
import { opening, shareAction } from '../actions.ts';
import type { Action, App, Dialog } from '../app.ts';
import { withWords } from '../load-words.ts';
import type { Page } from '../page.ts';
import { TOUCH_QUERY } from '../ui/hooks.ts';
import { AllBestTimes } from './BestTimes.tsx';
import { Board } from './Board.tsx';
import { shareResultAction } from './daily-result.ts';
import { GameContext, goTo, useGame } from './game.ts';
import { hasSeenGamepad, listenToGamepads } from './gamepad.ts';
import { Side } from './Side.tsx';
import { visitorsTable } from './visitors-table.ts';
import { inSeconds } from './wording.ts';
import { words } from './words.ts';
import '../styles/game.css';
import './maze.css';
import './board.css';
import './intro.css';
import './records.css';
import './side.css';

function Panel(): JSX.Element {
  // The browser's own search for gamepads costs CPU, so it rests during a walk that was begun without one.
  const needsNone = useGame(
    ({ view }) => view.scene === 'walk' && view.sight.player.x > 0 && !hasSeenGamepad(),
  );
  useEffect(() => (needsNone ? undefined : listenToGamepads()), [needsNone]);
  return (
    <>
      <Board />
      <Side />
    </>
  );
}

/** At a solved Daily it passes on the result; anywhere else, a duel. */
function share(page: Page, labyrinth: Labyrinth): Action | false {
  const duel = shareAction(page);
  const result = (): Action | undefined => {
    const { view, records } = labyrinth;
    const topic = 'heading' in view ? view.heading : view;
    return 'day' in topic ? shareResultAction(records.attempts, topic.day) : undefined;
  };
  return duel && { ...duel, run: () => (result() ?? duel).run() };
}

export function labyrinthApp(page: Page, device: Device): App {
  const labyrinth = new Labyrinth(device);
  const { records } = labyrinth;
  const inGame =
    (Part: FunctionComponent): FunctionComponent =>
    () => (
      <GameContext.Provider value={labyrinth}>
        <Part />
      </GameContext.Provider>
    );
  const bestTimes: Dialog = {
    title: () => words().bestTimes,
    content: () => Promise.resolve(inGame(AllBestTimes)),
  };
  /** Whether the direction pad stands in for the keypad, once the player has said. */
  const playView = signal<boolean | undefined>(undefined);
  const playViewAction = (): Action => {
    const pressed = playView.value ?? matchMedia(TOUCH_QUERY).matches;
    return {
      label: words().playView,
      icon: Gamepad2,
      isMinor: true,
      pressed,
      run: () => (playView.value = !pressed),
    };
  };
  return {
    program: labyrinth,
    kinds: [
      { ...SCORES, label: () => words().bestTimes },
      { ...CLIMBS, label: () => words().levels },
      { ...DAILY_ATTEMPTS, label: () => words().modes.daily },
    ],
    Panel: inGame(Panel),
    wantsPad: (isTouch) => (playView.value ?? isTouch) && device.guide.arrowsSuffice,
    actions: () => [
      { label: words().levels, icon: LayoutGrid, run: () => goTo(page, 'start') },
      opening(page, bestTimes, Trophy),
      share(page, labyrinth),
      playViewAction(),
    ],
    help: async () => (await withWords(import('./Help.tsx'))).Help,
    showcase: {
      demonstration: async () => (await withWords(import('./demonstration.ts'))).demonstrate,
      Showpiece: inGame(Board),
      visitorsTable: () => visitorsTable(records, device),
    },
    sharing: {
      link: () => labyrinth.lastRun && linkToDuel(labyrinth.lastRun),
      about: () =>
        labyrinth.lastRun ? words().sharing.duel(inSeconds(labyrinth.lastRun.tenths)) : words().sharing.none,
      open(content) {
        labyrinth.duel = checkLink(labyrinthLink, content);
        return { place: 'duel' };
      },
    },
  };
}
