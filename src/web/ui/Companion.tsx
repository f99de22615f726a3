/** The place of what shows with the computer. Its shape is all that a program's style sheet needs to know of the window. */
import type { ComponentChildren, JSX } from 'preact';
import type { Box, Size } from '../view/box.ts';
import { placeAt } from './place-at.ts';

interface Props {
  readonly box: Box;
  readonly computer: Size;
  readonly children: ComponentChildren;
}

export function Companion({ box, computer, children }: Props): JSX.Element {
  return (
    <div
      class={`companion ${box.width > 2 * box.height ? 'wide' : 'tall'}`}
      style={{ ...placeAt(box), '--computer-width': `${computer.width}px` }}
    >
      {children}
    </div>
  );
}
