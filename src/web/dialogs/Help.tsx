/** Help for the open program, and below it the keys, folded away. */
import type { JSX } from 'preact';
import { KEYS } from '../../machine/keys.ts';
import { HOST_KEYS } from '../input/keyboard.ts';
import { isTouch } from '../media.ts';
import { useLoaded } from '../ui/hooks.ts';
import { printedName } from '../ui/key-names.ts';
import { usePage } from '../ui/page-hooks.ts';
import { words } from './words.ts';

function KeyPairs({ pairs }: { pairs: (readonly [key: string, gives: string])[] }): JSX.Element {
  return (
    <ul class="key-pairs">
      {pairs.map(([key, gives]) => (
        <li>
          <kbd>{key}</kbd> {gives}
        </li>
      ))}
    </ul>
  );
}

export function Help(): JSX.Element | null {
  const Topic = useLoaded(usePage().app.value?.help);
  const { help } = words();
  const hostKeys = Object.entries(HOST_KEYS).filter(([host, key]) => !host.toUpperCase().endsWith(key ?? ''));
  if (!Topic) return null;
  return (
    <>
      <Topic />
      <details>
        <summary>{help.keypad}</summary>
        <p>{help.aboutKeypad}</p>
        <KeyPairs
          pairs={KEYS.flatMap(({ name, shifted }) =>
            shifted && !/^F\d/.test(name) ? [[printedName(name), shifted] as const] : [],
          )}
        />
      </details>
      {!isTouch() && (
        <details>
          <summary>{help.keyboard}</summary>
          <p>{help.aboutKeyboard}</p>
          <KeyPairs pairs={hostKeys.map(([host, key]) => [host, printedName(key ?? '')])} />
        </details>
      )}
      <p class="small-print">{help.smallPrint}</p>
    </>
  );
}
