/** Finds the files in what was dropped. A recording is read off the page's thread. */
import { isWav } from '../../formats/file-limits.ts';
import { otherFormat } from '../../formats/other-formats.ts';
import { readFiles } from '../../formats/program-file.ts';
import type { DecodedFile } from '../../formats/tape-file.ts';
import { Refusal } from '../../machine/phrase.ts';
import { withWords } from '../load-words.ts';
import { message } from '../messages.ts';
import type { Report } from './reader.worker.ts';
import { words } from './words.ts';

export async function readFile(bytes: Uint8Array, name: string): Promise<DecodedFile[]> {
  const format = otherFormat(bytes, 'otherAudio');
  if (!format && !isWav(bytes)) return readFiles(bytes);
  const show = (progress: number): void => {
    message.value = { tone: 'info', text: words().reading(name), progress };
  };
  show(0);
  const samples =
    format && (await (await withWords(import('../files/decode-audio.ts'))).decodeAudio(bytes, format));
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<DecodedFile[]>((resolve, reject) => {
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if ('progress' in data) show(data.progress);
      else if ('files' in data) resolve(data.files);
      else reject(new Refusal(data.refusal));
    };
    worker.postMessage(
      samples || bytes,
      samples ? samples.channels.map(({ buffer }) => buffer) : [bytes.buffer],
    );
  }).finally(() => worker.terminate());
}
