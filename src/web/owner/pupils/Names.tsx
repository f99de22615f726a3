/** The pupils as buttons, class by class. */
import type { JSX } from 'preact';
import type { Pupil } from '../../../formats/saved/pupils.ts';
import { language } from '../../language.ts';
import { Button } from '../../ui/Button.tsx';
import { words } from './words.ts';

interface Props {
  readonly pupils: readonly Pupil[];
  readonly current?: Pupil;
  readonly choose: (pupil: Pupil) => void;
  readonly chooseClass?: (pupils: readonly Pupil[]) => void;
}

export function Names({ pupils, current, choose, chooseClass }: Props): JSX.Element {
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  const classNames = [...new Set(pupils.map(({ className }) => className))].sort(compare);
  return (
    <>
      {classNames.map((className) => {
        const members = pupils
          .filter((one) => one.className === className)
          .sort((a, b) => compare(a.name, b.name));
        return (
          <div class="buttons names" role="group" aria-label={className || undefined}>
            {className && <h3>{className}</h3>}
            {members.map((pupil) => (
              <Button
                label={pupil.name}
                pressed={current && pupil.id === current.id}
                run={() => choose(pupil)}
              />
            ))}
            {className && chooseClass && (
              <Button label={words().wholeClass(className)} run={() => chooseClass(members)} />
            )}
          </div>
        );
      })}
    </>
  );
}
