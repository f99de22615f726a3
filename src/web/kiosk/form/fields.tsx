/** The form's kinds of field. */
import { ImagePlus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { charactersIn, MAX_CHARACTERS, textIn, type Translated } from '../../../formats/exhibit/exhibit.ts';
import type { Language } from '../../../machine/catalogue.ts';
import { nameOf } from '../../site-words.ts';
import { Button } from '../../ui/Button.tsx';
import { pickFile } from '../../files/pick-file.ts';
import { fitPicture } from './fit-picture.ts';
import { words } from './words.ts';

/** Longer texts get several rows. */
const MOST_IN_ONE_ROW = 100;
const WARNING_SHARE = 0.8;

export interface Editing<Value> {
  readonly value: Value;
  readonly change: (changes: Partial<Value>) => void;
  /** The language whose texts are being written. */
  readonly language: Language;
}

interface TextProps {
  readonly label: string;
  readonly value: string;
  readonly set: (text: string) => void;
  readonly most: number;
  readonly placeholder?: string;
  readonly rows?: number;
  readonly isCode?: boolean;
}

/** It takes more than the limit and says so, since cutting a pasted text short would go unseen. */
export function TextField({ label, value, set, most, placeholder, rows, isCode }: TextProps): JSX.Element {
  const count = charactersIn(value);
  const shared = {
    ...{ value, placeholder, spellcheck: !isCode, 'aria-invalid': count > most },
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => set(currentTarget.value),
  };
  return (
    <label class={isCode ? 'counted-field code' : 'counted-field'}>
      <span>{label}</span>
      <small aria-hidden="true">{count > WARNING_SHARE * most && `${count} / ${most}`}</small>
      {rows ? <textarea rows={rows} {...shared} /> : <input autocomplete="off" {...shared} />}
    </label>
  );
}

/** What another language would stand in with shows as the placeholder. */
export function TranslatedField<Name extends 'title' | 'welcome' | 'about' | 'text'>({
  name,
  value,
  change,
  language,
}: { name: Name } & Editing<Partial<Record<Name, Translated>>>): JSX.Element {
  const [text, most] = [value[name], MAX_CHARACTERS[name]];
  return (
    <TextField
      label={`${words().labels[name]} (${nameOf(language)})`}
      value={text?.[language] ?? ''}
      placeholder={textIn(text, language)}
      most={most}
      rows={most > MOST_IN_ONE_ROW ? Math.ceil(most / MOST_IN_ONE_ROW) : undefined}
      set={(typed) =>
        change({ [name]: { ...text, [language]: typed || undefined } } as Record<Name, Translated>)
      }
    />
  );
}

interface PictureProps {
  readonly label: string;
  readonly value: string | undefined;
  readonly set: (picture: string | undefined) => void;
}

export function PictureField({ label, value, set }: PictureProps): JSX.Element {
  const choose = async (): Promise<void> => {
    const file = await pickFile('image/*');
    if (file) set(await fitPicture(file));
  };
  return (
    <div class="picture-field buttons" role="group" aria-label={label}>
      <span>{label}</span>
      {value && <img class="logo own" src={value} alt="" />}
      <Button icon={ImagePlus} label={words().choosePicture} run={choose} />
      {value && (
        <Button icon={X} label={words().removePicture} showsLabel="never" run={() => set(undefined)} />
      )}
    </div>
  );
}
