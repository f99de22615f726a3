/** Reads tapes off the page's thread, since a long one takes a second or more. */
import { recordingOf } from '../../formats/cassette/recording.ts';
import { readFiles, readRecorded } from '../../formats/program-file.ts';
import type { DecodedFile } from '../../formats/tape-file.ts';
import { Refusal, type Phrase } from '../../machine/phrase.ts';
import type { Samples } from '../files/decode-audio.ts';

export type Report = { progress: number } | { files: DecodedFile[] } | { refusal: Phrase };

const report = (news: Report): void => self.postMessage(news);
let reportedPercent = 0;

function onProgress(progress: number): void {
  if (progress * 100 < reportedPercent + 1) return;
  reportedPercent = progress * 100;
  report({ progress });
}

self.onmessage = ({ data }: MessageEvent<Uint8Array | Samples>) => {
  try {
    const files =
      'channels' in data
        ? readRecorded(recordingOf(data.channels, data.rateHz), onProgress)
        : readFiles(data, onProgress);
    report({ files });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    report({ refusal: error.phrase });
  }
};
