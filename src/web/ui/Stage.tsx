/** Gives the computer the largest face that fits, with the plotter if there is paper, and the status line below. */
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Machine } from '../../machine/machine.ts';
import { withWords } from '../load-words.ts';
import type { Page } from '../page.ts';
import { arrange, plotterSize, type Arrangement, type Needs } from '../view/arrangement.ts';
import type { Surfaces } from '../view/device-view.ts';
import { Case } from './Case.tsx';
import { useLoaded, usePhone, usePixelRatio, useSize, useTouch } from './hooks.ts';
import { useMachine, usePage } from './page-hooks.ts';
import { Status } from './Status.tsx';

const loadPlotter = async (): Promise<typeof import('../plotter/Plotter.tsx').Plotter> =>
  (await withWords(import('../plotter/Plotter.tsx'))).Plotter;

function wantedFace(page: Page, { isOn }: Machine, isTouch: boolean, isPhone: boolean): Needs['wants'] {
  const { app, usesOwnKeyboard, isEditorOpen } = page;
  if (usesOwnKeyboard.value || (isPhone && isEditorOpen.value && app.value?.fillsPhone)) return 'display';
  // The pad has no ON key, which a hasty thumb would hit.
  if (isOn && app.value?.wantsPad?.(isTouch)) return 'pad';
  return app.value?.showsLikeness ? 'likeness' : 'keypad';
}

export function Stage({ surfaces, hasStatus }: { surfaces: Surfaces; hasStatus?: boolean }): JSX.Element {
  const page = usePage();
  const roomElement = useRef<HTMLDivElement>(null);
  const room = useSize(roomElement);
  const [pixelRatio, isTouch, isPhone] = [usePixelRatio(), useTouch(), usePhone()];
  const wants = useMachine((machine) => wantedFace(page, machine, isTouch, isPhone), [isTouch, isPhone]);
  const paper = useMachine(
    ({ device }) => page.app.value?.work && (device.paper.isBlank ? 'blank' : 'printed'),
  );
  const { face, plotter } = useMemo(
    (): Partial<Arrangement> =>
      room && room.width > 100 && room.height > 50
        ? arrange({ room, pixelRatio, isTouch, wants, paper })
        : {},
    [room, pixelRatio, isTouch, wants, paper],
  );
  const Plotter = useLoaded(plotter && loadPlotter);
  return (
    <div class="stage" data-face={face?.kind}>
      <div class="room" ref={roomElement} />
      <div class="rig" data-plotter={plotter?.kind} style={{ '--mm': `${plotter?.mm ?? 0}px` }}>
        {plotter && (
          // Its place is held while its code loads, so that the keys move only once.
          <div class="plotter" style={plotterSize(plotter)}>
            {Plotter && <Plotter place={plotter} />}
          </div>
        )}
        {face && <Case key="case" surfaces={surfaces} face={face} />}
      </div>
      {hasStatus && <Status face={face} offersPaper={paper === 'printed' && !plotter} />}
    </div>
  );
}
