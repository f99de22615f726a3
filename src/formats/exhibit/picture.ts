/** An exhibit's pictures: PNG or JPEG in a data URL, so that none is fetched and none can hold a script. */
import { fromBase64 } from '@exodus/bytes/base64.js';

/** A small file can unpack to gigabytes, so the side is limited too. */
export const MAX_PICTURE = { bytes: 300_000, pixels: 2000 } as const;

const DATA_URL = /^data:image\/(png|jpeg);base64,/;
const PNG = { start: 0x89504e47, end: 0xae426082, widthAt: 16, heightAt: 20 };
const JPEG = { start: 0xffd8, frames: [0xffc0, 0xffc1, 0xffc2] };

function pngSides(file: DataView): number[] {
  const isWhole = file.getUint32(0) === PNG.start && file.getUint32(file.byteLength - 4) === PNG.end;
  return isWhole ? [file.getUint32(PNG.widthAt), file.getUint32(PNG.heightAt)] : [];
}

/** A JPEG is a chain of segments, each a marker and a length. That of the frame holds the size. */
function jpegSides(file: DataView): number[] {
  if (file.getUint16(0) !== JPEG.start) return [];
  let at = 2;
  while (!JPEG.frames.includes(file.getUint16(at))) at += 2 + file.getUint16(at + 2);
  return [file.getUint16(at + 5), file.getUint16(at + 7)];
}

export function isPicture(url: string): boolean {
  const [head, type] = DATA_URL.exec(url) ?? [];
  if (!head) return false;
  try {
    const { buffer, byteOffset, length } = fromBase64(url.slice(head.length));
    const sides = (type === 'png' ? pngSides : jpegSides)(new DataView(buffer, byteOffset, length));
    const fits = sides.every((side) => side > 0 && side <= MAX_PICTURE.pixels);
    return sides.length > 0 && fits && length <= MAX_PICTURE.bytes;
  } catch {
    // The picture is not valid base64, or it is cut off.
    return false;
  }
}
