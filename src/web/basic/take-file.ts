/**
 * What becomes of a file that was dropped or picked. A lone program is loaded. Whatever else there is goes on
 * the shelf, as does all that comes from a tape, and the first program is loaded if it is whole.
 */
import { fileNameFor } from '../../formats/file-names.ts';
import { aboutDamage } from '../../formats/file-reports.ts';
import { firstProgram } from '../../formats/found-files.ts';
import { draftOf } from '../../formats/listing-draft.ts';
import type { WholeListing } from '../../formats/whole-listing.ts';
import { shelve, shelvingsFor, type Shelving } from '../../formats/shelf-files.ts';
import { isLoadable, type DecodedFile } from '../../formats/tape-file.ts';
import type { Basic } from '../../programs/basic/basic.ts';
import { shelfAction } from '../actions.ts';
import type { Offer } from '../app.ts';
import { worded } from '../language.ts';
import { message, reasonFor } from '../messages.ts';
import type { Page } from '../page.ts';
import { BASIC, load, loadReport, runAction } from './load.ts';
import { readFile } from './read-file.ts';
import { words } from './words.ts';

/** Leaves room in a name for a mark and a number. */
const LONGEST_NAME = 30;
const SHOWN_FAULTS = 3;

function damageReport({ entry, files }: Shelving<DecodedFile>): string[] {
  const texts = files.flatMap(aboutDamage).map((text) => worded(text));
  const shown =
    texts.length > SHOWN_FAULTS + 1 ? [...texts.slice(0, SHOWN_FAULTS), '…', texts.at(-1)] : texts;
  return texts.length > 0 ? [words().damaged(entry.name, shown.join(' '))] : [];
}

/** Gives the listing, if the file is one. */
export async function takeFile(
  page: Page,
  basic: Basic,
  name: string,
  offer: Offer,
): Promise<WholeListing | undefined> {
  const files = await readFile(offer.bytes, name);
  const program = files.find((file) => file.kind === 'basic');
  const isLone = files.length === 1 && program && isLoadable(program);
  const listing = program?.listing;
  const draft = listing && draftOf(listing);
  if (isLone && program.seconds === undefined && !offer.isOneOfSeveral) {
    load(page, basic, { ...firstProgram(files), name, draft });
    return listing;
  }

  const shelf = page.host.machine.device.shelf.personal;
  const stem = fileNameFor(name).toUpperCase().slice(0, LONGEST_NAME).trim();
  const all = shelvingsFor(files, shelf.list(), stem);
  const shelved = shelve(
    shelf,
    all.map(({ entry }) => ({ ...entry, draft })),
  );
  page.host.act();
  const troubles = [...shelved.notices.map((notice) => worded(notice)), ...all.flatMap(damageReport)];
  const news = shelved.names.length > 0 ? [words().shelved(name, shelved.names.join(', '))] : [];
  const notices = files.flatMap((file) => file.notices);
  let loaded: string | undefined;
  try {
    if (program && isLoadable(program)) {
      const title = isLone ? name : all.find(({ files }) => files[0] === program)?.entry.name;
      load(page, basic, { image: program.image, name: title, draft });
      loaded = title;
    }
  } catch (error) {
    troubles.push(reasonFor(error));
  }
  const isRoutine = offer.isOneOfSeveral && troubles.length + notices.length === 0;
  const lead = isRoutine
    ? words().allShelved
    : [...(loaded && !offer.isOneOfSeveral ? [words().loaded(loaded)] : []), ...news].join(' ');
  if (page.host.machine.program !== BASIC) await page.open(BASIC);
  message.value = {
    tone: troubles.length > 0 ? 'error' : 'info',
    text: [...loadReport(lead, notices), ...troubles].join('\n'),
    action:
      isLone && loaded && !offer.isOneOfSeveral
        ? runAction(page, basic)
        : { ...shelfAction(page), label: words().show },
    isReply: true,
  };
  return listing;
}
