import { Download, FolderOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { checkBackupSize } from '../../formats/saved/backup.ts';
import { takePicked } from '../files/pick-file.ts';
import { language as shownLanguage } from '../language.ts';
import type { Store } from '../storage/store.ts';
import { Button } from '../ui/Button.tsx';
import { LanguageChoice, Switch, Volume } from '../ui/fields.tsx';
import { useLoaded } from '../ui/hooks.ts';
import { usePage } from '../ui/page-hooks.ts';
import { restoreBackup, saveBackup } from './backup.ts';
import { words } from './words.ts';

export function Settings(): JSX.Element {
  const page = usePage();
  const apps = useLoaded(useCallback(() => page.loadAll(), []));
  const { language, volume, highContrast } = page.preferences.value;
  const { settings } = words();
  const store = page.shell.store as Store;
  const restore = (bytes: Uint8Array): Promise<void> => {
    page.dialog.value = undefined;
    return restoreBackup(page, store, bytes);
  };
  return (
    <>
      <LanguageChoice value={language} set={(language) => page.prefer({ language })} />
      <Volume value={volume} set={(volume) => page.prefer({ volume, muted: false })} />
      <Switch
        label={settings.highContrast}
        value={highContrast}
        set={(highContrast) => page.prefer({ highContrast })}
      />
      {page.offered.map((entry) => {
        const Fields = apps?.get(entry.program)?.Settings;
        return (
          Fields && (
            <>
              <h3>{entry.title(shownLanguage.value)}</h3>
              <Fields />
            </>
          )
        );
      })}
      <h3>{settings.backup}</h3>
      <p>{settings.aboutBackup}</p>
      <div class="buttons">
        <Button icon={Download} label={settings.save} run={() => saveBackup(store)} />
        <Button icon={FolderOpen} label={settings.restore} run={() => takePicked(checkBackupSize, restore)} />
      </div>
    </>
  );
}
