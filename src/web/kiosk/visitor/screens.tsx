/** What the kiosk shows at each moment, in the page's own frame. */
import { effect } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';
import { HOME } from '../../../machine/machine.ts';
import type { App } from '../../app.ts';
import type { Presentation } from '../../page.ts';
import { Foyer, FoyerHelp } from './Foyer.tsx';
import { Lesson } from './Lesson.tsx';
import { Parts } from './Parts.tsx';
import { Sample } from './Sample.tsx';
import { Story } from './Story.tsx';
import type { Tour } from './tour.ts';
import './visitor.css';
import './screens.css';
import './attract.css';

function Showpiece({ tour }: { tour: Tour }): JSX.Element | null {
  const Picture = tour.page.shown.value?.app.showcase?.Showpiece;
  return Picture ? (
    <div class="showpiece">
      <Picture />
    </div>
  ) : null;
}

export function showScreens(tour: Tour): void {
  const { page } = tour;
  const screenOf = (
    name: string,
    Panel: FunctionComponent<{ tour: Tour }>,
    more: Partial<App>,
  ): Presentation => ({
    name,
    overrides: { Panel: () => <Panel tour={tour} />, actions: () => [], ...more },
  });
  const help: App['help'] = () => Promise.resolve(() => <FoyerHelp tour={tour} />);
  // The plotter comes with a program's work.
  const keypadAlone = { help, takesText: false, work: undefined };
  const screens = {
    foyer: screenOf('foyer', Foyer, { help }),
    story: screenOf('story', Story, { help }),
    parts: screenOf('parts', Parts, { help }),
    lesson: screenOf('lesson', Lesson, keypadAlone),
    game: screenOf('sample', Sample, keypadAlone),
    sample: screenOf('sample', Sample, { help, takesText: false }),
  };
  const attract = screenOf('attract', Showpiece, { wantsPad: () => false, showsLikeness: true });

  document.documentElement.classList.add('kiosk');
  effect(() => {
    const name = tour.activity.value?.screen ?? (page.shown.value?.program === HOME ? 'foyer' : undefined);
    page.screen.value = page.isUnattended.value ? attract : name && screens[name];
  });
}
