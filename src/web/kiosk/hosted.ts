/** The exhibit that lies beside the site. The service worker keeps no copy, so each look asks the host. */
import { EXHIBIT_FILE, MAX_EXHIBIT_BYTES, type Exhibit } from '../../formats/exhibit/exhibit.ts';
import { decodeText } from '../../formats/decode-text.ts';
import { keyOfContent } from '../../machine/content-key.ts';
import { orRefusal, Refusal, type Phrase } from '../../machine/phrase.ts';
import { withWords } from '../load-words.ts';

const PATIENCE_MS = 30_000;

/** `key` tells one content of the file from another. */
export type Hosted =
  | { readonly state: 'absent' | 'unreachable'; readonly key?: undefined }
  | { readonly state: 'good'; readonly key: string; readonly exhibit: Exhibit }
  | { readonly state: 'faulty'; readonly key: string; readonly fault: Phrase };

/** Stops once it has more than any exhibit may. */
async function startOf({ body }: Response): Promise<Uint8Array> {
  const pieces: BlobPart[] = [];
  const reader = body?.getReader();
  for (let size = 0; reader && size <= MAX_EXHIBIT_BYTES;) {
    const { value } = await reader.read();
    if (!value) break;
    pieces.push(value);
    size += value.length;
  }
  await reader?.cancel();
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

async function judge(bytes: Uint8Array, key: string): Promise<Hosted> {
  const { readExhibit } = await withWords(import('../../formats/exhibit/read.ts'));
  const exhibit = orRefusal(() => readExhibit(bytes));
  return exhibit instanceof Refusal
    ? { state: 'faulty', key, fault: exhibit.phrase }
    : { state: 'good', key, exhibit };
}

export async function fetchHosted(before: Hosted | undefined): Promise<Hosted> {
  try {
    const response = await fetch(EXHIBIT_FILE, {
      cache: 'no-cache',
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const bytes = await startOf(response);
    if (response.status >= 500) return { state: 'unreachable' };
    // Some hosts answer for a missing file with the site's own page.
    if (!response.ok || response.headers.get('content-type')?.includes('html')) return { state: 'absent' };
    const key = keyOfContent(decodeText(bytes));
    return before?.key === key ? before : await judge(bytes, key);
  } catch {
    return { state: 'unreachable' };
  }
}
