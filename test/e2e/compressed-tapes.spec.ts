import { readFileSync } from 'node:fs';
import { readProgram } from 'pocket1500';
import { play, tapeBits } from '../formats/tape-deck.ts';
import { flacOf } from './support/flac.ts';
import { slowUnless } from './support/slow.ts';
import { expect, test } from './support/visitor.ts';

const LINES = Array.from({ length: 20 }, (_, index) => `${index + 1} A=A+${index + 1}:REM IT LASTS A MINUTE`);
const { image } = readProgram(Buffer.from([...LINES, '99 PRINT A'].join('\n')));
const tape = (options) => play(tapeBits([...image]), { hiss: 0.5, ...options });

/** Has the browser's own encoder write a lossy file. */
async function opusOf(page, samples) {
  const library = await page.context().newPage();
  await library.goto(new URL('icon.svg', page.url()).href);
  await library.evaluate(
    readFileSync('node_modules/mediabunny/dist/bundles/mediabunny.cjs', 'utf8') +
      ';globalThis.Mediabunny = Mediabunny; 0',
  );
  const file = await library.evaluate(async (base64) => {
    const { AudioSample, AudioSampleSource, BufferTarget, OggOutputFormat, Output } = Mediabunny;
    const output = new Output({ format: new OggOutputFormat(), target: new BufferTarget() });
    const source = new AudioSampleSource({ codec: 'opus', bitrate: 64_000 });
    output.addAudioTrack(source);
    await output.start();
    const data = Uint8Array.fromBase64(base64);
    await source.add(
      new AudioSample({ data, format: 'f32', numberOfChannels: 1, sampleRate: 24_000, timestamp: 0 }),
    );
    await output.finalize();
    return new Uint8Array(output.target.buffer).toBase64();
  }, Buffer.from(samples.buffer).toString('base64'));
  await library.close();
  return Buffer.from(file, 'base64');
}

for (const [kind, record] of Object.entries({
  'a FLAC': () => flacOf(tape()),
  'a FLAC that is cut off after the program': () => flacOf(tape({ pause: 2 })).subarray(0, -3001),
  'an Opus file': (page) => opusOf(page, tape({ rate: 24_000 })),
})) {
  test(
    `${kind} is decoded in short pieces that join up`,
    slowUnless(kind.includes('MP3')),
    async ({ you, page }) => {
      await page.addInitScript(() => {
        const { decodeAudioData } = BaseAudioContext.prototype;
        window.decodedSeconds = [];
        OfflineAudioContext.prototype.decodeAudioData = async function (file) {
          const audio = await decodeAudioData.call(this, file);
          window.decodedSeconds.push(audio.duration);
          return audio;
        };
      });
      await you.open();
      await you.drop('tape', await record(page));
      await expect(you.alert).toContainText('Loaded tape');
      await you.type('run\n');
      await expect(you.lcd).toHaveText('210');
      const seconds = await page.evaluate(() => window.decodedSeconds);
      expect(seconds.length).toBeGreaterThan(2);
      expect(Math.max(...seconds)).toBeLessThan(25);
    },
  );
}

test('a compressed recording has a limit of its own', async ({ you }) => {
  await you.open();
  await you.drop('long.flac', flacOf(new Float32Array(), 51 * 60));
  await expect(you.alert).toContainText('the limit for FLAC is 50 minutes', { timeout: 60_000 });
});

test('a file that cannot be cut is shown to the browser with its type, and refused if that fails', async ({
  you,
  page,
}) => {
  await page.addInitScript(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => {
      window.shownType = blob.type;
      return createObjectURL(blob);
    };
  });
  await you.open();
  await you.drop('broken.aiff', 'FORM....AIFF and no sound');
  await expect(you.alert).toContainText('cannot decode this AIFF');
  expect(await page.evaluate(() => window.shownType)).toBe('audio/aiff');
  await you.drop('broken.mp3', 'ID3 and no sound');
  await expect(you.alert).toContainText('cannot decode this MP3');
});
