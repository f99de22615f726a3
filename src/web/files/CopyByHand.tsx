/** A text that the browser would not copy, selected for the user to copy. */
import { X } from 'lucide-preact';
import { render, type JSX } from 'preact';
import { Button } from '../ui/Button.tsx';
import { words } from './words.ts';

function CopyByHand({ text, close }: { text: string; close: () => void }): JSX.Element {
  const { byHand } = words();
  return (
    <>
      <div class="dialog-head">
        <h2>{byHand.title}</h2>
        <Button icon={X} label={byHand.close} showsLabel="never" run={close} />
      </div>
      <div class="dialog-body">
        <label class="text-field">
          {byHand.how}
          <textarea
            readOnly
            autofocus
            rows={6}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      </div>
    </>
  );
}

/** It has a dialog of its own, so that one that is open stays open below it. */
export function offerToCopy(text: string): void {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  dialog.setAttribute('aria-label', words().byHand.title);
  dialog.addEventListener('close', () => {
    render(null, dialog);
    dialog.remove();
  });
  render(<CopyByHand text={text} close={() => dialog.close()} />, dialog);
  dialog.showModal();
}
