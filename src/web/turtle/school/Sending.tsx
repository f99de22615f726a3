/** A worksheet or a hand-in, ready to leave as a link, a QR code or a file. */
import { Download } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { fileNameFor } from '../../../formats/file-names.ts';
import { LinkFields } from '../../dialogs/LinkFields.tsx';
import { download } from '../../files/download.ts';
import { linkTo } from '../../links.ts';
import { reasonFor } from '../../messages.ts';
import { Button } from '../../ui/Button.tsx';
import { TURTLE } from '../studio.ts';
import { words } from './words.ts';

function Link({ text }: { text: string }): JSX.Element {
  try {
    return <LinkFields link={linkTo(TURTLE, { sheet: text })} />;
  } catch (error) {
    return <p>{reasonFor(error)}</p>;
  }
}

export function Sending({
  text,
  name,
  children,
}: {
  text: string;
  name: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="sending">
      <div class="buttons">
        <Button
          icon={Download}
          label={words().saveFile}
          run={() => download(`${fileNameFor(name)}.txt`, text)}
        />
        {children}
      </div>
      <Link text={text} />
    </div>
  );
}

export function LabelledText({
  label,
  value,
  set,
  rows,
  most,
  takesFocus,
}: {
  label: string;
  value: string;
  set: (value: string) => void;
  rows?: number;
  most: number;
  takesFocus?: boolean;
}): JSX.Element {
  const element = useRef<HTMLLabelElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) element.current?.control?.focus();
  }, []);
  const field = {
    value,
    maxLength: most,
    onInput: (event: { currentTarget: { value: string } }) => set(event.currentTarget.value),
  };
  return (
    <label class="text-field" ref={element}>
      <span>{label}</span>
      {rows ? <textarea rows={rows} {...field} /> : <input autocomplete="off" {...field} />}
    </label>
  );
}
