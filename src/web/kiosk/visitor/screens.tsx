/** What the kiosk shows at each moment, in the page's own frame. */
import { effect, type ReadonlySignal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';
import { HOME } from '../../../machine/machine.ts';
import type { App } from '../../app.ts';
import { FirstProgram } from './FirstProgram.tsx';
import { Foyer, FoyerHelp } from './Foyer.tsx';
import { Parts } from './Parts.tsx';
import type { Slide } from './Slides.tsx';
import { Story } from './Story.tsx';
import type { Tour } from './tour.ts';
import './visitor.css';
import './screens.css';
import './attract.css';

function Showpiece({ tour }: { tour: Tour }): JSX.Element | null {
  const Picture = tour.page.shown.value?.app.showcase?.Showpiece;
  return Picture ? <Picture /> : null;
}

export function showScreens(tour: Tour, slide: ReadonlySignal<Slide | undefined>): void {
  const { page } = tour;
  const plain: Partial<App> = {
    arrangement: 'above',
    help: () => Promise.resolve(() => <FoyerHelp tour={tour} />),
    takesText: false,
    actions: () => [],
  };
  const screenOf = (Part: FunctionComponent<{ tour: Tour }>, more: Partial<App>): Partial<App> => {
    const Panel = (): JSX.Element => <Part tour={tour} />;
    return { ...plain, Panel, Aside: Panel, keepsPanel: false, ...more };
  };
  const cards: Partial<App> = { arrangement: 'gallery', hidesStatus: true };
  // The plotter comes with a program's work.
  const screens = {
    foyer: screenOf(Foyer, cards),
    story: screenOf(Story, cards),
    parts: screenOf(Parts, { hidesStatus: true }),
    lesson: screenOf(FirstProgram, { hidesStatus: true, work: undefined }),
    sample: plain,
  };
  const attract = { Panel: () => <Showpiece tour={tour} />, Aside: undefined, hidesStatus: true };

  document.documentElement.classList.add('kiosk');
  effect(() => {
    const name = tour.activity.value?.screen ?? (page.shown.value?.program === HOME ? 'foyer' : undefined);
    page.screen.value = page.isUnattended.value
      ? slide.value
        ? { ...cards, Panel: slide.value.View }
        : attract
      : name && screens[name];
  });
}
