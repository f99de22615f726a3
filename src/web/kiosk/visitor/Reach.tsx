/** The bottom edge, which a child or someone in a wheelchair can reach: Back, the language, and large text with a voice. */
import { Accessibility, ArrowLeft, Languages } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Language } from '../../../machine/catalogue.ts';
import { language } from '../../language.ts';
import { hasTouchScreen, matchesMedia } from '../../media.ts';
import { LANGUAGES, nameOf } from '../../site-words.ts';
import { Button } from '../../ui/Button.tsx';
import { useMachine } from '../../ui/page-hooks.ts';
import { isAccessOn } from './access.ts';
import { captionFor } from './activities.ts';
import { useUnderWay } from './Header.tsx';
import type { Tour } from './tour.ts';
import { words } from './words.ts';

const MOST_LANGUAGES = 2;

/** Those that follow the present one. */
function otherLanguages(): Language[] {
  const at = LANGUAGES.indexOf(language.value);
  return [...LANGUAGES.slice(at + 1), ...LANGUAGES.slice(0, at)].slice(0, MOST_LANGUAGES);
}

/** A screen that nobody can work invites nobody. */
function Invitation(): JSX.Element {
  const program = useMachine((machine) => machine.program);
  const { attract, withoutTouch } = words();
  return (
    <div class="attraction">
      <p>{captionFor(program, attract.captions)}</p>
      <p class="invitation" hidden={!hasTouchScreen() && matchesMedia('(any-pointer: none)')}>
        {hasTouchScreen() ? attract.invitation : withoutTouch.invitation}
      </p>
    </div>
  );
}

export function Reach({ tour }: { tour: Tour }): JSX.Element {
  const { page } = tour;
  const isUnderWay = useUnderWay(tour);
  return (
    <footer class="reach">
      {isUnderWay && <Button icon={ArrowLeft} label={words().back} isPrimary run={() => tour.goBack()} />}
      {page.isUnattended.value && <Invitation />}
      <div class="aids">
        {otherLanguages().map((other) => (
          <span key={other} class="language" lang={other}>
            <Button icon={Languages} label={nameOf(other)} run={() => page.prefer({ language: other })} />
          </span>
        ))}
        <Button
          icon={Accessibility}
          label={words().access}
          pressed={isAccessOn.value}
          run={() => (isAccessOn.value = !isAccessOn.peek())}
        />
      </div>
    </footer>
  );
}
