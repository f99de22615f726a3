/** BASIC's companions: the loupe while a game runs, and the samples while there is no program. */
import type { JSX } from 'preact';
import { wordsOf } from '../language.ts';
import { isPhone, matchesMedia } from '../media.ts';
import { Cards } from '../ui/Cards.tsx';
import { Dots } from '../ui/Dots.tsx';
import { emblemOf } from '../ui/emblems.ts';
import { Loupe } from '../ui/Loupe.tsx';
import { useLayout, usePage } from '../ui/page-hooks.ts';
import { goTo, openByName } from '../ui/Programs.tsx';
import { words as pageWords } from '../words.ts';
import { words } from './words.ts';

const homeWords = wordsOf('homePage');

export function GameLoupe(): JSX.Element {
  return <Loupe>{isPhone() && matchesMedia('(orientation: portrait)') && <p>{words().turnPhone}</p>}</Loupe>;
}

export function SampleCards(): JSX.Element {
  const page = usePage();
  const cards = Object.entries(homeWords().games).map(([name, title]) => ({
    title,
    picture: <Dots of={emblemOf(name)} />,
    choose: () => openByName(page, name),
  }));
  const lessons = {
    title: pageWords().lessons,
    picture: <Dots of="10 PRINT" />,
    choose: () => goTo(page, { program: 'lessons' }),
  };
  return (
    <div class="choosing">
      <p>{words().orTry}</p>
      <Cards cards={page.allows.school ? [lessons, ...cards] : cards} room={useLayout().companion} />
    </div>
  );
}
