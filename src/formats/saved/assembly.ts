/** The assembly editor's source, as it was typed. */
import * as v from 'valibot';
import type { Kind } from './kind.ts';

export interface Source {
  readonly text: string;
  /** What the file or sample that it came from was called. */
  readonly name?: string;
}

export const ASSEMBLY_SOURCE: Kind<Source> = {
  name: 'assembly',
  isWork: true,
  schema: v.object({ text: v.string(), name: v.optional(v.string()) }),
};
