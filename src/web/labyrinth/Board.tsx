/** The large sheet of glass: the loupe under a line of figures, or a card while nothing runs. */
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Play } from '../../programs/labyrinth/view.ts';
import { usePage } from '../ui/page-hooks.ts';
import { useGame } from './game.ts';
import { Intro } from './Intro.tsx';
import { Loupe } from './Loupe.tsx';
import { titleOf } from './wording.ts';
import { words } from './words.ts';

const BUMP_VIBRATION_MS = 60;

function Walking({ seconds, bumps }: { seconds: number; bumps: number }): JSX.Element {
  const { isUnattended } = usePage();
  const { legend } = words();
  useEffect(() => {
    if (bumps > 0 && !isUnattended.peek()) navigator.vibrate?.(BUMP_VIBRATION_MS);
  }, [bumps]);
  return (
    <p class="counters">
      <span class="key bumps">
        <span class="unseen">{legend.bumps}</span> {bumps}
      </span>
      <span class="clock">{words().seconds(String(seconds))}</span>
    </p>
  );
}

function Head({ play }: { play: Play }): JSX.Element {
  const { prompts, legend } = words();
  return (
    <div class="board-head">
      <h2>{titleOf(play.heading)}</h2>
      {play.scene === 'review' ? (
        <ul class="legend">
          {Object.entries(legend).map(([layer, name]) => (
            <li class={`key ${layer}`}>{name}</li>
          ))}
        </ul>
      ) : (
        <p class="prompt">{prompts[play.scene]}</p>
      )}
      {play.scene === 'look' && play.secondsLeft > 0 && <p class="countdown">{play.secondsLeft}</p>}
      {play.scene === 'walk' && <Walking seconds={play.seconds} bumps={play.bumps} />}
    </div>
  );
}

export function Board(): JSX.Element {
  const view = useGame(({ view }) => view);
  return (
    <div class="board" data-scene={view.scene}>
      {'sight' in view ? (
        <>
          <Head play={view} />
          <Loupe sight={view.sight} />
        </>
      ) : (
        <Intro card={view} />
      )}
    </div>
  );
}
