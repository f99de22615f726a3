/** A link to copy, to send, or to scan. */
import { Copy, Send } from 'lucide-preact';
import type { JSX } from 'preact';
import { copy, send } from '../send.ts';
import { Button } from '../ui/Button.tsx';
import { QR_CHARACTERS, QrCode } from '../ui/QrCode.tsx';
import { words } from './words.ts';

export function CopyField({ label, text }: { label: string; text: string }): JSX.Element {
  const { share } = words();
  return (
    <>
      <input readOnly value={text} aria-label={label} onFocus={(event) => event.currentTarget.select()} />
      <Button icon={Copy} label={share.copy} isPrimary run={() => copy(text, share.copied)} />
    </>
  );
}

export function LinkFields({ link }: { link: string }): JSX.Element {
  const { share } = words();
  return (
    <>
      <div class="entry">
        <CopyField label={share.link} text={link} />
        {'share' in navigator && (
          <Button
            icon={Send}
            label={share.send}
            showsLabel="never"
            run={() => send({ url: link }, share.copied)}
          />
        )}
      </div>
      {link.length > QR_CHARACTERS ? <p>{share.tooLongForQr}</p> : <QrCode text={link} label={share.qr} />}
    </>
  );
}
