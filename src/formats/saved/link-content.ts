/** What a link carries, apart from how it is packed. */
import * as v from 'valibot';
import { Refusal } from '../../machine/phrase.ts';
import { say } from './words.ts';

/** The program that a link is for. That program alone knows the other fields. */
export const shared = v.looseObject({ app: v.string() });
export type Shared = v.InferOutput<typeof shared>;

export const damagedLink = (): Refusal => new Refusal(say.linkDamaged());
export const newerLink = (): Refusal => new Refusal(say.linkNewer());

/** A link's content, if it is what its program expects. */
export function checkLink<Content>(schema: v.GenericSchema<unknown, Content>, content: unknown): Content {
  const parsed = v.safeParse(schema, content);
  if (parsed.success) return parsed.output;
  throw damagedLink();
}
