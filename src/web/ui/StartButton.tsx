/** Starts a link's program. */
import type { JSX } from 'preact';
import { Button } from './Button.tsx';
import { useMachine, usePage } from './page-hooks.ts';

export function StartButton(): JSX.Element | null {
  const { app } = usePage();
  const start = app.value?.work?.start?.();
  const disabled = useMachine(() => app.value?.work?.start?.().disabled);
  return start ? <Button {...start} isPrimary disabled={disabled} /> : null;
}
