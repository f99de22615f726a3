/** Reads the loupe as an eye does: from a screenshot, knowing only its colours. */
import { expect } from '@playwright/test';
import { solve } from '../../solve.ts';

/** Runs in the page. One letter for each dot: `#` dark, `.` clear, or the first of its tint. */
async function readDots(png) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (char) => char.charCodeAt(0))]));
  const { width, height } = document.querySelector('#loupe canvas');
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  const lookAt = (x, y) => {
    const [red, green, blue] = data.subarray(4 * (Math.floor(y) * width + Math.floor(x)));
    if (Math.max(red, green, blue) - Math.min(red, green, blue) < 120) return green < 70 ? '#' : '.';
    return blue > red && blue > green ? 'b' : green > red ? 'g' : green > 110 ? 'a' : 'r';
  };
  // Seven dots make a row, and one more lies between two rows. The goal's height tells how many there are.
  let goalPixels = 0;
  for (let x = 0; x < width; x += 2) {
    let count = 0;
    for (let y = 0; y < height; y++) if (lookAt(x, y) === 'g') count++;
    goalPixels = Math.max(goalPixels, count);
  }
  const rows = Math.max(1, Math.round((height / (1.1 * goalPixels) + 1) / 8));
  if (rows > 4) return { lines: [] };
  const pitch = height / (8 * rows - 1);
  const echo = rows > 1 ? 1 : 0;
  const rowColumns = Math.round(width / pitch) - 2 * echo;
  const lines = Array.from({ length: 7 }, (_, y) =>
    Array.from({ length: rows * rowColumns }, (_, x) =>
      lookAt(((x % rowColumns) + echo + 0.4) * pitch, (8 * Math.floor(x / rowColumns) + y + 0.4) * pitch),
    ).join(''),
  );
  // The last row of a folded maze may end early.
  const columns = rows > 1 ? lines[3].indexOf('g') + 1 : rowColumns;
  return { lines: lines.map((line) => line.slice(0, columns)), dotPixels: pitch / devicePixelRatio, rows };
}

/** There are no lines unless the goal is in sight. */
export async function seeLoupe(page) {
  await page.locator('#loupe canvas').waitFor();
  const png = await page.screenshot({ clip: await page.locator('#loupe').boundingBox() });
  return page.evaluate(readDots, png.toString('base64'));
}

/** During a look: the way from the orange dot to the green one, and how large a dot is. */
export async function studyLoupe(page) {
  const study = async () => {
    const seen = await seeLoupe(page);
    const { lines } = seen;
    const [from, to] = ['a', 'g'].map((tint) => {
      const y = lines.findIndex((line) => line.includes(tint));
      return y >= 0 && { x: lines[y].indexOf(tint), y };
    });
    return {
      ...seen,
      route:
        from &&
        to &&
        solve(
          lines.map((line) => line.replace(/[agb]/g, '#')),
          from,
          to,
        ),
    };
  };
  await page.locator('.prompt', { hasText: /^(Dark dots|Dunkle)/ }).waitFor();
  let studied;
  // The dots may still be fading in.
  await expect.poll(async () => (studied = await study()).route).toBeTruthy();
  return studied;
}

/** Reads and walks so many legs. */
export async function walkLegs(page, count, walk) {
  for (let leg = 0; leg < count; leg++) await walk((await studyLoupe(page)).route);
}
