/** The programs that this site has by name: its host's, and the samples. */
import * as v from 'valibot';
import { INDEX_PATH, pathOfPublished, publishedIndex } from '../../formats/published.ts';
import { parseJson } from '../../formats/saved/schemas.ts';
import { Refusal } from '../../machine/phrase.ts';
import type { Published } from '../app.ts';
import type { Page } from '../page.ts';
import { say } from './words.ts';

const PATIENCE_MS = 10_000;
const LONGEST_QUOTED = 80;

/** Undefined if the site has no such file. A copy of each is kept, for when the site is out of reach. */
async function fetchKept(path: string): Promise<string | undefined> {
  const copies = await window.caches?.open('pocket1500-published').catch(() => undefined);
  const fresh = await fetch(path, { cache: 'no-cache', signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
    () => undefined,
  );
  const isReached = fresh && fresh.status < 500;
  // Some hosts answer for a missing file with the site's own page.
  if (isReached && (!fresh.ok || fresh.headers.get('content-type')?.includes('html'))) return undefined;
  if (isReached) await copies?.put(path, fresh.clone()).catch(() => undefined);
  const response = isReached ? fresh : await copies?.match(path);
  if (!response) throw new Refusal(say.unreachable());
  return response.text();
}

export async function fetchPublished(name: string): Promise<string> {
  const fragment = await fetchKept(pathOfPublished(name));
  if (fragment === undefined) throw new Refusal(say.absent(name.slice(0, LONGEST_QUOTED)));
  return fragment;
}

export async function hostsPrograms(): Promise<Published[]> {
  const index = v.safeParse(publishedIndex, parseJson((await fetchKept(INDEX_PATH)) ?? ''));
  return index.success ? index.output.map(({ name, ...about }) => ({ name, about })) : [];
}

export async function samplesOf(entries: Page['entries']): Promise<Published[]> {
  return (await Promise.all(entries.map(async (entry) => (await entry.samples?.()) ?? []))).flat();
}

/** A sample's name is a bare word, while a host's file has an ending. */
export async function sampleNamed(page: Page, name: string): Promise<Published | undefined> {
  const samples = /^\w+$/.test(name) ? await samplesOf(page.entries) : [];
  return samples.find((sample) => sample.name === name.toLowerCase());
}
