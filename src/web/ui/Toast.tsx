/** The page's own messages. */
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { dismissMessage, message } from '../messages.ts';
import { words } from '../words.ts';
import { Button } from './Button.tsx';
import { usePage } from './page-hooks.ts';

const INFO_MS = 8000;
const MS_PER_LETTER = 60;
const LONG_LETTERS = 100;

export function Toast(): JSX.Element {
  const { host } = usePage();
  const shown = message.value;
  useEffect(() => {
    if (!shown || shown.progress !== undefined || (shown.tone === 'error' && !shown.isReply)) return;
    const timer =
      shown.tone === 'info'
        ? setTimeout(dismissMessage, INFO_MS + shown.text.length * MS_PER_LETTER)
        : undefined;
    const { program } = host.machine;
    // News is stale once the user has gone on to something else.
    const stop = host.listen((machine) => {
      if (machine.program !== program || machine.device.keypad.held.has('ENTER')) dismissMessage();
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [shown]);
  return (
    <div class="toast-place" role="alert">
      {shown && (
        <div class={`toast ${shown.tone}${shown.text.length > LONG_LETTERS ? ' long' : ''}`}>
          <p>{shown.text}</p>
          {shown.progress !== undefined && <progress value={shown.progress} aria-label={shown.text} />}
          {shown.action && <Button {...shown.action} isPrimary />}
          <Button icon={X} label={words().dismiss} showsLabel="never" run={dismissMessage} />
        </div>
      )}
    </div>
  );
}
