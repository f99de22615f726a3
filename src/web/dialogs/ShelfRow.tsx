/** One entry of the shelf. The forms that it can be saved in, and the field for a new name, show when asked for. */
import { Download, PenLine, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { SHELF_LIMITS, type ShelfEntry } from '../../machine/shelf.ts';
import type { ShelfKind } from '../app.ts';
import { attempt } from '../messages.ts';
import { Button } from '../ui/Button.tsx';
import { TextForm } from '../ui/fields.tsx';
import { usePage } from '../ui/page-hooks.ts';
import { words } from './words.ts';

interface Described {
  readonly entry: ShelfEntry;
  /** Unknown for an entry of a later release, or of a program that is not offered here. */
  readonly kind: ShelfKind | undefined;
}

interface Props extends Described {
  readonly remove: () => void;
  readonly rename: (name: string) => void;
}

export function About({ entry, kind }: Described): JSX.Element {
  const { shelf } = words();
  const about = useMemo(() => kind?.about?.(entry), [entry.bytes, shelf]);
  const size = shelf.size(kind?.label() ?? entry.kind, about?.size ?? entry.bytes.length);
  return (
    <div>
      <b>{entry.name}</b>
      {about?.isDamaged && <small class="problem"> {shelf.damaged}</small>}
      <p>{about?.more ? `${size}, ${about.more}` : size}</p>
    </div>
  );
}

export function ShelfRow({ entry, kind, remove, rename }: Props): JSX.Element {
  const page = usePage();
  const [asked, ask] = useState<'save' | 'rename'>();
  const { shelf } = words();
  const load = (): void => {
    kind?.load?.(entry);
    page.dialog.value = undefined;
  };
  const submit = (typed: string): void =>
    attempt(() => {
      rename(typed.trim().toUpperCase());
      ask(undefined);
    });
  const asking = (what: 'save' | 'rename'): Parameters<typeof Button>[0] => ({
    label: shelf[what](entry.name),
    showsLabel: 'never',
    pressed: asked === what,
    run: () => ask(asked === what ? undefined : what),
  });
  return (
    <li class="shelved">
      <About entry={entry} kind={kind} />
      {kind && 'load' in kind && <Button label={shelf.load} run={load} />}
      {kind?.downloads && page.allows.files && <Button icon={Download} {...asking('save')} />}
      <Button icon={PenLine} {...asking('rename')} />
      <Button icon={Trash2} label={shelf.remove(entry.name)} showsLabel="never" run={remove} />
      {asked === 'save' && (
        <div class="buttons">
          {kind?.downloads?.(entry).map((file) => (
            <Button {...file} />
          ))}
        </div>
      )}
      {asked === 'rename' && (
        <TextForm
          label={shelf.newName}
          button={shelf.setName}
          input={{ defaultValue: entry.name, maxLength: SHELF_LIMITS.nameLength, ref: selectAll }}
          submit={submit}
        />
      )}
    </li>
  );
}

function selectAll(field: HTMLInputElement | null): void {
  field?.focus();
  field?.select();
}
