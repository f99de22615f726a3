/** The files of a listing, an image or a tape, as the content of one link. */
import { toBase64 } from '@exodus/bytes/base64.js';
import { WRITABLE_LIMIT } from '../machine/memory.ts';
import { Refusal, type Phrase } from '../machine/phrase.ts';
import type { Dump } from '../programs/basic/files/dump.ts';
import { fittingImage } from '../programs/basic/memory/work-area.ts';
import { hexWord } from '../programs/basic/text/binary.ts';
import { joinImage } from '../programs/basic/text/image.ts';
import { say } from '../programs/basic/words.ts';
import { firstRunnable } from './found-files.ts';
import { draftOf } from './listing-draft.ts';
import { fileForLink, type BasicLink } from './saved/basic-link.ts';
import type { Shared } from './saved/link-content.ts';
import { shelvingsFor } from './shelf-files.ts';
import type { DecodedFile } from './tape-file.ts';

function memoryWith({ address, bytes }: Dump): BasicLink['memory'] {
  const last = address + bytes.length - 1;
  if (last >= WRITABLE_LIMIT) throw new Refusal(say.noRamFor(hexWord(address), hexWord(last)));
  return { code: [{ address, bytes: toBase64(bytes) }] };
}

/** The first program is loaded, or else the first machine code. Any other files go on the link's shelf. */
export function linkOfFiles(
  files: readonly DecodedFile[],
  name: string,
): { content: Shared & BasicLink; notices: readonly Phrase[] } {
  const runnable = firstRunnable(files);
  const others =
    files.length > 1 ? shelvingsFor(files, []).map(({ entry }) => fileForLink(entry)) : undefined;
  const { listing, notices = [] } = files[0] ?? {};
  const link: BasicLink =
    'code' in runnable
      ? {
          program: { image: toBase64(joinImage([])), name },
          memory: memoryWith(runnable.code),
          call: runnable.start,
        }
      : {
          program: {
            image: toBase64(fittingImage(runnable.image)),
            name,
            text: listing && draftOf(listing)?.text,
          },
        };
  return { content: { app: 'basic', ...link, files: others }, notices };
}
