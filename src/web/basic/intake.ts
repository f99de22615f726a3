/** Listings, images and tapes that are dropped or picked, and listings that are pasted. */
import { hasAssemblyName, looksLikeAssembly } from '../../formats/assembly/recognise.ts';
import { looksLikeListing, readListingText, writeListing } from '../../formats/listing.ts';
import type { Basic } from '../../programs/basic/basic.ts';
import { splitImage } from '../../programs/basic/text/image.ts';
import type { Intake, Offer } from '../app.ts';
import { typeText } from '../input/paste-and-drop.ts';
import { withWords } from '../load-words.ts';
import type { Page } from '../page.ts';
import type { Sources } from './assembly/sources.ts';
import { BASIC, load } from './load.ts';
import { draftOf } from './program-text.ts';

export function basicIntake(page: Page, basic: Basic, sources: Sources): Intake {
  const isAssembly = ({ fileName = '', text }: Offer): boolean =>
    page.allows.editor && (looksLikeAssembly(text) || (hasAssemblyName(fileName) && text.trim() !== ''));
  /** In PRO mode one line, or lines whose numbers are all new, are stored as if typed. */
  const isForTyping = (text: string): boolean => {
    const { program, device } = page.host.machine;
    const taken = new Set(splitImage(basic.image).map(({ number }) => number));
    const numbers = text
      .trim()
      .split(/[\r\n]+/)
      .map((row) => parseInt(row, 10));
    const areNew = taken.size > 0 && numbers.every((number) => number && !taken.has(number));
    return program === BASIC && device.lcd.annunciators.has('PRO') && (numbers.length === 1 || areNew);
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
        return withWords(import('./take-file.ts')).then(({ takeFile }) => takeFile(page, basic, name, offer));
      const { image, notices } = readListingText(text);
      if (notices.length === 0 && isForTyping(text)) return typeText(page, writeListing(image));
      load(page, basic, {
        image,
        name,
        draft: draftOf(text, image),
        notices: notices.map((notice) => notice.text),
      });
    },
  };
}
