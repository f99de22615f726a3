/** Illustrated cards, one at a time: the curator's, and then the machine's own story. */
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { textIn } from '../../../formats/exhibit/exhibit.ts';
import { language } from '../../language.ts';
import { Button } from '../../ui/Button.tsx';
import type { Showing } from './Nameplate.tsx';
import { CardPicture } from './CardPicture.tsx';
import './cards.css';
import type { Tour } from './tour.ts';
import { wordsIn, words } from './words.ts';

const SWIPE_PIXELS = 60;

interface Chapter {
  readonly title: string;
  readonly text: string;
  readonly picture: JSX.Element | undefined;
  /** Pairs of a figure and what it belongs to. */
  readonly figures?: readonly (readonly string[])[];
}

export function chaptersOf({ exhibit, language }: Showing): Chapter[] {
  const own = (exhibit?.cards ?? []).map(({ title, text, picture }) => ({
    title: textIn(title, language),
    text: textIn(text, language),
    picture: picture ? <img src={picture} alt="" /> : undefined,
  }));
  const { chapters, compared } = wordsIn(language).story;
  const ours = Object.entries(chapters).map(([name, chapter]) => ({
    title: chapter.title,
    text: chapter.text,
    picture: <CardPicture name={name} />,
    figures:
      'figures' in chapter ? ([1, 2] as const).map((side) => [chapter.figures[side], compared[side]]) : [],
  }));
  return exhibit?.story === false ? own : [...own, ...ours];
}

export function ChapterCard({ title, text, picture, figures = [] }: Chapter): JSX.Element {
  return (
    <article class="chapter card">
      {picture}
      <div tabIndex={0} data-scrolls>
        <h2>{title}</h2>
        <p>{text}</p>
        {figures.length > 0 && (
          <dl>
            {figures.map(([figure, owner]) => (
              <div>
                <dt>{owner}</dt>
                <dd>{figure}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
    </article>
  );
}

export function Story({ tour }: { tour: Tour }): JSX.Element {
  const chapters = chaptersOf({ exhibit: tour.tablet.exhibit.value, language: language.value });
  const [wanted, turnTo] = useState(0);
  const at = Math.min(wanted, chapters.length - 1);
  const turn = (by: number): void => turnTo(Math.max(0, at + by));
  const touchedX = useRef(0);
  const chapter = chapters[at];
  const { story } = words();
  return (
    <section class="story" aria-label={story.name}>
      <div
        aria-live="polite"
        onPointerDown={({ clientX }) => (touchedX.current = clientX)}
        onPointerUp={({ clientX }) => {
          if (Math.abs(clientX - touchedX.current) > SWIPE_PIXELS)
            turn(Math.sign(touchedX.current - clientX));
        }}
      >
        {chapter && <ChapterCard key={at} {...chapter} />}
      </div>
      <div class="buttons">
        <Button
          icon={ChevronLeft}
          label={story.previous}
          showsLabel="never"
          disabled={at === 0}
          run={() => turn(-1)}
        />
        <p>{story.position(at + 1, chapters.length)}</p>
        <Button
          icon={ChevronRight}
          label={story.next}
          isPrimary
          disabled={at === chapters.length - 1}
          run={() => turn(1)}
        />
      </div>
    </section>
  );
}
