/** How fast the turtle walks: as buttons beside the floor, and as a field of the settings. */
import { Rabbit, Snail, Turtle, Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import { SPEEDS } from '../../programs/turtle/stroll.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/fields.tsx';
import type { InStudio } from './studio.ts';
import { words } from './words.ts';

const ICONS = { slow: Snail, normal: Turtle, fast: Rabbit, instant: Zap };

export function SpeedButtons({ studio }: InStudio): JSX.Element {
  return (
    <div class="speeds" role="group" aria-label={words().speed}>
      {SPEEDS.map((speed) => (
        <Button
          icon={ICONS[speed]}
          label={words().speeds[speed]}
          showsLabel="never"
          pressed={speed === studio.settings.value.speed}
          run={() => studio.settings.change({ speed })}
        />
      ))}
    </div>
  );
}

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
