/** The form's kinds of field. */
import { ImagePlus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { charactersIn, MAX_CHARACTERS, textIn, type Translated } from '../../../formats/exhibit/exhibit.ts';
import type { Language } from '../../../machine/catalogue.ts';
import { nameOf } from '../../site-words.ts';
import { Button } from '../../ui/Button.tsx';
import { TextField, type TextProps } from '../../ui/fields.tsx';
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

/** It takes more than the limit and says so, since cutting a pasted text short would go unseen. */
export function CountedField({ most, ...field }: TextProps & { most: number }): JSX.Element {
  const count = charactersIn(field.value);
  const note = count > WARNING_SHARE * most ? `${count} / ${most}` : undefined;
  return <TextField {...field} note={note} isInvalid={count > most} />;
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
    <CountedField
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
