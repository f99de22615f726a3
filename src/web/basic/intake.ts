/** Listings, images and tapes that are dropped or picked, and listings that are pasted. */
import { hasAssemblyName, looksLikeAssembly } from '../../formats/assembly/recognise.ts';
import { draftOf } from '../../formats/listing-draft.ts';
import { readWholeListing, type WholeListing } from '../../formats/whole-listing.ts';
import { looksLikeListing } from '../../formats/listing.ts';
import type { Basic } from '../../programs/basic/basic.ts';
import { splitImage, type StoredLine } from '../../programs/basic/text/image.ts';
import type { Intake, Offer } from '../app.ts';
import { withWords } from '../load-words.ts';
import { inform } from '../messages.ts';
import type { Page } from '../page.ts';
import type { Sources } from './assembly/sources.ts';
import { BASIC, load, loadReport } from './load.ts';
import { noteJoins } from './program-text.ts';

export function basicIntake(page: Page, basic: Basic, sources: Sources): Intake {
  const isAssembly = ({ fileName = '', text }: Offer): boolean =>
    page.allows.editor && (looksLikeAssembly(text) || (hasAssemblyName(fileName) && text.trim() !== ''));
  /** In PRO mode one line, or lines whose numbers are all new, join the program. */
  const joinsProgram = (lines: readonly StoredLine[]): boolean => {
    const { program, device } = page.host.machine;
    const taken = new Set(splitImage(basic.image).map(({ number }) => number));
    const areNew = taken.size > 0 && lines.every(({ number }) => !taken.has(number));
    return program === BASIC && device.lcd.annunciators.has('PRO') && (lines.length === 1 || areNew);
  };
  const takePasted = (listing: WholeListing): void => {
    const { image } = listing;
    const [lines, notices] = [splitImage(image), listing.notices.map(({ text }) => text)];
    if (!joinsProgram(lines))
      return load(page, basic, { image, name: undefined, draft: draftOf(listing), notices });
    page.change(() => basic.addLines(lines));
    if (notices.length > 0) inform(loadReport('', notices).join('\n'));
  };
  /** A listing whose rows had to be joined opens in the editor, where each join is marked. */
  const showJoins = (listing: WholeListing | undefined): void => {
    if (!listing?.joined.length || !page.allows.editor) return;
    noteJoins(basic, listing);
    sources.show('basic');
  };
  return {
    claims(offer) {
      const { fileName, text } = offer;
      const isAnswer = fileName === undefined && basic.status.state === 'asking';
      if (!isAnswer && (looksLikeListing(text) || isAssembly(offer))) return 'surely';
      // Its reader names the cause for any file that nobody can use.
      return fileName === undefined ? undefined : 'perhaps';
    },
    take(offer) {
      const { fileName: name, text } = offer;
      if (isAssembly(offer)) return sources.open({ name, text });
      if (name !== undefined)
        return withWords(import('./take-file.ts'))
          .then(({ takeFile }) => takeFile(page, basic, name, offer))
          .then(showJoins);
      const listing = readWholeListing(text);
      takePasted(listing);
      showJoins(listing);
    },
  };
}
