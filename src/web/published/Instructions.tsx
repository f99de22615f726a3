/** Beside a link's work: what it is, how to play it, and its start. Its keys are lit meanwhile. */
import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { keyIn } from '../../machine/keys.ts';
import { worded } from '../language.ts';
import { Button } from '../ui/Button.tsx';
import { useLitKeys } from '../ui/lit-keys.ts';
import { useMachine, usePage } from '../ui/page-hooks.ts';
import './published.css';
import { words } from './words.ts';

export function Instructions(): JSX.Element {
  const { link, shown } = usePage();
  const { title = '', author, instructions, start: how, keys = [] } = link.value?.about ?? {};
  const start = shown.value?.app.work?.start(how);
  const isRunning = useMachine(() => shown.value?.app.work?.start(how)?.disabled, [how]);
  const startKeys =
    how?.startsWith('DEF') && !isRunning ? how.split(' ').flatMap((key) => keyIn(key) ?? []) : [];
  useLitKeys([...startKeys, ...keys]);
  const run = (): unknown => {
    link.peek()?.rewind?.();
    return start?.run();
  };
  const heading = worded(title);
  return (
    <section class="instructions card" aria-label={heading || words().instructions}>
      <div tabIndex={0} data-scrolls>
        {heading && (
          <h2>
            {heading} {author && <small>{words().by(author)}</small>}
          </h2>
        )}
        {instructions && <p>{worded(instructions)}</p>}
      </div>
      {start &&
        (isRunning ? (
          <Button icon={RotateCcw} label={words().again} run={run} />
        ) : (
          <Button {...start} disabled={false} run={run} isPrimary />
        ))}
    </section>
  );
}
