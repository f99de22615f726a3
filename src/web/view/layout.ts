/** Where the computer, its status line and its companion lie in the window, in CSS pixels. */
import { LCD_COLUMNS } from '../../machine/lcd.ts';
import { inset, type Box, type Size } from './box.ts';
import type { Face } from './face.ts';
import { DISPLAY, gridFace, PAD, TALL, WIDE, widthIn } from './grid-models.ts';
import {
  CASE_MM,
  scaleForMatrix,
  scaleToFit,
  SLIM_MM,
  slimFace,
  trueFace,
  wholeDotsScale,
} from './scale-models.ts';
import { withArrowTemplate } from './arrow-template.ts';

/**
 * - `above`: the companion lies above the computer, which is as large as can be.
 * - `strip`: the same, but on a phone the companion is one line of dots, and the keys get all the rest.
 * - `gallery`: the companion above gets more of the height, for cards.
 * - `beside`: the companion is a sheet at the left. In an upright window it lies above.
 * - `alone`: there is only the computer.
 */
export type Arrangement = 'above' | 'strip' | 'gallery' | 'beside' | 'alone';

/** The same test stands in the style sheets. */
export const PHONE_QUERY = '(max-width: 640px), (max-height: 480px)';

export interface Needs {
  readonly room: Size;
  readonly pixelRatio: number;
  readonly isTouch: boolean;
  readonly isPhone: boolean;
  readonly arrangement: Arrangement;
  /** All keys, at a size to type on; the same with arrows to steer by; the real case at any size; a direction pad; or just the display. */
  readonly model: 'keypad' | 'steering' | 'likeness' | 'pad' | 'display';
  readonly hasStatus?: boolean;
  readonly hasCompanion?: boolean;
  /** Whether the companion has a second part, such as the program that goes with a drawing. */
  readonly hasAside?: boolean;
  /** Whether the companion is the plotter, in whose cradle the computer can lie. */
  readonly mayDock?: boolean;
}

export interface Layout {
  readonly face: Face;
  readonly computer: Box;
  readonly status: Box;
  readonly companion: Box;
  readonly aside?: Box;
  readonly isDocked?: boolean;
}

/** The companion gets its `share` of the room, but gives way down to `least` pixels until the LCD has its share of the width, and a finger can hit the keys. */
const ON_DESK = {
  above: { share: 0.36, least: 160, lcdShare: 0.4 },
  gallery: { share: 0.56, least: 220, lcdShare: 0.3 },
  beside: { share: 0.43, least: 250, lcdShare: 0.3 },
};
/** The computer's share of a phone: of its height when upright, and of its width on its side. */
const ON_PHONE: Record<Needs['model'], { upright: number; sideways: number }> = {
  keypad: { upright: 0.57, sideways: 0.64 },
  steering: { upright: 0.57, sideways: 0.55 },
  likeness: { upright: 0.4, sideways: 0.5 },
  pad: { upright: 0.42, sideways: 0.38 },
  display: { upright: 0.4, sideways: 0.5 },
};
/** What an upright phone gives the computer and its status line even so, up to two thirds of its height. */
const LEAST_PHONE_PIXELS = { keypad: 360, pad: 236 };
const STRIP_PIXELS = { upright: 72, sideways: 66 };
/** As a share of the width. */
const MOST_COMPANION_HEIGHT = 0.66;
const NARROWEST_SIDEWAYS = 480;
const LEAST_ASIDE_PIXELS = 150;
const MOST_PIXELS_PER_MM = 11;
/** Below these scales the real keys are too small for a finger, or for a mouse. */
const LEAST_PIXELS_PER_MM = { touch: 3.4, mouse: 2.8 };
/** The plotter with its cradle, and how far the computer lies from its lower right corner. */
export const DOCK_MM = { width: 332, height: 112, right: 1.8, bottom: 23.4 };

const clamp = (least: number, value: number, most: number): number => Math.max(least, Math.min(value, most));
const scaleIn = (room: Size, model: Size): number => Math.min(scaleToFit(room, model), MOST_PIXELS_PER_MM);

function realCase(mm: number, { pixelRatio, model }: Needs): Face {
  const face = trueFace(mm, pixelRatio);
  return model === 'steering' ? withArrowTemplate(face) : face;
}

/** The model that suits a room of any size. */
function faceIn(room: Size, needs: Needs): Face {
  const { pixelRatio, isTouch, model } = needs;
  if (model === 'display') return gridFace(DISPLAY, room, pixelRatio);
  if (model === 'pad') {
    const isSlim = scaleIn(room, SLIM_MM) * SLIM_MM.width > 1.45 * widthIn(room, PAD);
    return isSlim ? slimFace(scaleIn(room, SLIM_MM), pixelRatio) : gridFace(PAD, room, pixelRatio);
  }
  const mm = scaleIn(room, CASE_MM);
  if (model === 'likeness' || mm >= LEAST_PIXELS_PER_MM[isTouch ? 'touch' : 'mouse'])
    return realCase(mm, needs);
  // A row of the tall model has ten keys, and one of the wide fifteen.
  return gridFace(widthIn(room, TALL) / 10 > widthIn(room, WIDE) / 15 ? TALL : WIDE, room, pixelRatio);
}

/** @param space The desk without the status line. */
function faceOnDesk(needs: Needs, space: Size, rule: keyof typeof ON_DESK): Face {
  const { room, pixelRatio, model } = needs;
  const { share, least, lcdShare } = ON_DESK[rule];
  // Beside a sheet, the room above the computer is for the aside.
  const leaving = (pixels: number, asidePixels: number): Size =>
    rule === 'beside'
      ? { width: space.width - pixels, height: space.height - asidePixels }
      : { width: space.width, height: space.height - pixels };
  const wanted = leaving(
    Math.max(least, share * (rule === 'beside' ? space.width : space.height)),
    0.42 * space.height,
  );
  if (model === 'pad' || model === 'display') return faceIn(wanted, needs);
  const mostMm = scaleIn(leaving(least, LEAST_ASIDE_PIXELS), CASE_MM);
  const lcdWidth = (Math.ceil((lcdShare * room.width * pixelRatio) / LCD_COLUMNS) * LCD_COLUMNS) / pixelRatio;
  const forLcd = Math.min(scaleForMatrix(lcdWidth), wholeDotsScale(mostMm, pixelRatio));
  const forKeys = Math.min(LEAST_PIXELS_PER_MM.touch, mostMm);
  return realCase(Math.max(scaleIn(wanted, CASE_MM), forLcd, forKeys), needs);
}

function faceOnPhone(needs: Needs, space: Size, statusHeight: number, isBeside: boolean): Face {
  const { arrangement, model, hasCompanion } = needs;
  const { width, height } = space;
  // Upright, the strip's room is always kept, so that the keys stay still as a game begins.
  const stripPixels = height > width ? STRIP_PIXELS.upright : hasCompanion ? STRIP_PIXELS.sideways : 0;
  if (arrangement === 'strip') return faceIn({ width, height: height - stripPixels }, needs);
  if (isBeside) return faceIn({ width: width * ON_PHONE[model].sideways, height }, needs);
  const whole = height + statusHeight;
  const least = Math.min(LEAST_PHONE_PIXELS[model === 'pad' ? 'pad' : 'keypad'], (whole * 2) / 3);
  return faceIn({ width, height: Math.max(least, whole * ON_PHONE[model].upright) - statusHeight }, needs);
}

/** The desk without the status line, the status line's height, and the gap between two things. */
interface Table {
  readonly space: Box;
  readonly statusHeight: number;
  readonly gap: number;
}

/** The computer, at the near edge of a column of the desk. The status line lies below, and the rest is above. */
function standIn(column: Box, face: Face, { statusHeight, gap }: Table): Layout {
  const { width, height } = face;
  const bottom = column.y + column.height;
  // Dots lie on whole device pixels only if the case does.
  const whole = (css: number): number => Math.round(css * face.pixelRatio) / face.pixelRatio;
  const computer = {
    x: whole(column.x + (column.width - width) / 2),
    y: whole(bottom - height),
    width,
    height,
  };
  return {
    ...{ face, computer },
    status: { ...column, y: bottom, height: statusHeight },
    companion: { ...column, height: Math.max(0, column.height - height - gap) },
  };
}

const middleOf = (column: Box, face: Face): Box => inset(column, 0, (column.height - face.height) / 2);

function above(face: Face, table: Table, { hasAside, isPhone }: Needs): Layout {
  const layout = standIn(table.space, face, table);
  if (!hasAside) return layout;
  const whole = layout.companion;
  // A floor is about square, so it can use more of the width where it has the height.
  const widthShare = whole.height > 0.9 * whole.width ? 0.64 : 0.58;
  const [along, side, share] = isPhone
    ? (['y', 'height', 0.5] as const)
    : (['x', 'width', widthShare] as const);
  const first = Math.round(whole[side] * share);
  return {
    ...layout,
    companion: { ...whole, [side]: first - table.gap },
    aside: { ...whole, [along]: whole[along] + first, [side]: whole[side] - first },
  };
}

function beside(face: Face, table: Table, { isPhone, hasAside }: Needs): Layout {
  const { space, statusHeight, gap } = table;
  const column = { ...space, x: space.x + space.width - face.width, width: face.width };
  const layout = standIn(isPhone && !hasAside ? middleOf(column, face) : column, face, table);
  const companion = { ...space, width: space.width - face.width - gap };
  // A phone has no height to spare, so its companion reaches down beside the status line.
  if (isPhone) companion.height += statusHeight - gap;
  return { ...layout, companion, aside: layout.companion };
}

function docked(needs: Needs, table: Table): Layout | undefined {
  const { space, gap } = table;
  const face = realCase(scaleIn(space, DOCK_MM), needs);
  if (needs.model === 'display' || needs.model === 'pad') return undefined;
  if (face.matrix.width < ON_DESK.beside.lcdShare * needs.room.width) return undefined;
  const width = DOCK_MM.width * face.mm;
  const dock = { ...space, x: space.x + (space.width - width) / 2, width };
  const x = dock.x + width - DOCK_MM.right * face.mm - face.width;
  const cradle = { x, y: space.y, width: face.width, height: space.height - DOCK_MM.bottom * face.mm };
  return {
    ...standIn(cradle, face, table),
    ...{ isDocked: true, companion: dock, status: standIn(space, face, table).status },
    aside: { ...cradle, height: space.height - DOCK_MM.height * face.mm - gap },
  };
}

export function layOut(needs: Needs): Layout {
  const { room, isPhone, arrangement, hasStatus, mayDock } = needs;
  // A phone's own keyboard may leave less height than width.
  const isUpright = room.height > room.width || room.width < NARROWEST_SIDEWAYS;
  const gap = isPhone ? 6 : clamp(10, room.width * 0.011, 24);
  // Its room is kept where that keeps the computer still.
  const keepsStatus = hasStatus || (arrangement === 'above' && !isPhone);
  const statusHeight = keepsStatus
    ? isPhone
      ? isUpright
        ? 54
        : 36
      : clamp(50, room.height * 0.055, 72)
    : 0;
  const desk = inset({ x: 0, y: 0, ...room }, gap, keepsStatus ? 2 : gap);
  const table = { space: { ...desk, height: desk.height - statusHeight }, statusHeight, gap };
  const { space } = table;

  if (arrangement === 'alone') {
    const face = faceIn(space, needs);
    return standIn(middleOf(space, face), face, table);
  }
  if (isPhone) {
    const isBeside = !isUpright && arrangement !== 'strip';
    return (isBeside ? beside : above)(faceOnPhone(needs, space, statusHeight, isBeside), table, needs);
  }
  if (arrangement === 'beside' && !isUpright)
    return (mayDock && docked(needs, table)) || beside(faceOnDesk(needs, space, 'beside'), table, needs);
  const rule = arrangement === 'above' || arrangement === 'strip' ? 'above' : 'gallery';
  const face = faceOnDesk(needs, { ...space, height: space.height - gap }, rule);
  // In a tall window, the computer and its companion lie in the middle.
  const spare =
    rule === 'above' ? Math.max(0, space.height - face.height - MOST_COMPANION_HEIGHT * space.width) : 0;
  return above(face, { ...table, space: inset(space, 0, spare / 2) }, needs);
}
