/** The title, the instructions and the start that a link can carry. */
import type { JSX } from 'preact';
import { MAX_ABOUT_CHARACTERS, startIn, type About } from '../../formats/saved/about.ts';
import type { Description } from '../app.ts';
import { worded } from '../language.ts';
import type { Page } from '../page.ts';
import { TextField, type TextProps } from '../ui/fields.tsx';
import { usePage } from '../ui/page-hooks.ts';
import { words } from './words.ts';

export type TypedAbout = Readonly<Record<'title' | 'instructions' | 'start', string>>;

const aboutOnShow = ({ link, desk }: Page): Description =>
  (link.peek()?.desk === desk.peek() && link.peek()?.about) || {};

/** A link that is passed on says what it said before. */
export function typedAboutOf(page: Page): TypedAbout {
  const { title = '', instructions = '', start = '' } = aboutOnShow(page);
  return {
    title: worded(title),
    instructions: worded(instructions),
    start,
  };
}

export function aboutFrom(typed: TypedAbout, page: Page): About | undefined {
  const [title, instructions, start] = [typed.title, typed.instructions, typed.start].map(
    (text) => text.trim() || undefined,
  );
  const { author, keys } = aboutOnShow(page);
  return (title ?? instructions ?? start)
    ? { title, author, instructions, start: start && startIn(start), keys }
    : undefined;
}

export function AboutFields({
  typed,
  set,
}: {
  typed: TypedAbout;
  set: (typed: TypedAbout) => void;
}): JSX.Element {
  const hasStart = !!usePage().app.value?.work?.start(undefined);
  const { about } = words().share;
  const editing = (field: keyof TypedAbout): TextProps => ({
    label: about[field],
    value: typed[field],
    set: (text) => set({ ...typed, [field]: text }),
  });
  return (
    <details>
      <summary>{about.summary}</summary>
      <TextField {...editing('title')} maxLength={MAX_ABOUT_CHARACTERS.title} />
      <TextField {...editing('instructions')} maxLength={MAX_ABOUT_CHARACTERS.instructions} rows={3} />
      {hasStart && <TextField {...editing('start')} placeholder="RUN" isCode />}
    </details>
  );
}
