/** Every kind of document in the owner's workspace, for History and for backups. */
import { textIn, type Exhibit, type Translated } from '../../formats/exhibit/exhibit.ts';
import { EXHIBIT, KIOSK, KIOSK_SCORES_FOLDER, VISITS, type Curated } from '../../formats/saved/kiosk.ts';
import { SCORES } from '../../formats/saved/labyrinth.ts';
import { PUPILS } from '../../formats/saved/pupils.ts';
import { PREFERENCES } from '../../formats/saved/settings.ts';
import type { DocumentKind } from '../app.ts';
import { language } from '../language.ts';
import { withWords } from '../load-words.ts';
import type { Page } from '../page.ts';
import { words } from './words.ts';

function linesOfExhibit({ welcome, cards, programs, worksheets, publicAddress }: Exhibit): string[] {
  const texts: (Translated | string | undefined)[] = [
    welcome,
    ...cards.flatMap(({ title, text }) => [title, text]),
    ...[...programs, ...worksheets].flatMap(({ title, about, source }) => [
      title,
      about,
      ...source.split('\n'),
    ]),
    publicAddress,
  ];
  return texts.flatMap((text) =>
    typeof text === 'object' ? Object.values(text).flatMap((one) => one ?? []) : (text ?? []),
  );
}

function exhibitKind(page: Page): DocumentKind<Curated> {
  const exhibitIn = ({ running, draft }: Curated): Exhibit => (running ?? draft) as Exhibit;
  return {
    ...EXHIBIT,
    label: () => words().kinds.exhibit,
    history: {
      isListed: ({ running, draft }) => !!(running ?? draft),
      titleOf: (curated) => `${words().kinds.exhibit}: ${textIn(exhibitIn(curated).title, language.value)}`,
      linesOf: (curated) => linesOfExhibit(exhibitIn(curated)),
      bringBack: async (curated) =>
        (await withWords(import('../kiosk/staff/exhibit-files.ts'))).bringBackExhibit(page, curated),
    },
  };
}

export async function kindsOf(page: Page): Promise<Map<string, DocumentKind>> {
  // A program that is out of sight still has its documents.
  const programs = page.entries.filter(({ partOf }) => !partOf);
  const apps = await Promise.all(programs.map(({ program }) => page.deskFor(program).load(program)));
  const kinds: DocumentKind[] = [
    ...apps.flatMap((app) => app.kinds ?? []),
    { ...PUPILS, label: () => words().kinds.pupils },
    exhibitKind(page),
    { ...PREFERENCES, label: () => words().kinds.preferences },
    { ...KIOSK, label: () => words().kinds.kiosk },
    { ...VISITS, label: () => words().kinds.visits },
    { ...SCORES, name: KIOSK_SCORES_FOLDER, label: () => words().kinds.kioskScores },
  ];
  return new Map(kinds.map((kind) => [kind.name, kind]));
}
