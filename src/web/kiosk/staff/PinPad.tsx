/** Our own pad for the PIN. A password field would have the browser save it, and fill it in for any visitor. */
import { useSignal } from '@preact/signals';
import { Delete } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import './pin-pad.css';
import { PIN_DIGITS } from './pin.ts';
import { words } from './words.ts';

interface Props {
  readonly prompt: string;
  /** What was wrong with the last try. It shows until the next digit. */
  readonly problem: string | undefined;
  readonly submit: (pin: string) => void;
}

export function PinPad({ prompt, problem, submit }: Props): JSX.Element {
  const digits = useSignal('');
  const add = (digit: string): void => {
    digits.value = (digits.peek() + digit).slice(0, PIN_DIGITS.most);
  };
  const takeBack = (): void => {
    digits.value = digits.peek().slice(0, -1);
  };
  const finish = (): void => {
    const pin = digits.peek();
    if (pin.length < PIN_DIGITS.least) return;
    digits.value = '';
    submit(pin);
  };

  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const { key, repeat, target } = event;
      if (repeat) event.preventDefault();
      else if (/^\d$/.test(key)) add(key);
      else if (key === 'Backspace') takeBack();
      else if (key === 'Enter' && !(target instanceof HTMLButtonElement)) finish();
    };
    window.addEventListener('keydown', hear);
    return () => window.removeEventListener('keydown', hear);
  }, [submit]);

  const { pin } = words();
  const { length } = digits.value;
  const key = (digit: string): JSX.Element => <Button label={digit} run={() => add(digit)} />;
  return (
    <div class="pin-pad" role="group" aria-label="PIN">
      <p class="lead" aria-live="polite">
        {prompt}
      </p>
      <output aria-label={pin.tapped(length)}>{'●'.repeat(length)}</output>
      <p class="problem" role="alert">
        {length === 0 && problem}
      </p>
      <div class="buttons">
        {[...'123456789'].map(key)}
        <Button icon={Delete} label={pin.takeBack} showsLabel="never" run={takeBack} />
        {key('0')}
        <Button label="OK" isPrimary disabled={length < PIN_DIGITS.least} run={finish} />
      </div>
    </div>
  );
}
