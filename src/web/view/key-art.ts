/** A key's dark opening and shifted legend on the case, and its cap. */
import { isFunctionKey, type ArrowKey, type Key, type KeyColour, type KeyName } from '../../machine/keys.ts';
import { inset, lowered, snap, type Box } from './box.ts';
import { PRINT } from './case-art.ts';
import type { Face, PlacedKey } from './face.ts';
import { paintLegend } from './legends.ts';
import type { Painter } from './painter.ts';

const SHIFTED_LEGEND = '#8f4a0c';
const CAPS: Record<KeyColour, { edge: string; face: string[]; skirt: string; legend: string }> = {
  dark: { edge: '#7d7165', face: ['#54463c', '#3f342c'], skirt: '#29221c', legend: '#f4ece3' },
  light: { edge: '#e9ebe6', face: ['#bcc3bf', '#9ea7a4'], skirt: '#636a67', legend: '#1c1e1a' },
  red: { edge: '#e4897b', face: ['#c53d2f', '#a72d22'], skirt: '#6d1b13', legend: '#ffe9e8' },
  amber: { edge: '#eccb8c', face: ['#d29e48', '#b58132'], skirt: '#76521b', legend: '#3a1602' },
};

/** What is printed on the plate above a key, where that is not what SHIFT gives. */
const PRINTED_ABOVE: Partial<Record<KeyName, string>> = { ON: 'BREAK', MODE: '' };
/** Marks that sit low or high in their line need their own distance from the key. */
const RAISED_MM: Partial<Record<string, number>> = { ':': 1.8, ';': 2.1, ',': 2.5, '@': 1.7, '"': 0.8 };

/** Paints the opening on `body`, and the cap at the same place on `caps`. The cap's top travels within the well. */
export function paintKey(
  { key, arrow, opening: cssOpening }: PlacedKey,
  face: Face,
  body: Painter,
  caps: Painter,
): { well: Box; top: Box } {
  const mm = face.mm * face.pixelRatio;
  const opening = snap(cssOpening, face.pixelRatio);
  const radius = (arrow ? 2.4 : 0.8) * mm;
  const well = inset(opening, Math.max(2, Math.round((arrow ? 0.7 : 0.42) * mm)));
  const travel = Math.max(1, Math.round((arrow ? 0.8 : 0.42) * mm));

  const { edge, face: colours, skirt } = CAPS[key.colour];
  const top = { ...well, height: well.height - travel };
  body.fill(lowered(opening, Math.max(1, 0.2 * mm)), radius, '#f8f9f6');
  body.fill(opening, radius, '#16140f');
  body.fill(lowered(top, travel), radius * 0.7, skirt);
  if (face.kind !== 'pad' && !arrow) printAbove(body, key, opening, mm);
  caps.fill(top, radius * 0.7, { down: [edge, ...colours] });
  caps.fill(inset(top, Math.max(1, Math.round(0.18 * mm))), radius * 0.55, { down: colours });
  if (!isFunctionKey(key.name)) printOnCap(caps, key, top, mm, arrow);
  return { well, top };
}

function printOnCap(
  caps: Painter,
  { name, colour }: Key,
  { x, y, width, height }: Box,
  mm: number,
  arrow: ArrowKey | undefined,
): void {
  const markSize = arrow ? height * 0.45 : Math.min(height * 0.8, 4.2 * mm);
  const size = name.length === 1 ? markSize : Math.min(markSize, (name === 'CL' ? 3.1 : 2.5) * mm);
  const lettering = { size, colour: CAPS[colour].legend, maxWidth: width * 0.86 };
  const lift = /[()]/.test(name) ? size * 0.07 : 0;
  paintLegend(caps, arrow ? `PAD_${arrow}` : name, x + width / 2, y + height / 2 - lift, lettering, markSize);
}

function printAbove(body: Painter, { name, shifted }: Key, { x, y, width }: Box, mm: number): void {
  const text = PRINTED_ABOVE[name] ?? shifted;
  if (!text) return;
  const size = (text.length > 1 ? 1.9 : /[:;,"]/.test(text) ? 2.9 : 2.3) * mm;
  const colour = name === 'ON' ? PRINT : SHIFTED_LEGEND;
  paintLegend(body, text, x + width / 2, y - (RAISED_MM[text] ?? 1.4) * mm, { size, colour });
}
