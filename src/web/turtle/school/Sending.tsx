/** A worksheet or a hand-in, ready to leave as a link, a QR code or a file. */
import { Download } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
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
