/** The frame that every dialog shares. It shows at once, while its content may still be on the way. */
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Dialog } from '../app.ts';
import { leaveText } from '../input/focus.ts';
import { message } from '../messages.ts';
import { words } from '../words.ts';
import { Button } from './Button.tsx';
import { useLoaded } from './hooks.ts';
import { usePage } from './page-hooks.ts';
import { Toast } from './Toast.tsx';

export function DialogFrame({ dialog }: { dialog: Dialog }): JSX.Element {
  const page = usePage();
  const element = useRef<HTMLDialogElement>(null);
  const beganBeside = useRef(false);
  const close = (): void => {
    if (page.dialog.peek() === dialog) page.dialog.value = undefined;
  };
  /** A button that has done its work may go, or be disabled, and the focus with it. */
  const keepFocusInside = (): void => {
    const focused = document.activeElement;
    if (focused === document.body || focused?.matches(':disabled'))
      element.current?.querySelector<HTMLElement>('.dialog-body')?.focus();
  };
  const Content = useLoaded(dialog.content, close);
  useLayoutEffect(() => {
    const modal = element.current;
    // A dialog may start a program, whose keys must not land in the editor afterwards.
    leaveText();
    modal?.showModal();
    if (message.peek()?.tone === 'info') message.value = undefined;
    // Closing, unlike removing, gives the focus back.
    return () => modal?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={dialog.shape}
      data-loading={Content ? undefined : ''}
      aria-labelledby="dialog-title"
      onClose={close}
      // The end of the long press that opened it must not take the focus from a field.
      onMouseDown={(event) => {
        if (event.target === element.current) event.preventDefault();
      }}
      // It closes at the end of a touch beside it, which would otherwise click what lies below.
      onPointerDown={(event) => (beganBeside.current = event.target === element.current)}
      onClick={(event) => {
        if (beganBeside.current && event.target === element.current) close();
        requestAnimationFrame(keepFocusInside);
      }}
      onKeyDown={() => requestAnimationFrame(keepFocusInside)}
    >
      <div class="dialog-head">
        <h2 id="dialog-title">{dialog.title()}</h2>
        <Button icon={X} label={words().close} showsLabel="never" run={close} />
      </div>
      <div class="dialog-body" tabIndex={0} autofocus role="group" aria-labelledby="dialog-title">
        {Content && <Content />}
      </div>
      <Toast />
    </dialog>
  );
}
