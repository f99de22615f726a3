/** The first thing that a visitor sees: a welcome, and a large card for each thing to do. */
import type { JSX } from 'preact';
import { textIn } from '../../../formats/exhibit/exhibit.ts';
import { language } from '../../language.ts';
import { attempt } from '../../messages.ts';
import { Cards } from '../../ui/Cards.tsx';
import { useLayout } from '../../ui/page-hooks.ts';
import type { Size } from '../../view/box.ts';
import type { Activity } from './activities.ts';
import { CardPicture } from './CardPicture.tsx';
import './cards.css';
import type { Showing } from './Nameplate.tsx';
import type { Tour } from './tour.ts';
import { wordsIn, words } from './words.ts';

/** The second touch of a double tap would land on whichever card took the first one's place. */
const SETTLING_MS = 350;

interface Props extends Showing {
  readonly activities: readonly Activity[];
  readonly room: Size;
  /** Takes the welcome's place. */
  readonly lead?: string;
  readonly choose?: (activity: Activity, event: Event) => void;
}

export function FoyerCards({ exhibit, language, activities, room, lead, choose }: Props): JSX.Element {
  const cards = activities.map((activity) => ({
    picture: <CardPicture name={activity.picture} />,
    title: textIn(activity.title, language),
    about: textIn(activity.about, language),
    choose: (event: Event) => choose?.(activity, event),
  }));
  return (
    <section class="foyer choosing" aria-labelledby="welcome">
      <h2 id="welcome">{lead ?? (textIn(exhibit?.welcome, language) || wordsIn(language).welcome)}</h2>
      <Cards cards={cards} room={{ ...room, height: 0.88 * room.height }} />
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
    <FoyerCards
      room={useLayout().companion}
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
