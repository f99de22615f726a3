/** The owner's preferences. Each field is a document of its own, so a missing one has its default. */
import * as v from 'valibot';
import { language, percent } from './schemas.ts';
import type { Kind } from './kind.ts';

const preferences = v.object({
  /** Left out, it is the browser's. */
  language: v.optional(language),
  volume: percent,
  muted: v.boolean(),
  highContrast: v.boolean(),
  turbo: v.boolean(),
  rom: v.picklist(['early', 'late']),
  arrowsAsDigits: v.boolean(),
});
export type Preferences = v.InferOutput<typeof preferences>;
export const PREFERENCES: Kind<Partial<Preferences>> = {
  name: 'preferences',
  schema: v.partial(preferences),
};
