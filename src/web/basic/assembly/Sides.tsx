/** Chooses between the editor's two texts. It shows only to someone who has come upon assembly. */
import type { JSX } from 'preact';
import { Button } from '../../ui/Button.tsx';
import { words } from '../words.ts';
import { SIDES, type Sources } from './sources.ts';

export function Sides({ sources }: { sources: Sources }): JSX.Element | null {
  if (!sources.source && sources.side === 'basic') return null;
  return (
    <div class="editor-tabs">
      {SIDES.map((side) => (
        <Button label={words().sides[side]} pressed={side === sources.side} run={() => sources.show(side)} />
      ))}
    </div>
  );
}
