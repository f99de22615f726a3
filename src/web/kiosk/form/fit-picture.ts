/** Paints any picture that the browser can show into a small PNG or JPEG, which holds nothing but its pixels. */
import { toBase64 } from '@exodus/bytes/base64.js';
import { isPicture } from '../../../formats/exhibit/picture.ts';
import { Refusal } from '../../../machine/phrase.ts';
import { say } from './words.ts';

const MAX_FILE_BYTES = 20_000_000;
/** The first that is small enough is taken. A PNG keeps a logo's edges and its clear ground. */
const TRIES = [
  { type: 'image/png', side: 1000 },
  { type: 'image/jpeg', side: 1000 },
  { type: 'image/jpeg', side: 500 },
];

const unfit = (): Refusal => new Refusal(say.noPicture(MAX_FILE_BYTES / 1e6));

function painted(image: HTMLImageElement, { type, side }: (typeof TRIES)[number], mostScale: number): string {
  const scale = Math.min(mostScale, side / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = type === 'image/png' ? 'transparent' : 'white';
  context.imageSmoothingQuality = 'high';
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL(type, 0.85);
}

export async function fitPicture(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES || !file.type.startsWith('image/')) throw unfit();
  const image = new Image();
  image.src = `data:${file.type};base64,${toBase64(new Uint8Array(await file.arrayBuffer()))}`;
  await image.decode().catch(() => Promise.reject(unfit()));
  const mostScale = file.type === 'image/svg+xml' ? Infinity : 1;
  const picture = TRIES.map((how) => painted(image, how, mostScale)).find(isPicture);
  if (!picture) throw unfit();
  return picture;
}
