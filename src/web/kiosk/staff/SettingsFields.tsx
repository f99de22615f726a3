/** The kiosk's settings, for an exhibit and for one tablet. */
import type { JSX } from 'preact';
import { DEFAULT_KIOSK_SETTINGS, type KioskSettings } from '../../../formats/exhibit/exhibit.ts';
import { HOME } from '../../../machine/machine.ts';
import { language } from '../../language.ts';
import { nameOf } from '../../site-words.ts';
import { Choice, LanguageChoice, Switch, Volume } from '../../ui/fields.tsx';
import { usePage } from '../../ui/page-hooks.ts';
import { words as pageWords } from '../../words.ts';
import { useTablet } from './use-tablet.ts';
import { words } from './words.ts';

const IDLE_CHOICES = [10, 30, 60, 120, 300, 600];

interface Props {
  readonly settings: KioskSettings;
  readonly change: (changes: KioskSettings) => void;
}

export function SettingsFields({ settings, change }: Props): JSX.Element {
  const all = usePage().entries.filter(({ program, partOf }) => program !== HOME && !partOf);
  const {
    offered = all.map(({ program }) => program),
    idleSeconds = DEFAULT_KIOSK_SETTINGS.idleSeconds,
    volume = DEFAULT_KIOSK_SETTINGS.volume,
  } = settings;
  const idleChoices = [...new Set([...IDLE_CHOICES, idleSeconds])].sort((a, b) => a - b);
  return (
    <div class="settings">
      <div>
        {all.map(({ program, ...entry }) => (
          <Switch
            label={words().offer(entry.title(language.value))}
            value={offered.includes(program)}
            disabled={offered.every((name) => name === program)}
            set={(isOffered) =>
              change({
                offered: isOffered ? [...offered, program] : offered.filter((name) => name !== program),
              })
            }
          />
        ))}
      </div>
      <div>
        <Choice
          label={words().idleTime}
          value={idleSeconds}
          options={idleChoices.map((seconds) => [
            seconds,
            seconds % 60 ? `${seconds} s` : `${seconds / 60} min`,
          ])}
          set={(idleSeconds) => change({ idleSeconds })}
        />
        <Volume value={volume} set={(volume) => change({ volume })} />
        <LanguageChoice value={settings.language} set={(language) => change({ language })} />
      </div>
    </div>
  );
}

export function TabletSettings(): JSX.Element {
  const tablet = useTablet();
  const change = (changes: KioskSettings): void =>
    tablet.operated.change('language' in changes ? { language: changes.language ?? null } : changes);
  return (
    <>
      <SettingsFields settings={tablet.settings.value} change={change} />
      <p>{words().aboutSettings}</p>
    </>
  );
}

/** Where this tablet departs from an exhibit's settings. */
export function OperatorsSettings({ settings }: { settings: KioskSettings }): JSX.Element | null {
  const [{ entries }, tablet] = [usePage(), useTablet()];
  const { offered, idleSeconds, volume, language: chosen } = tablet.operated.value;
  const usual = { ...DEFAULT_KIOSK_SETTINGS, ...settings };
  const differences = [
    ...entries
      .filter(({ program, partOf }) => offered && program !== HOME && !partOf)
      .filter(({ program }) => offered?.includes(program) !== (usual.offered?.includes(program) ?? true))
      .map((entry) =>
        words().overruled[offered?.includes(entry.program) ? 'on' : 'off'](entry.title(language.value)),
      ),
    idleSeconds !== undefined && idleSeconds !== usual.idleSeconds && `${words().idleTime} ${idleSeconds} s`,
    volume !== undefined && volume !== usual.volume && `${pageWords().volume} ${volume}`,
    chosen !== undefined &&
      (chosen ?? undefined) !== usual.language &&
      (chosen ? nameOf(chosen) : pageWords().browsersLanguage),
  ].filter(Boolean);
  return differences.length > 0 ? (
    <p class="problem">{words().overruled.lead(differences.join(' · '))}</p>
  ) : null;
}
