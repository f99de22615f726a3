/** The first thing that a visitor sees: a welcome, and a large card for each thing to do. */
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { textIn } from '../../../formats/exhibit/exhibit.ts';
import { language } from '../../language.ts';
import { attempt } from '../../messages.ts';
import { Cards, MOST_IN_SIGHT } from '../../ui/Cards.tsx';
import { useBeforePaint } from '../../ui/hooks.ts';
import { useLayout } from '../../ui/page-hooks.ts';
import type { Size } from '../../view/box.ts';
import { isAccessOn } from './access.ts';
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

/** What gives way, step by step, until all cards are in sight. The style sheet has the steps. */
const SQUEEZES = ['', 'small', 'small brief', 'small brief plain', 'tiny brief plain'];
/** Large text would rather have fewer words than smaller ones. */
const SQUEEZES_OF_LARGE_TEXT = ['', 'brief', 'brief plain', 'small brief plain', 'tiny brief plain'];

function squeeze(foyer: HTMLElement, count: number): void {
  const list = foyer.querySelector('.cards') as HTMLElement;
  const steps = isAccessOn.peek() ? SQUEEZES_OF_LARGE_TEXT : SQUEEZES;
  for (const step of count > MOST_IN_SIGHT ? [''] : steps) {
    foyer.dataset.squeezed = step;
    if (list.scrollHeight <= list.clientHeight + 1) return;
  }
}

export function FoyerCards({ exhibit, language, activities, room, lead, choose }: Props): JSX.Element {
  const cards = activities.map((activity) => ({
    picture: <CardPicture name={activity.picture} />,
    title: textIn(activity.title, language),
    about: textIn(activity.about, language),
    choose: (event: Event) => choose?.(activity, event),
  }));
  const foyer = useRef<HTMLElement>(null);
  const texts = JSON.stringify([
    lead,
    exhibit?.welcome,
    language,
    cards.map(({ title, about }) => [title, about]),
  ]);
  useBeforePaint(
    () => squeeze(foyer.current as HTMLElement, cards.length),
    [room.width, room.height, texts, isAccessOn.value],
  );
  return (
    <section ref={foyer} class="foyer choosing" aria-labelledby="welcome">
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
