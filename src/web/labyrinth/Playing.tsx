/** During a game there is only the loupe, under one line of words. */
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Play } from '../../programs/labyrinth/view.ts';
import { Loupe } from '../ui/Loupe.tsx';
import { usePage } from '../ui/page-hooks.ts';
import { useGame } from './game.ts';
import { titleOf } from './wording.ts';
import { words } from './words.ts';

const BUMP_VIBRATION_MS = 60;

function Head(): JSX.Element {
  const { isUnattended } = usePage();
  const heading = useGame(({ view }) => (view as Play).heading);
  const isLooking = useGame(({ view }) => view.scene === 'look');
  const seconds = useGame(({ view }) =>
    view.scene === 'look' ? view.secondsLeft : view.scene === 'walk' ? view.seconds : 0,
  );
  const bumps = useGame(({ view }) => (view.scene === 'walk' ? view.bumps : 0));
  useEffect(() => {
    if (bumps > 0 && !isUnattended.peek()) navigator.vibrate?.(BUMP_VIBRATION_MS);
  }, [bumps]);
  const { prompts, figures } = words();
  return (
    <>
      <h2>{titleOf(heading)}</h2>
      <p class="prompt">
        {isLooking ? prompts.look : bumps > 0 ? `${figures.bumps}: ${bumps}` : prompts.walk}
      </p>
      <p class="seconds">{words().seconds(String(seconds))}</p>
    </>
  );
}

export function Playing(): JSX.Element {
  // While a dialog stops the clock, a maze on show could be learnt at leisure.
  const isCovered = !!usePage().dialog.value;
  return (
    <div class={isCovered ? 'playing covered' : 'playing'}>
      <Loupe>
        <Head />
      </Loupe>
    </div>
  );
}
