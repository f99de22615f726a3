/** Making a tablet ready and starting the kiosk, from outside it. */
import { KeyRound, MonitorPlay, PencilRuler } from 'lucide-preact';
import type { JSX } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import type { Dialog } from '../../app.ts';
import { withWords } from '../../load-words.ts';
import { refuse } from '../../messages.ts';
import { Button } from '../../ui/Button.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { usePage } from '../../ui/page-hooks.ts';
import { enterKiosk } from '../entry.ts';
import { Checklist } from './Checklist.tsx';
import { ExhibitSource } from './ExhibitSource.tsx';
import { sealPin } from './pin.ts';
import { PinPad } from './PinPad.tsx';
import { TabletSettings } from './SettingsFields.tsx';
import { Binder } from './Tabs.tsx';
import { useTablet } from './use-tablet.ts';
import { VisitTable } from './VisitTable.tsx';
import { words } from './words.ts';

/** The pad replaces the whole set-up, so the kiosk cannot be started with a PIN half entered. */
function NewPin({ done }: { done: () => void }): JSX.Element {
  const [tablet, page] = [useTablet(), usePage()];
  const [{ first, problem }, setState] = useState<{ first?: string; problem?: string }>({});
  const { pin } = words();
  const submit = (tapped: string): void => {
    if (first === undefined) return setState({ first: tapped });
    if (tapped !== first) return setState({ problem: pin.differs });
    tablet.operated.change({ pin: sealPin(tapped), guesses: undefined });
    void page.save().then(done);
  };
  return (
    <>
      <PinPad prompt={first === undefined ? pin.choose : pin.again} problem={problem} submit={submit} />
      <div class="buttons centred">
        <Button label={words().cancel} run={done} />
      </div>
    </>
  );
}

function Steps({ setPin }: { setPin: () => void }): JSX.Element {
  const [page, tablet] = [usePage(), useTablet()];
  const { pin, exhibit } = words();
  const hasPin = tablet.operated.value.pin !== undefined;
  const openForm = (): void => {
    const setUp = page.dialog.peek();
    const form: Dialog = {
      title: () => words().formTitle,
      shape: 'wide',
      async content() {
        const { ExhibitForm } = await withWords(import('../form/ExhibitForm.tsx'));
        return () => <ExhibitForm done={() => (page.dialog.value = setUp)} />;
      },
    };
    page.dialog.value = form;
  };
  return (
    <>
      <p class="lead">{words().about}</p>
      <h3>PIN</h3>
      <p role="status">{!hasPin ? pin.none : page.isFailing ? words().notStored : pin.isSet}</p>
      <div class="buttons">
        <Button icon={KeyRound} label={hasPin ? pin.change : pin.set} run={setPin} />
      </div>
      <h3>{words().sheets.exhibit}</h3>
      <ExhibitSource>
        <Button icon={PencilRuler} label={exhibit.edit} run={openForm} />
      </ExhibitSource>
    </>
  );
}

export function SetUp(): JSX.Element | null {
  const [page, tablet] = [usePage(), useTablet()];
  const [isSettingPin, setSettingPin] = useState(false);
  const isLoaded = useLoaded(useCallback(() => tablet.loading.then(() => true), [tablet]));
  useEffect(() => {
    void tablet.lookAtSite().then(() => tablet.followSite());
  }, [tablet]);
  const start = async (): Promise<void> => ((await page.save()) ? enterKiosk() : refuse(words().notStored));
  const [sheets] = useState({
    setUp: () => <Steps setPin={() => setSettingPin(true)} />,
    settings: TabletSettings,
    checklist: Checklist,
    visits: VisitTable,
  });
  if (!isLoaded) return null;
  if (isSettingPin) return <NewPin done={() => setSettingPin(false)} />;
  return (
    <Binder sheets={sheets}>
      <Button icon={MonitorPlay} isPrimary label={words().start} run={start} />
    </Binder>
  );
}
