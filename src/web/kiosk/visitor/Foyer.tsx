/** The first thing that a visitor sees: a welcome, and a large card for each thing to do. */
import type { JSX } from 'preact';
import { textIn } from '../../../formats/exhibit/exhibit.ts';
import { language } from '../../language.ts';
import { attempt } from '../../messages.ts';
import { keepFocus } from '../../ui/Button.tsx';
import type { Activity } from './activities.ts';
import './cards.css';
import type { Showing } from './Nameplate.tsx';
import type { Tour } from './tour.ts';
import { wordsIn, words } from './words.ts';

/** Up to so many cards have a row to themselves. */
const ONE_ROW = 4;
const MOST_ACROSS = 5;
/** The second touch of a double tap would land on whichever card took the first one's place. */
const SETTLING_MS = 350;

interface Props extends Showing {
  readonly activities: readonly Activity[];
  /** Takes the welcome's place. */
  readonly lead?: string;
  readonly choose?: (activity: Activity, event: Event) => void;
}

export function Cards({ exhibit, language, activities, lead, choose }: Props): JSX.Element {
  const { length } = activities;
  const rows = length > ONE_ROW ? Math.max(2, Math.ceil(length / MOST_ACROSS)) : 1;
  const across = Math.ceil(length / rows);
  return (
    <section class="foyer" aria-labelledby="welcome">
      <p id="welcome">{lead ?? (textIn(exhibit?.welcome, language) || wordsIn(language).welcome)}</p>
      <ul
        data-rows={rows}
        style={{ '--rows': rows, '--columns': 2 * across, '--vacant': rows * across - length }}
      >
        {activities.map((activity, index) => (
          <li key={activity} class={index === (rows - 1) * across ? 'card indented' : 'card'}>
            <img src={activity.picture} alt="" />
            <div>
              <button type="button" onMouseDown={keepFocus} onClick={(event) => choose?.(activity, event)}>
                {textIn(activity.title, language)}
              </button>
              <small>{textIn(activity.about, language)}</small>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

let chosenAtMs = -Infinity;

export function Foyer({ tour }: { tour: Tour }): JSX.Element {
  const group = tour.activity.value;
  const choose = (activity: Activity, { timeStamp }: Event): void => {
    if (group && timeStamp - chosenAtMs < SETTLING_MS) return;
    chosenAtMs = timeStamp;
    attempt(() => tour.begin(activity));
  };
  return (
    <Cards
      exhibit={tour.tablet.exhibit.value}
      language={language.value}
      activities={group?.choices ?? tour.activities.value}
      lead={group && textIn(group.about, language.value)}
      choose={choose}
    />
  );
}

export function FoyerHelp({ tour }: { tour: Tour }): JSX.Element {
  return (
    <>
      <p class="lead">{words().help}</p>
      <dl>
        {tour.activities.value.map(({ title, about }) => (
          <>
            <dt>{textIn(title, language.value)}</dt>
            <dd>{textIn(about, language.value)}</dd>
          </>
        ))}
      </dl>
    </>
  );
}
