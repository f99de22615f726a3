/** Above a ready-made program: how to play it, and a way to start it again. */
import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { textIn } from '../../../formats/exhibit/exhibit.ts';
import { language } from '../../language.ts';
import { Button } from '../../ui/Button.tsx';
import { Loupe } from '../../ui/Loupe.tsx';
import { useMachine } from '../../ui/page-hooks.ts';
import { useLitKeys } from '../../ui/lit-keys.ts';
import type { Tour } from './tour.ts';
import { words } from './words.ts';

export function Sample({ tour }: { tour: Tour }): JSX.Element {
  const activity = tour.activity.value;
  useLitKeys(activity?.keys ?? []);
  const hasLoupe = useMachine(({ device }) => !!device.guide.loupe && device.paper.isBlank);
  return (
    <>
      <section class="how-to-play card" aria-label={textIn(activity?.title, language.value)}>
        <p>{textIn(activity?.about, language.value) || textIn(activity?.title, language.value)}</p>
        <Button icon={RotateCcw} label={words().again} run={() => activity && tour.begin(activity)} />
      </section>
      {hasLoupe && <Loupe />}
    </>
  );
}
