/** A card's picture, in pen lines or in dots. A name that is neither a drawing nor an emblem is shown as LCD text. */
import type { JSX } from 'preact';
import sheet from '../../../../roms-free/drawings.txt?raw';
import { Dots } from '../../ui/Dots.tsx';
import { emblemOf } from '../../ui/emblems.ts';

const DRAWINGS = sheet.split(/(?:\r?\n){2,}/).map((paragraph) => paragraph.trim().split(/\r?\n/));

export function CardPicture({ name }: { name: string }): JSX.Element {
  const [head, ...strokes] = DRAWINGS.find(([head]) => head?.startsWith(`${name} `)) ?? [];
  if (!head) return <Dots of={emblemOf(name).length > 0 ? emblemOf(name) : name} />;
  return (
    <svg class="pen-lines" viewBox={head.replace(name, '0 0')} aria-hidden>
      {strokes.map((stroke) => (
        <path class={stroke.slice(0, stroke.indexOf(' '))} d={stroke.slice(stroke.indexOf(' '))} />
      ))}
    </svg>
  );
}
