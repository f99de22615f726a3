/** The rule in three pictures, the controls, and the games. */
import type { JSX } from 'preact';
import { KEY_PLACES } from '../../programs/labyrinth/modes.ts';
import { isTouch } from '../media.ts';
import { useArcade } from './game.ts';
import { Rule } from './Rule.tsx';
import { gameWords, words } from './words.ts';

export function Help(): JSX.Element {
  const isArcade = useArcade();
  const { help, levels, modes, about, peekCost } = words();
  const { keys } = gameWords();
  return (
    <>
      <p class="lead">{help.lead}</p>
      <Rule sentences={Object.values(help.steps)} />
      <p>{help.legs}</p>
      <p>{help.folds}</p>
      <h3>{help.controls}</h3>
      <dl>
        <dt>{help.move}</dt>
        <dd>{isTouch() ? help.byTouch : help.byKeys}</dd>
        <dt>
          <kbd>{keys.peek}</kbd> {!isTouch() && <kbd>SPACE</kbd>}
        </dt>
        <dd>{peekCost}</dd>
        <dt>
          <kbd>{keys.giveUp}</kbd> {!isTouch() && <kbd>G</kbd>}
        </dt>
        <dd>{help.giveUp}</dd>
      </dl>
      <h3>{help.games}</h3>
      <dl>
        <dt>{levels}</dt>
        <dd>{help.ladder}</dd>
        {KEY_PLACES.map((mode) => (
          <>
            <dt>{modes[mode]}</dt>
            <dd>{about[mode === 'daily' && isArcade ? 'practice' : mode]}</dd>
          </>
        ))}
      </dl>
    </>
  );
}
