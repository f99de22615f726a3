/** The programs, the open program's main actions, and a menu with all the rest. */
import {
  CircleHelp,
  Ellipsis,
  History,
  Maximize,
  MonitorPlay,
  Settings,
  UserRound,
  Volume2,
  VolumeX,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { HOME } from '../../machine/machine.ts';
import { catalogueAction, openFileAction, opening } from '../actions.ts';
import type { Action, Dialog } from '../app.ts';
import { HELP } from '../dialogs/index.ts';
import { toggleFullScreen } from '../full-screen.ts';
import { withWords } from '../load-words.ts';
import { isPhone } from '../media.ts';
import type { Page } from '../page.ts';
import { words } from '../words.ts';
import { Button } from '../ui/Button.tsx';
import { NotSaved } from '../ui/NotSaved.tsx';
import { useSize } from '../ui/hooks.ts';
import { useMachine, usePage } from '../ui/page-hooks.ts';
import { Brand, ProgramButtons } from '../ui/Programs.tsx';

/** With the tools and the menu, the toolbar has five buttons at most. */
const MOST_ACTIONS = 3;
/** A labelled button, in pixels: its icon, gaps and padding, and a generous letter. */
const BUTTON_WIDTH = { beside: 54, perLetter: 7.6, onPhone: 58 };

const SETTINGS: Dialog = {
  title: () => words().settings,
  content: async () => (await withWords(import('./Settings.tsx'))).Settings,
};
const HISTORY: Dialog = {
  title: () => words().history,
  content: async () => (await withWords(import('./History.tsx'))).History,
};
const KIOSK_SET_UP: Dialog = {
  title: () => words().kiosk,
  content: async () => (await withWords(import('../kiosk/staff/SetUp.tsx'))).SetUp,
  shape: 'wide',
};

function actionsOf(page: Page): Action[] {
  const isHome = page.shown.value?.program === HOME;
  const actions = [
    ...(page.app.value?.actions?.() ?? []),
    isHome && catalogueAction(page),
    isHome && { ...opening(page, KIOSK_SET_UP, MonitorPlay), isMinor: isPhone() },
    isHome && openFileAction(page),
    (isHome || !!page.app.value?.work) && { ...opening(page, HISTORY, History), isMinor: true },
  ];
  return actions.filter((action) => !!action);
}

/** The page's own. The first two show as icons, where there is room. */
function toolsOf(page: Page): Action[] {
  const { muted } = page.preferences.value;
  const tools = [
    opening(page, HELP, CircleHelp),
    {
      label: words().sound,
      icon: muted ? VolumeX : Volume2,
      pressed: !muted,
      run: () => page.prefer({ muted: !muted }),
    },
    document.fullscreenEnabled && {
      label: words().fullScreen,
      icon: Maximize,
      run: toggleFullScreen,
    },
    opening(page, SETTINGS, Settings),
  ];
  return tools.filter((tool) => !!tool);
}

function fitting(actions: readonly Action[], room: number): Action[] {
  const major = actions.filter(({ isMinor }) => !isMinor).slice(0, MOST_ACTIONS);
  if (isPhone()) return major.slice(0, Math.floor(room / BUTTON_WIDTH.onPhone));
  return major.filter(
    ({ label }) => (room -= BUTTON_WIDTH.beside + label.length * BUTTON_WIDTH.perLetter) >= 0,
  );
}

function menuOf(page: Page, shown: readonly Action[]): Dialog {
  const close = (): void => (page.dialog.value = undefined);
  const Menu = (): JSX.Element => (
    <>
      {isPhone() && (
        <nav aria-label={words().programs} onClickCapture={close}>
          <ProgramButtons />
        </nav>
      )}
      {[actionsOf(page), toolsOf(page)].map((group) => (
        <div>
          {group
            .filter(({ label }) => !shown.some((action) => action.label === label))
            .map((action) => (
              <Button
                {...action}
                run={() => {
                  close();
                  return action.run();
                }}
              />
            ))}
        </div>
      ))}
    </>
  );
  return { title: () => words().menu, shape: 'menu', content: () => Promise.resolve(Menu) };
}

/** It shows on a device that has pupils. */
function Name(): JSX.Element | null {
  const { roster } = usePage().shell;
  const pupil = roster?.current.value;
  if (!roster || (!pupil && roster.pupils.value.length === 0)) return null;
  return (
    <div class="who">
      <Button icon={UserRound} label={pupil?.name ?? words().justMe} run={() => roster.ask()} />
    </div>
  );
}

export function Toolbar(): JSX.Element {
  const page = usePage();
  const place = useRef<HTMLDivElement>(null);
  const room = useSize(place)?.width ?? 0;
  // Actions are made anew each time, so it is their look that is watched.
  useMachine(() =>
    JSON.stringify(actionsOf(page).map(({ label, pressed, disabled }) => [label, pressed, disabled])),
  );
  const shownActions = fitting(actionsOf(page), room);
  const shownTools = isPhone() ? [] : toolsOf(page).slice(0, shownActions.length < MOST_ACTIONS ? 2 : 1);
  return (
    <header>
      <nav aria-label={words().programs}>
        <Brand />
        {!isPhone() && <ProgramButtons />}
      </nav>
      <Name />
      <NotSaved />
      <div class="actions" ref={place}>
        {shownActions.map((action) => (
          <Button key={action.label} {...action} />
        ))}
      </div>
      <div class="tools">
        {shownTools.toReversed().map((tool) => (
          <Button key={tool.label} {...tool} showsLabel="never" />
        ))}
        <Button
          icon={Ellipsis}
          label={words().menu}
          showsLabel="never"
          run={() => (page.dialog.value = menuOf(page, [...shownActions, ...shownTools]))}
        />
      </div>
    </header>
  );
}
