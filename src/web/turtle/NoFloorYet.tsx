/** Stands in for the floor until there is one. */
import type { JSX } from 'preact';
import { blankDrawing, walk } from '../../programs/turtle/drawing.ts';
import { Button } from '../ui/Button.tsx';
import { Sprite } from './FloorView.tsx';
import type { InStudio } from './studio.ts';
import { Squares } from './Picture.tsx';
import { words } from './words.ts';

const FIRST_STEPS = walk(blankDrawing({ width: 7, height: 3 }, { x: 1, y: 1, direction: 3 }), 3).drawing;

export function NoFloorYet({ studio }: InStudio): JSX.Element {
  const { page, turtle } = studio;
  const takeOffers = (): void => {
    for (let answers = 0; answers < 4 && !turtle.book.drawing; answers++) page.host.tap({ key: 'ENTER' });
  };
  return (
    <div class="welcome">
      <svg viewBox="0 0 7 3" aria-hidden="true">
        <Squares drawing={FIRST_STEPS} />
        <Sprite drawing={FIRST_STEPS} />
      </svg>
      <h2>{words().welcome.title}</h2>
      <p>{words().welcome.text}</p>
      <div class="buttons">
        <Button
          label={turtle.workbook.hasSolvedAny ? words().nextTask : words().welcome.course}
          isPrimary
          run={() => studio.goTo(turtle.workbook.after(undefined)?.place)}
        />
        <Button label={words().welcome.free} run={takeOffers} />
      </div>
    </div>
  );
}
