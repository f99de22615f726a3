/** The paper by itself, to read, save and tear off. */
import { Download, Scissors } from 'lucide-preact';
import type { JSX } from 'preact';
import { paperDownloads, tearOff } from '../plotter/paper-actions.ts';
import { Roll } from '../plotter/Roll.tsx';
import { Button } from '../ui/Button.tsx';
import { usePage } from '../ui/page-hooks.ts';
import { words } from '../words.ts';

export function Paper(): JSX.Element {
  const page = usePage();
  return (
    <>
      <div class="paper-alone">
        <Roll />
      </div>
      <div class="buttons">
        {paperDownloads(page).map((file) => (
          <Button icon={Download} {...file} />
        ))}
        <Button
          icon={Scissors}
          label={words().paper.tearOff}
          run={() => {
            page.dialog.value = undefined;
            tearOff(page);
          }}
        />
      </div>
    </>
  );
}
