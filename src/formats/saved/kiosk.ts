/** What a tablet keeps for its kiosk. Each field is a document of its own, as is each day of visits. */
import * as v from 'valibot';
import { adjustable, draft, exhibit } from '../exhibit/exhibit.ts';
import { NO_USE, visits, type Visits } from '../exhibit/visits.ts';
import { language, whole } from './schemas.ts';
import type { Kind } from './kind.ts';

const operated = v.object({
  ...adjustable,
  /** Null is the browser's, whatever the exhibit says. */
  language: v.nullish(language),
  pin: v.optional(v.object({ salt: v.string(), sha256: v.string() })),
  /** The wrong PINs since the last right one, and when the latest was tried. */
  guesses: v.optional(v.object({ count: whole(0), atMs: whole(0) })),
});
/** What was set on this tablet. A setting here overrules the exhibit's. */
export type Operated = v.InferOutput<typeof operated>;
export const KIOSK: Kind<Operated> = {
  name: 'kiosk',
  schema: operated,
  // A backup must not lock the operator out, nor end the wait after wrong PINs.
  merge: (present, restored) => (restored.pin || restored.guesses ? present : restored),
};

/** The visitors' best times, which are of the same kind as the owner's. */
export const KIOSK_SCORES_FOLDER = 'kioskScores';

const curated = v.object({
  /** The last good exhibit, wherever it came from. */
  running: v.optional(exhibit),
  /** What the form holds. The site's file never replaces it. */
  draft: v.optional(draft),
  /** Tells whether the site's file has changed since it was last followed. */
  hostedKey: v.optional(v.string()),
});
export type Curated = v.InferOutput<typeof curated>;
export const EXHIBIT: Kind<Curated> = { name: 'exhibit', isWork: true, schema: curated };

function withHigherCounts(present: Visits | undefined, restored: Visits): Visits {
  const merged = { ...present };
  for (const [day, programs] of Object.entries(restored)) {
    for (const [program, { visits, ms }] of Object.entries(programs)) {
      const use = merged[day]?.[program] ?? NO_USE;
      merged[day] = {
        ...merged[day],
        [program]: { visits: Math.max(use.visits, visits), ms: Math.max(use.ms, ms) },
      };
    }
  }
  return merged;
}

export const VISITS: Kind<Visits> = { name: 'kioskVisits', schema: visits, merge: withHigherCounts };
