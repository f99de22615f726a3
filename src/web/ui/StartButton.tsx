/** Starts a link's program, unless its instructions offer that. */
import type { JSX } from 'preact';
import { Button } from './Button.tsx';
import { useMachine, usePage } from './page-hooks.ts';

export function StartButton(): JSX.Element | null {
  const { app, link } = usePage();
  const start = app.value?.work?.start(undefined);
  const disabled = useMachine(() => app.value?.work?.start(undefined)?.disabled);
  return start && !link.value?.Instructions ? <Button {...start} isPrimary disabled={disabled} /> : null;
}
