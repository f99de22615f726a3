/** Lays out the computer, its status line and its companion. */
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Machine } from '../../machine/machine.ts';
import { hasPlayView } from '../actions.ts';
import { isPhone, isTouch, pixelRatio } from '../media.ts';
import type { Page } from '../page.ts';
import type { Surfaces } from '../view/device-view.ts';
import { layOut, type Needs } from '../view/layout.ts';
import { Announcer } from './Announcer.tsx';
import { Case } from './Case.tsx';
import { Companion } from './Companion.tsx';
import { DialogFrame } from './DialogFrame.tsx';
import { useSize } from './hooks.ts';
import { LayoutContext, useMachine, usePage } from './page-hooks.ts';
import { PaperText } from './PaperText.tsx';
import { Status } from './Status.tsx';
import { Toast } from './Toast.tsx';

interface Props extends Pick<Needs, 'arrangement' | 'hasStatus' | 'mayDock'> {
  readonly surfaces: Surfaces;
  readonly companion?: ComponentChildren;
  readonly aside?: ComponentChildren;
  /** Whether there is printed paper that finds no room. */
  readonly offersPaper?: boolean;
  readonly children?: ComponentChildren;
}

function modelFor(page: Page, { isOn, device: { guide } }: Machine): Needs['model'] {
  const { app, usesOwnKeyboard, isEditorOpen, isUnattended } = page;
  if (usesOwnKeyboard.value || (isPhone() && isEditorOpen.value && app.value?.fillsPhone)) return 'display';
  if (app.value?.showsLikeness || isUnattended.value) return 'likeness';
  // The pad has no ON key, which a hasty thumb would hit.
  if (isOn && guide.arrowsSuffice && hasPlayView(page)) return 'pad';
  return isOn && guide.isSteering && isTouch() ? 'steering' : 'keypad';
}

export function Stage({
  surfaces,
  companion,
  aside,
  offersPaper = false,
  children,
  ...wanted
}: Props): JSX.Element {
  const page = usePage();
  const element = useRef<HTMLElement>(null);
  const room = useSize(element);
  const model = useMachine((machine) => modelFor(page, machine));
  const isLoading = useMachine((machine) => machine.program) !== page.shown.value?.program;
  const screen = { pixelRatio: pixelRatio(), isTouch: isTouch(), isPhone: isPhone() };
  const needs = { ...wanted, ...screen, model, hasCompanion: !!companion, hasAside: !!aside };
  const layout = useMemo(
    () => (room && room.width > 100 && room.height > 100 ? layOut({ ...needs, room }) : undefined),
    [room, JSON.stringify(needs)],
  );
  const dialog = page.dialog.value;
  const { x = 0, width = 0 } = layout?.status ?? {};
  return (
    <>
      <main
        ref={element}
        aria-busy={isLoading}
        style={{ '--status-left': `${x}px`, '--status-width': `${width}px` }}
      >
        {children}
        {layout && (
          <LayoutContext.Provider value={layout}>
            {companion && (
              <Companion box={layout.companion} computer={layout.computer}>
                {companion}
              </Companion>
            )}
            {aside && layout.aside && (
              <Companion box={layout.aside} computer={layout.computer}>
                {aside}
              </Companion>
            )}
            <Case surfaces={surfaces} />
            {wanted.hasStatus && <Status offersPaper={offersPaper} />}
          </LayoutContext.Provider>
        )}
        <PaperText />
        <Announcer />
        {!dialog && <Toast />}
      </main>
      {dialog && <DialogFrame key={dialog} dialog={dialog} />}
    </>
  );
}
