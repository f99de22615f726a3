import { expect } from '@playwright/test';

export const SIZES = [
  { width: 360, height: 640, isTouch: true },
  { width: 375, height: 553, isTouch: true },
  { width: 390, height: 664, isTouch: true },
  { width: 390, height: 844, isTouch: true },
  { width: 844, height: 390, isTouch: true },
  { width: 600, height: 960, isTouch: true },
  { width: 744, height: 1133, isTouch: true },
  { width: 1024, height: 768, isTouch: true },
  { width: 1366, height: 650, isTouch: false },
  { width: 2560, height: 1440, isTouch: false },
];

/** The narrowest phone, where least fits, stands for all sizes in `npm test`. */
export const isSampleSize = ({ width }) => width === 360;

/** Runs in the page. With a dialog open, only that is looked at. */
function findMisfits() {
  const PARTS = 'header, .link-bar, .companion:not(:has(.docked)), .case, .status';
  const PIECES =
    'h2, h3, p, li, dd, dt, summary, button, input, select, label > span, .hint > span, #lcd, .loupe, .card, .dots';
  const boxOf = (element) => element.getBoundingClientRect();
  const nameOf = (element) =>
    `${element.getAttribute('class') ?? element.tagName} "${element.dataset.key ?? element.textContent.slice(0, 30)}"`;
  const shown = (selector, root = document) =>
    [...root.querySelectorAll(selector)].filter(
      (one) => one.checkVisibility() && boxOf(one).height > 1 && !one.closest('.unseen, [data-scrolls] *'),
    );
  const leavesAcross = (a, b) => a.left < b.left - 1 || a.right > b.right + 1;
  const leaves = (a, b) => leavesAcross(a, b) || a.top < b.top - 1 || a.bottom > b.bottom + 1;
  const meets = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const overlaps = (elements) =>
    elements.flatMap((a, index) =>
      elements
        .slice(index + 1)
        .filter((b) => !a.contains(b) && meets(boxOf(a), boxOf(b)))
        .map((b) => `${nameOf(a)} meets ${nameOf(b)}`),
    );
  const isDialogOpen = shown('dialog').length > 0;
  const parts = shown(isDialogOpen ? '.dialog-head, .dialog-body' : PARTS);
  return [
    ...parts.filter((part) => leaves(boxOf(part), boxOf(document.body))).map(nameOf),
    ...overlaps(parts),
    ...parts.flatMap((part) => {
      const pieces = shown(PIECES, part);
      const spills = (piece) =>
        (part.matches('.dialog-body') ? leavesAcross : leaves)(boxOf(piece), boxOf(part)) ||
        (piece.matches('button, p, dd, dt') && piece.scrollWidth > piece.clientWidth + 1);
      return [...pieces.filter(spills).map(nameOf), ...overlaps(pieces)];
    }),
  ];
}

/** Nothing leaves the window or its part of the page, and nothing overlaps. */
export async function expectToFit(page, view) {
  await page.locator('main[aria-busy=false]').waitFor();
  await page.locator('dialog[data-loading]').waitFor({ state: 'detached' });
  await expect.poll(() => page.evaluate(findMisfits), { message: view, timeout: 3000 }).toEqual([]);
}
