/** A card that lies over the number keys, with four large arrows on 8, 4, 6 and 2. */
import { keyNamed, type ArrowKey, type KeyName } from '../../machine/keys.ts';
import { contains, inset } from './box.ts';
import type { Face, PlacedKey } from './face.ts';

const LEAST_ARROW_PIXELS = 57;
const ARROW_MM = 14;
/** The card covers whole keys: four columns of them, or five if the arrows need that. */
const CARD_MM = { x: 127.9, y: 31.2, height: 50.4, widths: [48.6, 61.6] };
const ARROWS: readonly (readonly [ArrowKey, KeyName, across: number, down: number])[] = [
  ['UP', '8', 0, -1],
  ['LEFT', '4', -1, 0],
  ['RIGHT', '6', 1, 0],
  ['DOWN', '2', 0, 1],
];

export function withArrowTemplate(face: Face): Face {
  const { mm } = face;
  const side = Math.max(LEAST_ARROW_PIXELS, ARROW_MM * mm);
  const widthMm = CARD_MM.widths.find((width) => width * mm >= 3 * side);
  const height = Math.max(CARD_MM.height * mm, 3 * side);
  if (!widthMm || CARD_MM.y * mm + height > face.height) return face;
  const template = { x: CARD_MM.x * mm, y: CARD_MM.y * mm, width: widthMm * mm, height };
  const arrows = ARROWS.map(([arrow, name, across, down]): PlacedKey => {
    const x = template.x + template.width / 2 + (across - 0.5) * side;
    const y = template.y + template.height / 2 + (down - 0.5) * side;
    const target = { x, y, width: side, height: side };
    return { key: keyNamed(name), arrow, target, opening: inset(target, 0.4 * mm) };
  });
  const uncovered = face.keys.filter(({ opening }) => !contains(template, opening.x, opening.y));
  return { ...face, template, keys: [...uncovered, ...arrows] };
}
