/** During a game there is only the loupe, under one line of words. The clock is on the LCD. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Play } from '../../programs/labyrinth/view.ts';
import { Loupe } from '../ui/Loupe.tsx';
import { usePage } from '../ui/page-hooks.ts';
import { useGame } from './game.ts';
import { LegSquares } from './LegSquares.tsx';
import { titleOf } from './wording.ts';
import { words } from './words.ts';

const BUMP_VIBRATION_MS = 60;

/** Each part is read by itself, so that a step draws nothing here. */
function usePlay<Part extends keyof Play>(part: Part): Play[Part] {
  return useGame(({ view }) => (view as Play)[part]);
}

function Head(): JSX.Element {
  const { isUnattended } = usePage();
  const [game, scene, legs, bumps] = [usePlay('game'), usePlay('scene'), usePlay('legs'), usePlay('bumps')];
  const secondsLeft = useGame(({ view }) =>
    view.scene === 'look' && view.game.rules.look ? view.seconds : 0,
  );
  useEffect(() => {
    if (bumps > 0 && !isUnattended.peek()) navigator.vibrate?.(BUMP_VIBRATION_MS);
  }, [bumps]);
  const { prompts, figures } = words();
  const { losingBump } = game.rules;
  const bumpsText = `${figures.bumps}: ${bumps}${losingBump < Infinity ? `/${losingBump}` : ''}`;
  return (
    <>
      <h2>
        {titleOf(game)} {game.legs.length > 1 && <LegSquares legs={legs} of={game.legs.length} />}
      </h2>
      <p class="prompt">{scene === 'walk' && bumps > 0 ? bumpsText : prompts[scene]}</p>
      {secondsLeft > 0 && <p>{words().seconds(String(secondsLeft))}</p>}
    </>
  );
}

function useIsHidden(): boolean {
  const [isHidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const follow = (): void => setHidden(document.hidden);
    document.addEventListener('visibilitychange', follow);
    return () => document.removeEventListener('visibilitychange', follow);
  }, []);
  return isHidden;
}

export function Playing(): JSX.Element {
  // While the clock stands, a maze could be learnt at leisure: behind a dialog, or in the preview of a tab.
  const [isHidden, { dialog }] = [useIsHidden(), usePage()];
  return (
    <div class={isHidden || dialog.value ? 'playing covered' : 'playing'}>
      <Loupe>
        <Head />
      </Loupe>
    </div>
  );
}
