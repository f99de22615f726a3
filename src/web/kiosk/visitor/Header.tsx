/** Above the computer: the logo, the title, and the few tools that a visitor needs. */
import { CircleHelp, Volume2, VolumeX } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { textIn } from '../../../formats/exhibit/exhibit.ts';
import { withWords } from '../../load-words.ts';
import { HOME } from '../../../machine/machine.ts';
import { opening } from '../../actions.ts';
import type { Action, Dialog } from '../../app.ts';
import { HELP } from '../../dialogs/index.ts';
import { language } from '../../language.ts';
import { Button, keepFocus } from '../../ui/Button.tsx';
import { NotSaved } from '../../ui/NotSaved.tsx';
import { useMachine } from '../../ui/page-hooks.ts';
import { words as pageWords } from '../../words.ts';
import { Logo, titleOf } from './Nameplate.tsx';
import { takeHomeAction } from './TakeHome.tsx';
import type { Tour } from './tour.ts';
import { words } from './words.ts';

const LONG_PRESS_MS = 2000;
const MOST_ACTIONS = 2;

export const OPERATOR: Dialog = {
  title: () => words().operator,
  content: async () => (await withWords(import('../staff/Operator.tsx'))).Operator,
};

/** A touch leads back to the cards, and a long press to the operator's panel. */
function LogoButton({ tour }: { tour: Tour }): JSX.Element {
  const { page, tablet } = tour;
  const timer = useRef<number>();
  const hold = (): void => {
    if (tablet.operated.peek().pin)
      timer.current ??= window.setTimeout(() => (page.dialog.value = OPERATOR), LONG_PRESS_MS);
  };
  const letGo = (): void => {
    clearTimeout(timer.current);
    timer.current = undefined;
  };
  return (
    <button
      type="button"
      class="button brand"
      aria-label="Pocket 1500"
      data-staff
      onMouseDown={keepFocus}
      onClick={() => page.dialog.peek() ?? tour.goBack()}
      onPointerDown={(event) => {
        if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
        hold();
      }}
      onKeyDown={(event) => {
        if (event.key === ' ') hold();
      }}
      onPointerUp={letGo}
      onPointerCancel={letGo}
      onKeyUp={letGo}
      onBlur={letGo}
    >
      <Logo exhibit={tablet.exhibit.value} />
    </button>
  );
}

function actionsOf(tour: Tour): Action[] {
  const own = (tour.page.app.value?.actions?.() ?? []).filter((action) => !!action);
  const all = [takeHomeAction(tour), ...own.filter(({ isMinor }) => !isMinor)];
  return all.filter((action) => !!action).slice(0, MOST_ACTIONS);
}

function Tools({ tour }: { tour: Tour }): JSX.Element {
  const { page } = tour;
  const { muted } = page.preferences.value;
  // Actions are made anew each time, so it is their look that is watched.
  useMachine(() =>
    JSON.stringify(actionsOf(tour).map(({ label, pressed, disabled }) => [label, pressed, disabled])),
  );
  return (
    <>
      <div class="actions">
        {actionsOf(tour).map((action) => (
          <Button key={action.label} {...action} />
        ))}
      </div>
      <Button
        icon={muted ? VolumeX : Volume2}
        label={pageWords().sound}
        showsLabel="never"
        pressed={!muted}
        run={() => page.prefer({ muted: !muted })}
      />
      <Button {...opening(page, HELP, CircleHelp)} showsLabel="never" />
    </>
  );
}

/** Whether the visitor has chosen something, and so has a way back. */
export function useUnderWay({ page, activity }: Tour): boolean {
  const program = useMachine((machine) => machine.program);
  return !page.isUnattended.value && (activity.value !== undefined || program !== HOME);
}

export function Header({ tour }: { tour: Tour }): JSX.Element {
  const { page, tablet } = tour;
  const isAttracting = page.isUnattended.value;
  const program = useMachine((machine) => machine.program);
  const activity = tour.activity.value;
  const title = titleOf({ exhibit: tablet.exhibit.value, language: language.value });
  const isUnderWay = useUnderWay(tour);
  const programTitle = page.entries.find((entry) => entry.program === program)?.title(language.value);
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <header data-state={isAttracting ? 'attracting' : isUnderWay ? 'under-way' : 'choosing'}>
      <LogoButton tour={tour} />
      <h1 style={{ '--letters': title.length }}>
        {isUnderWay ? textIn(activity?.title, language.value) || programTitle : title}
      </h1>
      <NotSaved />
      {!isAttracting && <Tools tour={tour} />}
    </header>
  );
}
