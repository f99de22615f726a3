/** How fast the turtle walks, as a field of the settings. */
import type { JSX } from 'preact';
import { SPEEDS } from '../../programs/turtle/stroll.ts';
import { Choice } from '../ui/fields.tsx';
import type { InStudio } from './studio.ts';
import { words } from './words.ts';

export function SpeedChoice({ studio }: InStudio): JSX.Element {
  return (
    <Choice
      label={words().speed}
      value={studio.settings.value.speed}
      options={SPEEDS.map((speed) => [speed, words().speeds[speed]] as const)}
      set={(speed) => studio.settings.change({ speed })}
    />
  );
}
