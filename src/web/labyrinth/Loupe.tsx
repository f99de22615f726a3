/** The maze, as large as its place allows. A swipe on it moves the player. */
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Sight } from '../../programs/labyrinth/view.ts';
import { Fingers } from '../input/fingers.ts';
import { keepFocus } from '../ui/Button.tsx';
import { useSize } from '../ui/hooks.ts';
import { useMachine, usePage } from '../ui/page-hooks.ts';
import { foldToFit } from './folds.ts';
import { MazePicture } from './MazePicture.tsx';
import { words } from './words.ts';

function covered(sight: Sight): Sight {
  const masked = sight.passages.length;
  return { ...sight, masked, passages: new Uint8Array(masked), shortestWay: undefined };
}

export function Loupe({ sight }: { sight: Sight }): JSX.Element {
  const { host, dialog } = usePage();
  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element);
  const fingers = useMemo(() => new Fingers(host), [host]);
  useEffect(() => () => fingers.releaseAll(), [fingers]);

  // While time stands still, a maze on show could be learnt at leisure.
  const isPaused = !useMachine((machine) => machine.isOn) || !!dialog.value;
  const isCovered = isPaused && !sight.shortestWay && sight.masked < sight.passages.length;
  const folding = size && foldToFit(sight.passages.length, size.width, size.height);
  return (
    <div
      id="loupe"
      ref={element}
      class={isCovered && dialog.value ? 'covers-lcd' : undefined}
      role="img"
      aria-label={words().loupe}
      onPointerDown={(event) => {
        if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
        fingers.beginSwipe(event.pointerId, event.clientX, event.clientY);
      }}
      onPointerMove={(event) => fingers.move(event.pointerId, event.clientX, event.clientY)}
      onPointerUp={(event) => fingers.up(event.pointerId)}
      onPointerCancel={(event) => fingers.up(event.pointerId)}
      onMouseDown={keepFocus}
    >
      {folding && (
        <MazePicture
          sight={isCovered ? covered(sight) : sight}
          folding={folding}
          dotPixels={folding.dotPixels}
        />
      )}
    </div>
  );
}
