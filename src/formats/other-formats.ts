/** Files that people bring in place of a WAV or a listing, told by how they start, to name the real cause. */
import { Refusal } from '../machine/phrase.ts';
import { say } from './words.ts';

const SIGNATURE_BYTES = 12;

const SIGNATURES = {
  otherAudio: {
    MP3: /^(ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/,
    AAC: /^\xff[\xf1\xf9]/,
    MP4: /^.{4}ftyp/s,
    FLAC: /^fLaC/,
    Ogg: /^OggS/,
    AIFF: /^FORM.{4}AIF/s,
    CAF: /^caff\0/,
    AU: /^\.snd\0/,
    W64: /^riff\.\x91/,
    WebM: /^.E\xdf\xa3/,
    WMA: /^0&\xb2u/,
    WavPack: /^wvpk/,
    AMR: /^#!AMR/,
  },
  picture: { JPEG: /^\xff\xd8\xff/, PNG: /^\x89PNG/, GIF: /^GIF8[79]a/ },
  document: {
    RTF: /^\{\\rtf/,
    PDF: /^%PDF-/,
    DOC: /^\xd0\xcf.\xe0/,
    'DOCX/ODT/ZIP': /^PK\p{Cc}{2}.\0/su,
  },
};

export function otherFormat(bytes: Uint8Array, kind: keyof typeof SIGNATURES): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  return Object.entries(SIGNATURES[kind]).find(([, signature]) => signature.test(start))?.[0];
}

export function refuseOtherFormats(bytes: Uint8Array): void {
  for (const kind of ['otherAudio', 'picture', 'document'] as const) {
    const format = otherFormat(bytes, kind);
    if (format) throw new Refusal(say.file[kind](format));
  }
}
