/** The programs that come with BASIC. */
import { Code, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import type { SampleName } from '../../formats/assembly/samples.ts';
import type { BASIC_SAMPLES } from '../../formats/basic-samples.ts';
import { withWords } from '../load-words.ts';
import { Button } from '../ui/Button.tsx';
import { usePage } from '../ui/page-hooks.ts';
import type { Sources } from './assembly/sources.ts';
import { BASIC } from './load.ts';
import { words } from './samples-words.ts';

type Described<Name extends string> = Record<Name, { title: string; about: string }>;

export function Samples({ sources }: { sources: Sources }): JSX.Element {
  const page = usePage();
  const run = (name: string): Promise<void> => {
    page.dialog.value = undefined;
    return page.open(BASIC, name.toLowerCase());
  };
  const take = async (how: 'runSample' | 'openSample', name: string): Promise<void> => {
    page.dialog.value = undefined;
    (await withWords(import('./assembly/samples.ts')))[how](sources, name as SampleName);
  };
  const basicSamples: Described<keyof typeof BASIC_SAMPLES> = words().basicSamples;
  const codeSamples: Described<SampleName> = words().codeSamples;
  return (
    <>
      <h3>{words().samples}</h3>
      <ul class="rows">
        {Object.entries(basicSamples).map(([name, { title, about }]) => (
          <li>
            <div>
              <b>{title}</b>
              <p>{about}</p>
            </div>
            <Button icon={Play} label={words().runSample(name)} showsLabel="never" run={() => run(name)} />
          </li>
        ))}
        {Object.entries(codeSamples).map(([name, { title, about }]) => (
          <li>
            <div>
              <b>{title}</b>
              <p>{about}</p>
            </div>
            {page.allows.editor && (
              <Button
                icon={Code}
                label={words().showSource(name)}
                showsLabel="never"
                run={() => take('openSample', name)}
              />
            )}
            <Button
              icon={Play}
              label={words().runSample(name)}
              showsLabel="never"
              run={() => take('runSample', name)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
