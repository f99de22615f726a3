/** What a link to a BASIC program or to machine code carries, and the memory that it opens as. */
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { WRITABLE_LIMIT } from '../../machine/memory.ts';
import { MEMORY_SIZES } from '../../machine/memory-sizes.ts';
import { SHELF_LIMITS, type ShelfEntry } from '../../machine/shelf.ts';
import { fittingImage } from '../../programs/basic/memory/work-area.ts';
import { writeCode } from '../../programs/basic/run/actions/tape-memory.ts';
import {
  BLANK_WORK_AREA,
  saveMemory,
  spareWorkArea,
  type BasicWork,
} from '../../programs/basic/run/saved.ts';
import { draftOf } from '../listing-draft.ts';
import { readWholeListing } from '../whole-listing.ts';
import { image, pages } from './basic-parts.ts';
import { base64, whole } from './schemas.ts';

const name = v.optional(v.string());
const file = v.object({
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(SHELF_LIMITS.nameLength)),
  kind: v.picklist(['basic', 'code', 'data', 'reserve']),
  bytes: base64,
});

export const basicLink = v.object({
  /** Tokenised, with its text if that says more, or else as a listing alone. */
  program: v.union([
    v.object({ image, name, text: v.optional(v.string()) }),
    v.object({ listing: v.string(), name }),
  ]),
  /** Left out, it runs under the visitor's rules for IF and NEXT. */
  rom: v.optional(v.picklist(['early', 'late'])),
  /** Machine code, with the machine's size and the program's start that leave room for it. */
  memory: v.optional(
    v.object({
      code: pages,
      size: v.optional(v.picklist(MEMORY_SIZES)),
      start: v.optional(whole(0, WRITABLE_LIMIT)),
    }),
  ),
  /** Where machine code that comes without a program starts. */
  call: v.optional(whole(0, 0xffff)),
  /** What goes on the link's own shelf. */
  files: v.optional(v.pipe(v.array(file), v.maxLength(SHELF_LIMITS.entries))),
  assembly: v.optional(v.string()),
});
export type BasicLink = v.InferOutput<typeof basicLink>;

export function fileForLink({ name, kind, bytes }: ShelfEntry): v.InferOutput<typeof file> {
  return { name, kind: kind as v.InferOutput<typeof file>['kind'], bytes: toBase64(bytes) };
}

function programOf({ program }: BasicLink): Omit<BasicWork, 'workspace'> {
  const { name } = program;
  if ('image' in program) {
    const { image, text } = program;
    return { image, name, draft: text ? { text, image } : undefined };
  }
  const listing = readWholeListing(program.listing);
  return { image: toBase64(fittingImage(listing.image)), name, draft: draftOf(listing) };
}

export function workOfLink(link: BasicLink): BasicWork {
  const program = programOf(link);
  if (!link.memory) return { ...program, workspace: BLANK_WORK_AREA };
  const { code, size, start } = link.memory;
  const workArea = spareWorkArea();
  workArea.reset(size);
  if (start !== undefined && workArea.layout.mayStartAt(start)) workArea.erase(start);
  workArea.writeAnyhow(fromBase64(program.image));
  for (const { address, bytes } of code) writeCode(workArea.memory, { address, bytes: fromBase64(bytes) });
  return { ...program, workspace: saveMemory(workArea) };
}
