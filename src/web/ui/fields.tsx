/** Labelled form fields. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Language } from '../../machine/catalogue.ts';
import { attempt } from '../messages.ts';
import { LANGUAGES, nameOf } from '../site-words.ts';
import { words } from '../words.ts';

interface Field<Value> {
  readonly label: string;
  readonly value: Value;
  readonly set: (value: Value) => void;
}

export function Switch({
  label,
  value,
  set,
  disabled,
}: Field<boolean> & { disabled?: boolean }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => set(event.currentTarget.checked)}
      />
    </label>
  );
}

export function Volume({ value, set }: Omit<Field<number>, 'label'>): JSX.Element {
  return (
    <label class="field">
      <span>{words().volume}</span>
      <input
        type="range"
        min={0}
        max={100}
        step={5}
        value={value}
        onInput={(event) => set(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

export function Choice<Value>({
  label,
  value,
  set,
  options,
}: Field<Value> & { options: readonly (readonly [Value, string])[] }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={options.find(([option]) => option === value)?.[1]}
        onChange={(event) => set(options[event.currentTarget.selectedIndex]?.[0] as Value)}
      >
        {options.map(([, text]) => (
          <option>{text}</option>
        ))}
      </select>
    </label>
  );
}

export function LanguageChoice(field: Omit<Field<Language | undefined>, 'label'>): JSX.Element {
  const options = [
    [undefined, words().browsersLanguage] as const,
    ...LANGUAGES.map((language) => [language, nameOf(language)] as const),
  ];
  // A stored language that the site no longer has gives way to the browser's.
  const value = LANGUAGES.find((language) => language === field.value);
  return <Choice label={words().language} options={options} {...field} value={value} />;
}

/** One input with its button. `submit` gets the text, and unless it throws, the field is emptied. */
export function TextForm({
  label,
  button,
  submit,
  input,
}: {
  label: string;
  button: string;
  submit: (text: string) => void;
  input: JSX.IntrinsicElements['input'];
}): JSX.Element {
  return (
    <form
      class="entry"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        attempt(() => {
          submit(new FormData(form).get('entry') as string);
          form.reset();
        });
      }}
    >
      <label class="field">
        <span>{label}</span>
        <input name="entry" required autocomplete="off" {...input} />
      </label>
      <button class="button primary">{button}</button>
    </form>
  );
}

export interface TextProps extends Field<string> {
  readonly maxLength?: number;
  readonly placeholder?: string;
  readonly rows?: number;
  readonly isCode?: boolean;
  readonly takesFocus?: boolean;
  /** Stands beside the label. */
  readonly note?: string;
  readonly isInvalid?: boolean;
}

export function TextField({
  label,
  set,
  rows,
  isCode,
  takesFocus,
  note,
  isInvalid,
  ...rest
}: TextProps): JSX.Element {
  const element = useRef<HTMLLabelElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) element.current?.control?.focus();
  }, []);
  const field = {
    ...rest,
    spellcheck: !isCode,
    'aria-invalid': isInvalid,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => set(currentTarget.value),
  };
  return (
    <label class={isCode ? 'text-field code' : 'text-field'} ref={element}>
      <span>{label}</span>
      <small aria-hidden="true">{note}</small>
      {rows ? <textarea rows={rows} {...field} /> : <input autocomplete="off" {...field} />}
    </label>
  );
}
