/** Shows for as long as storage fails, and says why when asked. */
import { CloudOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { warn } from '../messages.ts';
import { isPhone } from '../media.ts';
import { words } from '../words.ts';
import { Button } from './Button.tsx';
import { usePage } from './page-hooks.ts';

export function NotSaved(): JSX.Element | null {
  const failure = usePage().shell.store?.failure.value;
  const showsLabel = isPhone() ? 'never' : 'always';
  const { storage } = words();
  if (!failure) return null;
  return (
    <span class="not-saved">
      <Button
        icon={CloudOff}
        label={storage.notSaved}
        showsLabel={showsLabel}
        run={() => warn(storage[failure])}
      />
    </span>
  );
}
