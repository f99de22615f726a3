/** What a visitor can do. Only this file of the kiosk says which program does what. */
import namePlate from '../../../../roms-free/exhibit/name.bas?raw';
import whirl from '../../../../roms-free/exhibit/whirl.bas?raw';
import type { Exhibit, ExhibitProgram, Translated } from '../../../formats/exhibit/exhibit.ts';
import type { Language } from '../../../machine/catalogue.ts';
import type { KeyName } from '../../../machine/keys.ts';
import { HOME } from '../../../machine/machine.ts';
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
  /** A text for the program to take. */
  readonly source?: string;
  /** Without a screen, the program shows as it does outside the kiosk. */
  readonly screen?: 'game' | 'sample' | 'lesson' | 'story' | 'parts';
  /** The keys that it is played with. */
  readonly keys?: readonly KeyName[];
  /** The cards that this one leads to. */
  readonly choices?: readonly Activity[];
}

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

const game = (place: keyof VisitorWords['activities'], keys: readonly KeyName[]): Activity =>
  activity(place, place, { program: 'basic', place, screen: 'game', keys: ['SPACE', ...keys] });

const BUILT_IN: readonly Activity[] = [
  activity('labyrinth', 'labyrinth', { program: 'labyrinth', place: 'level-1' }),
  activity('turtle', 'turtle', { program: 'turtle', place: 'task-1' }),
  activity('rps', 'rps', { program: 'rps' }),
  activity('games', 'hurdles', {
    choices: [
      game('hurdles', []),
      game('tens', ['1', '2', '3', '4', '5', '6', '7', '8', '9']),
      game('echo', ['1', '2', '3', '4']),
    ],
  }),
  activity('plotter', 'whirl', {
    choices: [
      activity('whirl', 'whirl', { program: 'basic', source: whirl, screen: 'sample' }),
      activity('name', 'name', { program: 'basic', source: namePlate, screen: 'sample' }),
    ],
  }),
  activity('lesson', 'RND 6', { program: 'basic', source: '', screen: 'lesson' }),
];
const STORY = activity('story', '1981', { screen: 'story' });
const PARTS = activity('parts', 'parts', { screen: 'parts' });

function curatorsOwn({ programs, worksheets }: Exhibit): Activity[] {
  const of = (
    { title, about, source }: ExhibitProgram,
    picture: string,
    how: Pick<Activity, 'program' | 'screen'>,
  ): Activity => ({
    title,
    about,
    source,
    picture,
    ...how,
  });
  const own = [
    ...programs.map((piece) => of(piece, 'basic', { program: 'basic', screen: 'sample' })),
    ...worksheets.map((piece) => of(piece, 'turtle', { program: 'turtle' })),
  ];
  return own.length > MOST_OWN_CARDS ? [activity('collection', 'LIST', { choices: own })] : own;
}

/** The curator's own come first, and show whether or not their program is offered by itself. */
export function activitiesOf(
  exhibit: Exhibit | undefined,
  offered: readonly string[] | undefined,
): Activity[] {
  const isOffered = ({ program, choices }: Activity): boolean =>
    choices?.some(isOffered) ?? offered?.includes(program) ?? true;
  const hasStory = !exhibit || exhibit.story || exhibit.cards.length > 0;
  return [
    ...(exhibit ? curatorsOwn(exhibit) : []),
    ...BUILT_IN.filter(isOffered),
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
