/** The operator's panel inside a kiosk, behind its PIN. */
import { LogOut } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { dismissMessage } from '../../messages.ts';
import { Button } from '../../ui/Button.tsx';
import { usePage } from '../../ui/page-hooks.ts';
import { leaveKiosk } from '../entry.ts';
import { BestTimes } from './BestTimes.tsx';
import { Checklist } from './Checklist.tsx';
import { ExhibitSource } from './ExhibitSource.tsx';
import { tryPin } from './pin.ts';
import { PinPad } from './PinPad.tsx';
import { TabletSettings } from './SettingsFields.tsx';
import { Binder } from './Tabs.tsx';
import { useTablet } from './use-tablet.ts';
import { VisitTable } from './VisitTable.tsx';
import { words } from './words.ts';

const SHEETS = {
  settings: TabletSettings,
  bestTimes: BestTimes,
  visits: VisitTable,
  exhibit: ExhibitSource,
  checklist: Checklist,
};

export function Operator(): JSX.Element {
  const [page, tablet] = [usePage(), useTablet()];
  const [verdict, setVerdict] = useState<ReturnType<typeof tryPin>>();
  // An offer to undo must not be left to the next visitor.
  useEffect(() => dismissMessage, []);
  const { pin } = words();
  if (verdict === 'right') {
    return (
      <Binder sheets={SHEETS}>
        <Button icon={LogOut} label={words().leave} run={() => page.save().then(leaveKiosk)} />
      </Binder>
    );
  }
  return (
    <div data-staff>
      <PinPad
        prompt={pin.enter}
        problem={verdict && pin[verdict]}
        submit={(tried) => setVerdict(tryPin(tablet, tried))}
      />
    </div>
  );
}
