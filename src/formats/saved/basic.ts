/** BASIC's memory, as it is saved and as a link carries it. A value that passes here can be restored. */
import * as v from 'valibot';
import { MEMORY_SIZES } from '../../machine/memory-sizes.ts';
import { BASIC_FOLDER, type BasicWork, type SavedWorkArea } from '../../programs/basic/run/saved.ts';
import { fromVersion1 } from './basic-1.ts';
import { angle, image, keyText, pages, time } from './basic-parts.ts';
import { whole } from './schemas.ts';
import type { Kind } from './kind.ts';

const KEY_CODES = 0x20;

const workspace: v.GenericSchema<unknown, SavedWorkArea> = v.object({
  size: v.optional(v.picklist(MEMORY_SIZES)),
  isPinned: v.optional(v.boolean()),
  memory: pages,
  outsized: v.optional(v.pipe(v.array(v.tuple([whole(1, KEY_CODES), keyText])), v.maxLength(KEY_CODES))),
  angle,
  time,
});

const name = v.optional(v.string());

export const BASIC_WORK: Kind<BasicWork> = {
  name: BASIC_FOLDER,
  isWork: true,
  schema: v.object({
    image,
    name,
    draft: v.optional(v.object({ text: v.string(), image })),
    workspace: v.optional(workspace),
  }),
  migrations: [fromVersion1],
};
