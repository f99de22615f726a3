/** Which exhibit this tablet shows, how the site's file stands, and ways to another exhibit. */
import { FolderOpen, Globe, Trash2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { textIn } from '../../../formats/exhibit/exhibit.ts';
import { language, worded } from '../../language.ts';
import { Button } from '../../ui/Button.tsx';
import { usePage } from '../../ui/page-hooks.ts';
import { tabletOf } from '../tablet.ts';
import { openExhibit, replaceExhibit } from './exhibit-files.ts';
import { words } from './words.ts';

export function ExhibitSource({ children }: { children?: ComponentChildren }): JSX.Element {
  const page = usePage();
  const tablet = tabletOf(page);
  const [running, hosted] = [tablet.exhibit.value, tablet.hosted.value];
  const { exhibit } = words();
  return (
    <>
      <p>{running ? exhibit.shows(textIn(running.title, language.value)) : exhibit.builtIn}</p>
      {hosted?.state === 'faulty' ? (
        <p class="problem">{exhibit.hosted.faulty(worded(hosted.fault))}</p>
      ) : (
        <p>{exhibit.hosted[hosted?.state ?? 'unknown']}</p>
      )}
      {tablet.hasIdleDraft.value && <p class="problem">{exhibit.idleDraft}</p>}
      <div class="buttons">
        {children}
        <Button icon={FolderOpen} label={exhibit.open} run={() => openExhibit(page)} />
        {hosted?.state === 'good' && (
          <Button icon={Globe} label={exhibit.useHosted} run={() => replaceExhibit(page, hosted.exhibit)} />
        )}
        {hosted?.state !== 'good' && running && (
          <Button icon={Trash2} label={exhibit.remove} run={() => replaceExhibit(page, undefined)} />
        )}
      </div>
    </>
  );
}
