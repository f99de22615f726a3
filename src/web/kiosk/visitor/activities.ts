/** What a visitor can do. Only this file of the kiosk says which program does what. */
import namePlate from '../../../../roms-free/exhibit/name.bas?raw';
import whirl from '../../../../roms-free/exhibit/whirl.bas?raw';
import type { Exhibit, Translated } from '../../../formats/exhibit/exhibit.ts';
import type { Shared } from '../../../formats/saved/link-content.ts';
import type { Language } from '../../../machine/catalogue.ts';
import type { KeyName } from '../../../machine/keys.ts';
import { HOME } from '../../../machine/machine.ts';
import { inLanguage } from '../../../machine/phrase.ts';
import type { Published } from '../../app.ts';
import { wordsIn, type VisitorWords } from './words.ts';

/** The curator's own, or a message. */
type CardText = Translated | ((language: Language) => string);

export interface Activity {
  readonly title: CardText;
  readonly about: CardText | undefined;
  /** The name of a drawing or an emblem, or a few letters. */
  readonly picture: string;
  readonly program: string;
  readonly place?: string;
  /** What a link would carry of it. It then runs apart, beside its card's words. */
  readonly content?: () => Promise<Shared>;
  /** The name under which every site has it. */
  readonly name?: string;
  /** Without a screen, the program shows as it does outside the kiosk. */
  readonly screen?: 'sample' | 'lesson' | 'story' | 'parts';
  /** The keys that it is played with. */
  readonly keys?: KeyName[];
  /** The cards that this one leads to. */
  readonly choices?: readonly Activity[];
}

/** The program whose visitors leave best times. */
export const TIMED_PROGRAM = 'labyrinth';

/** More of the curator's own than this share one card. */
const MOST_OWN_CARDS = 2;

function activity(name: keyof VisitorWords['activities'], picture: string, how: Partial<Activity>): Activity {
  return {
    title: (language) => wordsIn(language).activities[name].title,
    about: (language) => wordsIn(language).activities[name].about,
    picture,
    program: HOME,
    ...how,
  };
}

const listed = (listing: string): Pick<Activity, 'program' | 'screen' | 'content'> => ({
  program: 'basic',
  screen: 'sample',
  content: () => Promise.resolve({ app: 'basic', program: { listing } }),
});

/** Its image is the one byte FF. */
const NO_PROGRAM = { app: 'basic', program: { image: '/w==' } };

const GAMES = ['hurdles', 'tens', 'echo'];

function game({ name, about: { title = '', instructions = '', keys }, content }: Published): Activity {
  return {
    title: (language) => inLanguage(title, language),
    about: (language) => inLanguage(instructions, language),
    ...{ name, picture: name, program: 'basic', screen: 'sample', keys, content },
  };
}

const builtIn = (samples: readonly Published[]): Activity[] => [
  activity('labyrinth', 'labyrinth', { program: 'labyrinth', place: 'level-1' }),
  activity('turtle', 'turtle', { program: 'turtle', place: 'task-1' }),
  activity('rps', 'rps', { program: 'rps' }),
  activity('games', 'hurdles', { choices: samples.filter(({ name }) => GAMES.includes(name)).map(game) }),
  activity('plotter', 'whirl', {
    choices: [activity('whirl', 'whirl', listed(whirl)), activity('name', 'name', listed(namePlate))],
  }),
  activity('lesson', 'RND 6', {
    program: 'basic',
    screen: 'lesson',
    content: () => Promise.resolve(NO_PROGRAM),
  }),
];
const STORY = activity('story', '1981', { screen: 'story' });
const PARTS = activity('parts', 'parts', { screen: 'parts' });

function curatorsOwn({ programs, worksheets }: Exhibit): Activity[] {
  const own: Activity[] = [
    ...programs.map(({ title, about, source }) => ({ title, about, picture: 'basic', ...listed(source) })),
    ...worksheets.map(({ title, about, source }) => ({
      ...{ title, about, picture: 'turtle', program: 'turtle' },
      content: () => Promise.resolve({ app: 'turtle', sheet: source }),
    })),
  ];
  return own.length > MOST_OWN_CARDS ? [activity('collection', 'LIST', { choices: own })] : own;
}

/** The curator's own come first, and show whether or not their program is offered by itself. */
export function activitiesOf(
  exhibit: Exhibit | undefined,
  offered: readonly string[] | undefined,
  samples: readonly Published[],
): Activity[] {
  // The cards that lead to more cards all lead to BASIC.
  const isOffered = ({ program, choices }: Activity): boolean =>
    offered?.includes(choices ? 'basic' : program) ?? true;
  const hasStory = !exhibit || exhibit.story || exhibit.cards.length > 0;
  return [
    ...(exhibit ? curatorsOwn(exhibit) : []),
    ...builtIn(samples).filter(isOffered),
    ...(hasStory ? [STORY] : []),
    PARTS,
  ];
}

/** What the attract loop says while a program shows itself off. */
export function captionFor(
  program: string,
  captions: VisitorWords['attract']['captions'],
): string | undefined {
  const byProgram: Partial<Record<string, string>> = {
    labyrinth: captions.maze,
    turtle: captions.drawing,
    basic: captions.plot,
  };
  return byProgram[program];
}
