/** The title, the instructions and the start that a link can carry. */
import type { JSX } from 'preact';
import { MAX_ABOUT_CHARACTERS, startIn, type About } from '../../formats/saved/about.ts';
import { inLanguage } from '../../machine/phrase.ts';
import type { Description } from '../app.ts';
import { language } from '../language.ts';
import type { Page } from '../page.ts';
import { usePage } from '../ui/page-hooks.ts';
import { words } from './words.ts';

export type TypedAbout = Readonly<Record<'title' | 'instructions' | 'start', string>>;

const aboutOnShow = ({ link, desk }: Page): Description =>
  (link.peek()?.desk === desk.peek() && link.peek()?.about) || {};

/** A link that is passed on says what it said before. */
export function typedAboutOf(page: Page): TypedAbout {
  const { title = '', instructions = '', start = '' } = aboutOnShow(page);
  return {
    title: inLanguage(title, language.peek()),
    instructions: inLanguage(instructions, language.peek()),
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
  const editing = (
    field: keyof TypedAbout,
  ): { value: string; onInput: (event: { currentTarget: { value: string } }) => void } => ({
    value: typed[field],
    onInput: ({ currentTarget }) => set({ ...typed, [field]: currentTarget.value }),
  });
  return (
    <details>
      <summary>{about.summary}</summary>
      <label class="counted-field">
        <span>{about.title}</span>
        <input autocomplete="off" maxLength={MAX_ABOUT_CHARACTERS.title} {...editing('title')} />
      </label>
      <label class="counted-field">
        <span>{about.instructions}</span>
        <textarea rows={3} maxLength={MAX_ABOUT_CHARACTERS.instructions} {...editing('instructions')} />
      </label>
      {hasStart && (
        <label class="counted-field">
          <span>{about.start}</span>
          <input autocomplete="off" placeholder="RUN" {...editing('start')} />
        </label>
      )}
    </details>
  );
}
