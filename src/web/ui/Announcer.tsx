/** Reads the LCD to a screen reader: its messages, but not each tick of a clock. */
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { usePage } from './page-hooks.ts';

/** Text must stand still this long, or a reader would stammer through every letter typed. */
const SETTLE_MS = 120;

const withoutDigits = (text: string): string => text.replace(/[\d\s:.]/g, '');

export function Announcer(): JSX.Element {
  const { host, isUnattended } = usePage();
  const region = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let last: unknown;
    let said = '';
    let timer: number | undefined;
    let keyCame = true;
    const hear = (): void => {
      const { machine } = host;
      const { device } = machine;
      const { spoken } = device.guide;
      const current = spoken ?? device.lcd.text;
      keyCame ||= device.keypad.held.size > 0 || machine.awaitsKey;
      if (current === last || isUnattended.peek()) return;
      last = current;
      const text = typeof current === 'string' ? current.trim() : current.text;
      clearTimeout(timer);
      if (!spoken && !keyCame && withoutDigits(text) === withoutDigits(said)) return;
      timer = window.setTimeout(() => {
        region.current?.replaceChildren((said = text));
        keyCame = false;
      }, SETTLE_MS);
    };
    hear();
    return host.listen(hear);
  }, [host]);
  return <div ref={region} id="announcer" class="unseen" aria-live="polite" aria-atomic="true" />;
}
