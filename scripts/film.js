// Films a walk through a maze, as a GIF. Each frame holds only what has changed, which keeps the file small.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import gifenc from 'gifenc';
import { runnerImport } from 'vite';

const { module: solver } = await runnerImport(resolve('test/solve.ts'));

const STEP_MS = 120;
/** The last of the palette's colours, which lets the frame before show through. */
const UNCHANGED = 255;

function pixelsOf(page, png, clip) {
  return page.evaluate(
    async ([png, { x, y, width, height }]) => {
      const image = await createImageBitmap(new Blob([png]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return new Uint8Array(context.getImageData(x, y, width, height).data.buffer);
    },
    [new Uint8Array(png), clip],
  );
}

/** The arrow keys that lead through the maze on the LCD. */
async function wayOnLcd(page, columns) {
  const box = await page.locator('#lcd').boundingBox();
  const [width, height] = [Math.floor(box.width), Math.floor(box.height)];
  const pixels = await pixelsOf(page, await page.screenshot({ clip: box }), { x: 0, y: 0, width, height });
  const greenAt = (x, y) =>
    pixels[
      4 * (Math.floor(((y + 0.4) * height) / 7) * width + Math.floor(((x + 0.4) * box.width) / 156)) + 1
    ];
  const rows = Array.from({ length: 7 }, (_, y) =>
    Array.from({ length: columns }, (_, x) => (greenAt(x, y) < 100 ? '#' : '.')),
  );
  return solver.solve(rows).map((move) => `Arrow${move[0]}${move.slice(1).toLowerCase()}`);
}

function gifOf(frames, { width, height }) {
  const palette = gifenc.quantize(
    Buffer.concat([0, frames.length >> 1, -1].map((at) => frames.at(at).pixels)),
    UNCHANGED,
  );
  const gif = gifenc.GIFEncoder();
  let before;
  for (const { pixels, delay } of frames) {
    const colours = gifenc.applyPalette(pixels, palette);
    const changes = colours.map((colour, at) => (colour === before?.[at] ? UNCHANGED : colour));
    const first = before ? {} : { palette: [...palette, ...Array(256 - palette.length).fill([0, 0, 0])] };
    gif.writeFrame(changes, width, height, {
      ...first,
      delay,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    before = colours;
  }
  gif.finish();
  return gif.bytes();
}

/** The page shows a maze of so many columns, and its clock is ours to drive. */
export async function filmWalk(page, columns, path) {
  const clip = await page.locator('main').boundingBox();
  const size = { width: Math.floor(clip.width), height: Math.floor(clip.height) };
  const frames = [];
  const shoot = async (delay) => {
    await page.clock.runFor(STEP_MS);
    frames.push({
      delay,
      pixels: await pixelsOf(page, await page.screenshot({ clip }), { x: 0, y: 0, ...size }),
    });
  };
  await shoot(2200);
  const way = await wayOnLcd(page, columns);
  while (!/\ds$/.test(await page.locator('#lcd').textContent())) await page.clock.runFor(STEP_MS);
  for (const key of way) {
    await page.keyboard.down(key);
    await shoot(STEP_MS);
    await page.keyboard.up(key);
  }
  await shoot(1500);
  writeFileSync(path, gifOf(frames, size));
}
