/** A link's fragment: `v1.` and then, in base64url, deflated JSON with a CRC-32. */
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { crc32 } from '@exodus/bytes/crc.js';
import { utf8fromString, utf8toString } from '@exodus/bytes/utf8.js';
import { deflateSync, Inflate } from 'fflate';
import * as v from 'valibot';
import { Refusal } from '../../machine/phrase.ts';
import { damagedLink, newerLink, shared, type Shared } from './link-content.ts';
import { parseJson } from './schemas.ts';
import { say } from './words.ts';

const LINK_VERSION = 1;
const MAX_FRAGMENT_CHARACTERS = 100_000;
const MAX_UNPACKED_BYTES = 500_000;
/** Deflate packs at most a thousandfold, so a piece this small cannot overshoot the limit by much. */
const PIECE_BYTES = 256;
const CRC_BYTES = 4;

const tooLarge = (): Refusal => new Refusal(say.linkTooLarge(MAX_UNPACKED_BYTES / 1000));

/** The fragment, without its `#`. */
export function writeLink(content: Shared): string {
  const json = utf8fromString(JSON.stringify(content));
  if (json.length > MAX_UNPACKED_BYTES) throw tooLarge();
  const packed = deflateSync(json, { level: 9 });
  const bytes = new Uint8Array(CRC_BYTES + packed.length);
  new DataView(bytes.buffer).setUint32(0, crc32(packed));
  bytes.set(packed, CRC_BYTES);
  const fragment = `v${LINK_VERSION}.${toBase64url(bytes)}`;
  if (fragment.length > MAX_FRAGMENT_CHARACTERS) throw tooLarge();
  return fragment;
}

export function readLink(fragment: string): Shared {
  if (fragment.length > MAX_FRAGMENT_CHARACTERS) throw tooLarge();
  const [, version, base64 = ''] = /^v(\d+)\.([\w-]*)/.exec(fragment) ?? [];
  if (Number(version) > LINK_VERSION) throw newerLink();
  try {
    const bytes = fromBase64url(base64);
    const packed = bytes.subarray(CRC_BYTES);
    if (new DataView(bytes.buffer, bytes.byteOffset).getUint32(0) !== crc32(packed) >>> 0)
      throw damagedLink();
    return v.parse(shared, parseJson(utf8toString(unpack(packed))));
  } catch (error) {
    throw error instanceof Refusal ? error : damagedLink();
  }
}

function unpack(packed: Uint8Array): Uint8Array {
  const unpacked = new Uint8Array(MAX_UNPACKED_BYTES);
  let length = 0;
  const inflate = new Inflate((piece) => {
    if (length + piece.length > unpacked.length) throw tooLarge();
    unpacked.set(piece, length);
    length += piece.length;
  });
  for (let at = 0; at < packed.length; at += PIECE_BYTES) {
    inflate.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
  }
  return unpacked.subarray(0, length);
}
