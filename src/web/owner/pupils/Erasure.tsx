/** Removing a pupil or a class: the one erasure that leaves nothing in History. */
import { Download, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { SavedDocument } from '../../../formats/saved/kind.ts';
import { KIOSK, type Operated } from '../../../formats/saved/kiosk.ts';
import { isSameName, HAND_INS_FOLDER, pathOf, type Pupil } from '../../../formats/saved/pupils.ts';
import { parseJson } from '../../../formats/saved/schemas.ts';
import type { Folder } from '../../../machine/folder.ts';
import { Fields } from '../../folder-signals.ts';
import { tryPin } from '../../kiosk/staff/pin.ts';
import { PinPad } from '../../kiosk/staff/PinPad.tsx';
import { inform } from '../../messages.ts';
import type { Store } from '../../storage/store.ts';
import { Button } from '../../ui/Button.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { usePage } from '../../ui/page-hooks.ts';
import { words as pageWords } from '../../words.ts';
import { saveBackup } from '../backup.ts';
import { Names } from './Names.tsx';
import { words } from './words.ts';

interface Props {
  readonly pupils: readonly Pupil[];
  readonly strike: (pupils: readonly Pupil[]) => void;
  readonly close: () => void;
}

/** By the head of its text, as the class table goes: the name, with the id or else the class. */
function isHandInOf({ id, name, className }: Pupil, json: string): boolean {
  const text = (parseJson(json) as { text?: string } | undefined)?.text ?? '';
  const valueOf = (field: string): string => new RegExp(`^${field}: (.*)`, 'm').exec(text)?.[1] ?? '';
  return (
    isSameName(valueOf('name'), name) &&
    (valueOf('pupil') ? valueOf('pupil') === id : valueOf('class') === className)
  );
}

const isOf = (pupil: Pupil, { section, text }: SavedDocument): boolean =>
  section.startsWith(pathOf(pupil)) || (section === HAND_INS_FOLDER && isHandInOf(pupil, text));

async function readOperated(store: Store): Promise<Fields<Operated>> {
  const folder = store.at(KIOSK.name).folder as Folder<Operated>;
  await store.load([[folder, KIOSK]]);
  return new Fields(folder, {});
}

export function Erasure({ pupils, strike, close }: Props): JSX.Element | null {
  const store = usePage().shell.store as Store;
  const operated = useLoaded(useCallback(() => readOperated(store), []));
  const [chosen, setChosen] = useState<readonly Pupil[]>();
  const [verdict, setVerdict] = useState<ReturnType<typeof tryPin>>();
  const text = words();
  // A PIN that cannot be read must not count as none.
  if (store.failure.value === 'unreachable') return <p class="problem">{pageWords().storage.unreachable}</p>;
  if (!operated) return null;
  if (operated.value.pin && verdict !== 'right') {
    const submit = (tried: string): void => setVerdict(tryPin({ operated }, tried));
    return <PinPad prompt={text.pin} problem={verdict && text.verdicts[verdict]} submit={submit} />;
  }
  const cancel = <Button label={text.cancel} run={close} />;
  if (!chosen) {
    return (
      <>
        <p>{text.pick}</p>
        <Names pupils={pupils} choose={(pupil) => setChosen([pupil])} chooseClass={setChosen} />
        <div class="buttons">{cancel}</div>
      </>
    );
  }
  const names = chosen.map(({ name }) => name).join(', ');
  const erase = async (): Promise<void> => {
    await store.erase((document) => chosen.some((pupil) => isOf(pupil, document)));
    strike(chosen);
    close();
    if (await store.sync()) inform(text.erased(names));
  };
  return (
    <>
      <p class="lead">{text.warning(names)}</p>
      <div class="buttons">
        <Button icon={Download} label={text.backUp} isPrimary run={() => saveBackup(store)} />
        <Button icon={Trash2} label={text.erase} run={erase} />
        {cancel}
      </div>
    </>
  );
}
