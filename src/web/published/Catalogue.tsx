/** The list of the site's programs, with a search. */
import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { Published } from '../app.ts';
import { worded } from '../language.ts';
import { Button } from '../ui/Button.tsx';
import { useLoaded } from '../ui/hooks.ts';
import { usePage } from '../ui/page-hooks.ts';
import { openByName } from '../ui/Programs.tsx';
import { hostsPrograms, samplesOf } from './catalogue.ts';
import './published.css';
import { words } from './words.ts';

const MOST_ROWS = 100;

function textsOf({
  name,
  about: { title = '', author, instructions = '' },
}: Published): [string, string, string] {
  return [worded(title) || name, author ? words().by(author) : '', worded(instructions)];
}

export function PublishedRows({ programs }: { programs: readonly Published[] }): JSX.Element {
  const page = usePage();
  return (
    <ul class="rows published">
      {programs.map((program) => {
        const [title, author, instructions] = textsOf(program);
        const label = program.content ? words().run(program.name.toUpperCase()) : words().open(title);
        return (
          <li key={program.name}>
            <div>
              <b>{title}</b> {author && <small>{author}</small>}
              <p>{instructions || (title === program.name ? '' : program.name)}</p>
            </div>
            <Button icon={Play} label={label} showsLabel="never" run={() => openByName(page, program.name)} />
          </li>
        );
      })}
    </ul>
  );
}

/** A search need not have the accents. */
const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export function Catalogue(): JSX.Element {
  const page = usePage();
  const [search, setSearch] = useState('');
  const hosts = useLoaded(hostsPrograms) ?? [];
  const samples = useLoaded(useCallback(() => samplesOf(page.offered), [])) ?? [];
  const wanted = folded(search).split(' ');
  const isFound = (program: Published): boolean => {
    const text = folded([program.name, ...textsOf(program)].join(' '));
    return wanted.every((word) => text.includes(word));
  };
  const [found, foundSamples] = [hosts.filter(isFound), samples.filter(isFound)];
  return (
    <>
      <div class="entry catalogue-search">
        <input
          type="search"
          aria-label={words().search}
          placeholder={words().search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      </div>
      {found.length > 0 && <PublishedRows programs={found.slice(0, MOST_ROWS)} />}
      <p
        role="status"
        hidden={found.length <= MOST_ROWS && (!search || found.length + foundSamples.length > 0)}
      >
        {found.length > MOST_ROWS ? words().more(found.length - MOST_ROWS) : words().none}
      </p>
      {found.length > 0 && foundSamples.length > 0 && <h3>{words().samples}</h3>}
      <PublishedRows programs={foundSamples} />
    </>
  );
}
