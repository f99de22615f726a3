/** The plainest FLAC file: one channel of 16 bits at 44.1 kHz, stored as it is. */
const RATE = 44100;
const BLOCK = 4096;
const [CONSTANT, VERBATIM] = [0x00, 0x02];

function crc(bytes, width, polynomial) {
  let sum = 0;
  for (const byte of bytes) {
    sum ^= byte << (width - 8);
    for (let bit = 0; bit < 8; bit++)
      sum = ((sum << 1) ^ (sum >> (width - 1) ? polynomial : 0)) & (2 ** width - 1);
  }
  return sum;
}

const word = (value) => [(value >> 8) & 255, value & 255];

/** So many seconds of silence follow the samples, and take next to no room. */
export function flacOf(samples, silentSeconds = 0) {
  const sounding = Math.floor(samples.length / BLOCK);
  const blocks = sounding + Math.ceil((silentSeconds * RATE) / BLOCK);
  const info = Buffer.alloc(34);
  info.set([BLOCK, BLOCK].flatMap(word));
  info.writeBigUInt64BE((BigInt(RATE) << 44n) | (15n << 36n) | BigInt(blocks * BLOCK), 10);
  const frames = Array.from({ length: blocks }, (_, index) => {
    const head = [0xff, 0xf8, 0xc9, 0x08, ...Buffer.from(String.fromCodePoint(index))];
    const sound = [...samples.subarray(index * BLOCK, (index + 1) * BLOCK)].flatMap((sample) =>
      word(sample * 32767),
    );
    const frame = [
      ...head,
      crc(head, 8, 0x07),
      ...(index < sounding ? [VERBATIM, ...sound] : [CONSTANT, 0, 0]),
    ];
    return Buffer.from([...frame, ...word(crc(frame, 16, 0x8005))]);
  });
  return Buffer.concat([Buffer.from('fLaC\x80\0\0\x22', 'latin1'), info, ...frames]);
}
