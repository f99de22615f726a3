/** A link to what the open program shows, and the files that it can be saved as. */
import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { saveLcd } from '../files/pictures.ts';
import { linkTo } from '../links.ts';
import { reasonFor } from '../messages.ts';
import { Button } from '../ui/Button.tsx';
import { usePage } from '../ui/page-hooks.ts';
import { CopyField, LinkFields } from './LinkFields.tsx';
import { words } from './words.ts';

function embedCode(link: string): string {
  const frame = document.createElement('iframe');
  Object.assign(frame, {
    src: link.replace('#', '?embed#'),
    width: '900',
    height: '460',
    title: 'Pocket 1500',
  });
  return frame.outerHTML;
}

export function Share(): JSX.Element {
  const { app, host } = usePage();
  const { program, device } = host.machine;
  const sharing = app.peek()?.sharing;
  const { share } = words();
  const { link, reason } = useMemo(() => {
    try {
      const fields = sharing?.link();
      return { link: fields && linkTo(program, fields) };
    } catch (error) {
      return { reason: reasonFor(error) };
    }
  }, [sharing]);
  const downloads = [
    ...(sharing?.downloads?.() ?? []),
    { label: 'LCD (.png)', run: () => saveLcd(device.lcd) },
  ];
  return (
    <>
      <p>{reason ?? sharing?.about(link !== undefined)}</p>
      {link && <LinkFields link={link} />}
      <h3>{share.files}</h3>
      <div class="buttons">
        {downloads.map((file) => (
          <Button icon={Download} {...file} />
        ))}
      </div>
      {link && (
        <details>
          <summary>{share.embed}</summary>
          <div class="entry">
            <CopyField label={share.embedCode} text={embedCode(link)} />
          </div>
        </details>
      )}
    </>
  );
}
