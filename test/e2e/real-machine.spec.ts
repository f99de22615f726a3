import wavefile from 'wavefile';
import { readProgram, writeProgram } from '../../dist/node/index.js';
import { expectRunToShow } from './support/basic.ts';
import { listen } from './support/ear.ts';
import { SLOW } from './support/slow.ts';
import { expect, test } from './support/visitor.ts';

const parseListing = (text) => readProgram(Buffer.from(text)).image;
const LISTING = '10 PRINT "OVER THE WIRE"';

/** A CE-158 that loses a byte which follows another too soon, or the header by less than its pause. */
function attachMockPort() {
  const port = (window.port = { taken: [], dropped: 0, closed: 0, lastMs: -Infinity });
  const open = async ({ baudRate }) => {
    port.baudRate = baudRate;
    port.readable = new ReadableStream({ start: (line) => (port.line = line) });
    port.writable = new WritableStream({
      write(bytes) {
        for (const byte of bytes) {
          const neededMs = port.taken.length === 27 ? 300 : 10_000 / baudRate + 1;
          if (performance.now() - port.lastMs < neededMs) port.dropped++;
          else port.taken.push(byte);
          port.lastMs = performance.now();
        }
      },
    });
  };
  Object.assign(port, { open, close: async () => port.closed++ });
  Object.defineProperty(navigator, 'serial', { value: { requestPort: async () => port } });
}

async function openDialog(you, connection?) {
  await you.open('?app=basic');
  await you.paste(LISTING);
  await you.choose('A real PC-1500');
  if (connection) await you.page.getByLabel('Connection').selectOption(connection);
}

test(
  'a tape reads back from the audio output, even while the page is muted',
  SLOW,
  async ({ you, page, site }) => {
    await listen(page, site);
    await openDialog(you);
    await expect(page.getByRole('dialog').locator('code')).toHaveText('CLOAD');
    await you.button('Close').click();
    await you.choose('Sound');
    await you.choose('A real PC-1500');
    // The ear listens to one node only, so all that follows is led through it.
    await page.evaluate(async () => {
      const ear = new AudioWorkletNode(window.audio, 'ear', { numberOfOutputs: 0 });
      window.tape = [];
      ear.port.onmessage = ({ data }) => window.tape.push(...data);
      const { connect } = AudioNode.prototype;
      AudioBufferSourceNode.prototype.connect = function (target) {
        return connect.call(this, target instanceof AudioDestinationNode ? ear : target);
      };
    });
    await you.button('Play the tape').click();
    await expect(you.alert).toContainText('All has gone out', { timeout: 30_000 });
    const [levels, rateHz] = await page.evaluate(() => [
      btoa(window.tape.map((level) => String.fromCharCode(128 + Math.round(127 * level))).join('')),
      window.audio.sampleRate,
    ]);
    const recording = new wavefile.WaveFile();
    recording.fromScratch(1, rateHz, '8', Buffer.from(levels, 'base64'));
    const { image, notices } = readProgram(recording.toBuffer());
    expect([[...image], notices]).toEqual([[...parseListing(LISTING)], []]);
  },
);

for (const [connection, baudRate, setUp] of [
  ['CE-158X on USB', 19_200, 'SETDEV U1,CI,CO'],
  ['CE-158 on RS-232', 2400, 'SETCOM 2400,8,N,1'],
]) {
  test(`a ${connection} loses no byte of a program`, async ({ you, page }) => {
    await page.addInitScript(attachMockPort);
    await openDialog(you, connection);
    await expect(page.getByRole('dialog')).toContainText(setUp);
    await you.button('Send').click();
    await expect(you.alert).toContainText('All has gone out');
    const port = await page.evaluate(() => JSON.parse(JSON.stringify(window.port)));
    expect(port).toMatchObject({ baudRate, dropped: 0, closed: 1 });
    expect([...readProgram(Uint8Array.from(port.taken)).image]).toEqual([...parseListing(LISTING)]);
  });
}

test('receiving can be cancelled, and what arrives opens like a dropped file', async ({ you, page }) => {
  await page.addInitScript(attachMockPort);
  await openDialog(you, 'CE-158X on USB');
  await you.button('Receive').click();
  await you.button('Cancel').click();
  await you.button('Receive').click();
  await expect(page.getByRole('dialog')).toContainText('CSAVE');
  const bytes = [0, ...writeProgram('ce158', { name: 'GIFT', image: parseListing('10 PRINT "ARRIVED"') })];
  await page.evaluate(
    (bytes) => bytes.forEach((byte) => window.port.line.enqueue(Uint8Array.of(byte))),
    bytes,
  );
  await expect(you.alert).toContainText('GIFT');
  await expectRunToShow(you, 'ARRIVED');
  expect(await page.evaluate(() => window.port.closed)).toBe(2);
});
