/** The drawings that come with the turtle. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { rehearse } from '../../../programs/turtle/course/check.ts';
import { translated } from '../../../programs/turtle/language/spelling.ts';
import { TURTLE_SAMPLES } from '../../../programs/turtle/samples.ts';
import { readScript } from '../../../programs/turtle/script.ts';
import { worded } from '../../language.ts';
import { Picture } from '../Picture.tsx';
import type { InStudio } from '../studio.ts';
import { Tile } from '../Tile.tsx';
import { turtleWords } from '../words.ts';

export function SampleTiles({ studio }: InStudio): JSX.Element {
  const drawings = useMemo(
    () => TURTLE_SAMPLES.map(({ source }) => rehearse(readScript(source)).book.drawing),
    [],
  );
  // A comment at the top would be shown as a task.
  const draw = (source: string): void => studio.draw(translated(turtleWords(), source.replace(/^#.*\n/, '')));
  return (
    <>
      {TURTLE_SAMPLES.map(({ title, source }, index) => (
        <Tile run={() => draw(source)}>
          {drawings[index] && <Picture drawing={drawings[index]} />}
          <span class="name">{worded(title)}</span>
        </Tile>
      ))}
    </>
  );
}
