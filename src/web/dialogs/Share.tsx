/** A link to what the open program shows, and the files that it can be saved as. */
import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { addressWith } from '../address.ts';
import { saveLcd } from '../files/pictures.ts';
import { linkTo, shortEnding } from '../links.ts';
import { reasonFor } from '../messages.ts';
import { Button } from '../ui/Button.tsx';
import { usePage } from '../ui/page-hooks.ts';
import { AboutFields, aboutFrom, typedAboutOf, type TypedAbout } from './AboutFields.tsx';
import { CopyField, LinkFields } from './LinkFields.tsx';
import { words } from './words.ts';

function embedCode(link: string): string {
  const frame = document.createElement('iframe');
  Object.assign(frame, {
    src: link.includes('#') ? link.replace('#', '?embed#') : `${link}&embed`,
    width: '900',
    height: '460',
    title: 'Pocket 1500',
  });
  return frame.outerHTML;
}

/** What some work gives, or why it has failed. */
function attempted<Result>(work: () => Result): [result?: Result, reason?: string] {
  try {
    return [work()];
  } catch (error) {
    return [undefined, reasonFor(error)];
  }
}

export function Share(): JSX.Element {
  const page = usePage();
  const { app, host } = page;
  const { program, device } = host.machine;
  const sharing = app.peek()?.sharing;
  const { share } = words();
  const [fields, reasonForNone] = useMemo(() => attempted(() => sharing?.link()), [sharing]);
  const [typed, setTyped] = useState<TypedAbout>();
  const shownAbout = typed ?? typedAboutOf(page);
  const short = typed ? undefined : shortEnding(page);
  const [link, reason = reasonForNone] = attempted(() =>
    short ? addressWith(short) : fields && linkTo(program, { ...fields, about: aboutFrom(shownAbout, page) }),
  );
  const downloads = [
    ...(sharing?.downloads?.() ?? []),
    { label: 'LCD (.png)', run: () => saveLcd(device.lcd) },
  ];
  return (
    <>
      <p>{reason ?? (short ? share.short : sharing?.about(link !== undefined))}</p>
      {link && <LinkFields link={link} />}
      {fields && app.peek()?.work && !device.guide.place && <AboutFields typed={shownAbout} set={setTyped} />}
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
