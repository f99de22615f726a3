/** A pupil taps their name, or gives it for the first time. */
import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isSameName, type Pupil } from '../../../formats/saved/pupils.ts';
import { freshId } from '../../../machine/ids.ts';
import { withWords } from '../../load-words.ts';
import type { Roster } from '../../shell.ts';
import { Button } from '../../ui/Button.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { words as pageWords } from '../../words.ts';
import { Names } from './Names.tsx';
import './pupils.css';
import { words } from './words.ts';

const LONGEST = { name: 40, className: 20 };

const loadErasure = async (): Promise<typeof import('./Erasure.tsx').Erasure> =>
  (await withWords(import('./Erasure.tsx'))).Erasure;

function Newcomer({ roster }: { roster: Roster }): JSX.Element {
  const [taken, setTaken] = useState('');
  const pupils = roster.pupils.value;
  const join = (form: HTMLFormElement): void => {
    const typed = (field: string): string =>
      (new FormData(form).get(field) as string).trim().replace(/\s+/g, ' ');
    const name = typed('name');
    const className =
      pupils.find((one) => isSameName(one.className, typed('className')))?.className ?? typed('className');
    const namesake = pupils.find(
      (one) => (!className || one.className === className) && isSameName(one.name, name),
    );
    if (namesake) setTaken(namesake.name);
    else roster.seat({ id: freshId(), name, className });
  };
  return (
    <form
      class="newcomer"
      onSubmit={(event) => {
        event.preventDefault();
        join(event.currentTarget);
      }}
    >
      <h3>{words().newHere}</h3>
      {(['name', 'className'] as const).map((field) => (
        <label class="field">
          <span>{words()[field]}</span>
          <input
            name={field}
            maxLength={LONGEST[field]}
            required={field === 'name'}
            pattern=".*\S.*"
            autocomplete="off"
          />
        </label>
      ))}
      <button class="button primary">{words().start}</button>
      <p class="problem" role="alert">
        {taken && words().taken(taken)}
      </p>
    </form>
  );
}

export function WhoIsWorking({
  roster,
  strike,
}: {
  roster: Roster;
  strike: (pupils: readonly Pupil[]) => void;
}): JSX.Element {
  const [isErasing, setErasing] = useState(false);
  const Erasure = useLoaded(isErasing ? loadErasure : undefined, () => setErasing(false));
  const pupils = roster.pupils.value;
  if (Erasure) return <Erasure pupils={pupils} strike={strike} close={() => setErasing(false)} />;
  return (
    <>
      <p>{words().about}</p>
      <Names pupils={pupils} current={roster.current.value} choose={(pupil) => roster.seat(pupil)} />
      <Newcomer roster={roster} />
      <div class="buttons others">
        <Button label={pageWords().justMe} run={() => roster.seat(undefined)} />
        {pupils.length > 0 && <Button icon={Trash2} label={words().manage} run={() => setErasing(true)} />}
      </div>
    </>
  );
}
