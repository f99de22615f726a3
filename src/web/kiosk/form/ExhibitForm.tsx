/** The form in which a curator makes an exhibit. Each change is kept, and runs on this tablet once it is sound. */
import { Check, Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import {
  BLANK_EXHIBIT,
  EXHIBIT_FILE,
  MAX_CHARACTERS,
  writeExhibit,
  type Exhibit,
} from '../../../formats/exhibit/exhibit.ts';
import { finishDraft } from '../../../formats/exhibit/read.ts';
import type { Language } from '../../../machine/catalogue.ts';
import { orRefusal, Refusal } from '../../../machine/phrase.ts';
import { loadWords } from '../../load-words.ts';
import { attempt } from '../../messages.ts';
import { LANGUAGES, nameOf } from '../../site-words.ts';
import { download } from '../../files/download.ts';
import { language as pageLanguage, worded } from '../../language.ts';
import { Button } from '../../ui/Button.tsx';
import { Switch } from '../../ui/fields.tsx';
import { usePage } from '../../ui/page-hooks.ts';
import { replaceExhibit } from '../staff/exhibit-files.ts';
import { OperatorsSettings, SettingsFields } from '../staff/SettingsFields.tsx';
import { Tabs } from '../staff/Tabs.tsx';
import { useTablet } from '../staff/use-tablet.ts';
import { CardFields, PieceFields } from './Items.tsx';
import { PictureField, CountedField, TranslatedField, type Editing } from './fields.tsx';
import './form.css';
import { Preview } from './Preview.tsx';
import { words } from './words.ts';

const finished = (draft: Exhibit): Exhibit | Refusal => orRefusal(() => finishDraft(draft));

function partsIn({ cards, programs, worksheets, logo }: Exhibit): number {
  return cards.length + programs.length + worksheets.length + (logo ? 1 : 0);
}

function Welcome({ value, change, language }: Editing<Exhibit>): JSX.Element {
  const { labels } = words();
  return (
    <>
      <TranslatedField name="title" {...{ value, change, language }} />
      <TranslatedField name="welcome" {...{ value, change, language }} />
      <PictureField label={labels.logo} value={value.logo} set={(logo) => change({ logo })} />
      <CountedField
        label={labels.publicAddress}
        value={value.publicAddress ?? ''}
        most={MAX_CHARACTERS.publicAddress}
        placeholder="https://"
        set={(address) => change({ publicAddress: address.trim() || undefined })}
      />
      <p>{words().aboutAddress}</p>
    </>
  );
}

export function ExhibitForm({ done }: { done: () => void }): JSX.Element {
  const [page, tablet] = [usePage(), useTablet()];
  const { draft: own, running } = tablet.curated.value;
  const draft = own ?? running ?? BLANK_EXHIBIT;
  const [language, setLanguage] = useState<Language>(pageLanguage.value);
  const [shownCard, showCard] = useState<number>();
  const outcome = useMemo(() => (draft === running ? draft : finished(draft)), [draft]);
  const hasKept = useRef(false);
  const change = (changes: Partial<Exhibit>, changedSettings: string[] = []): void => {
    const { draft: latest = draft } = tablet.curated.peek();
    const changed = { ...latest, ...changes };
    const exhibit = finished(changed);
    if (exhibit instanceof Refusal) return tablet.curated.change({ draft: changed });
    // History keeps the exhibit as the form found it, and as it was before each part is removed.
    const removes = partsIn(exhibit) < partsIn(tablet.exhibit.peek() ?? exhibit);
    tablet.curated.change({ draft: exhibit });
    tablet.noteChoice(exhibit);
    tablet.run(exhibit, removes || !hasKept.current ? 'edit' : undefined, changedSettings);
    hasKept.current = true;
  };
  const editing = { value: draft, change, language };
  const fault = outcome instanceof Refusal && worded(outcome.phrase);
  const isOutrun = !fault && tablet.hasIdleDraft.value;
  const { sections, status } = words();
  const state = page.isFailing ? status.notStored : isOutrun ? status.outrun : status.sound;
  return (
    <div class="exhibit-form">
      <div class="form-fields" onFocusInCapture={() => showCard(undefined)}>
        <Welcome {...editing} />
        <h3>{sections.cards}</h3>
        <CardFields {...editing} show={showCard} />
        <Switch label={words().labels.story} value={draft.story} set={(story) => change({ story })} />
        <h3>{sections.programs}</h3>
        <PieceFields list="programs" {...editing} />
        <h3>{sections.worksheets}</h3>
        <PieceFields list="worksheets" {...editing} />
        <h3>{sections.settings}</h3>
        <SettingsFields
          settings={draft.settings}
          change={(changes) => change({ settings: { ...draft.settings, ...changes } }, Object.keys(changes))}
        />
        <OperatorsSettings settings={draft.settings} />
      </div>
      <div class="form-side">
        <Tabs
          label={words().textLanguage}
          options={LANGUAGES.map((one) => [one, nameOf(one)])}
          value={language}
          set={(chosen) => attempt(() => loadWords(chosen).then(() => setLanguage(chosen)))}
        />
        <Preview
          exhibit={{
            ...draft,
            settings: { offered: tablet.operated.value.offered ?? draft.settings.offered },
          }}
          language={language}
          card={shownCard}
        />
        <p role="status" class={fault && draft !== BLANK_EXHIBIT ? 'problem' : undefined}>
          {draft === BLANK_EXHIBIT ? status.blank : fault ? status.faulty(fault) : state}
        </p>
        <div class="buttons">
          {isOutrun && <Button label={words().editRunning} run={() => replaceExhibit(page, running)} />}
          <Button
            icon={Download}
            label={words().save(EXHIBIT_FILE)}
            disabled={!!fault}
            run={() => download(EXHIBIT_FILE, writeExhibit(draft))}
          />
          <Button icon={Check} label={words().done} isPrimary run={done} />
        </div>
      </div>
    </div>
  );
}
