/** Tries the tablet for all that a kiosk needs of it, and says what to do about each thing that fails. */
import { CircleCheck, CircleDashed, RotateCcw, TriangleAlert, Volume2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { tune } from '../../../machine/beeper.ts';
import type { Page } from '../../page.ts';
import { Button } from '../../ui/Button.tsx';
import { usePage } from '../../ui/page-hooks.ts';
import { IS_INSTALLED } from '../entry.ts';
import { askToStayAwake } from '../shutters.ts';
import { useTablet } from './use-tablet.ts';
import { words, type StaffWords } from './words.ts';

type Check = keyof StaffWords['checklist']['checks'];

const TEST_BEEP = tune([106, 160], [82, 160], [68, 320]);

/** A trial that throws has failed: the browser lacks what it asks for. */
const TRIALS: Readonly<Record<Exclude<Check, 'sound'>, (page: Page) => Promise<boolean>>> = {
  installed: () => Promise.resolve(IS_INSTALLED),
  async offline() {
    const registration = await navigator.serviceWorker.getRegistration();
    return !!registration?.active && !!(await caches.match('index.html', { ignoreSearch: true }));
  },
  async storage(page) {
    return (await page.save()) && navigator.storage.persist();
  },
  async awake() {
    const lock = await askToStayAwake();
    await lock?.release();
    return !!lock;
  },
};

interface RowProps {
  readonly check: Check;
  /** Undefined until it is known. */
  readonly passes: boolean | undefined;
  readonly children?: ComponentChildren;
}

function Row({ check, passes, children }: RowProps): JSX.Element {
  const { checks, states, no } = words().checklist;
  const state = passes === undefined ? 'open' : passes ? 'passed' : 'failed';
  const Icon = { open: CircleDashed, passed: CircleCheck, failed: TriangleAlert }[state];
  return (
    <li class={state}>
      <Icon role="img" aria-label={states[state]} />
      <div>
        <b>
          {checks[check].name}
          {passes === false && `: ${no}`}
        </b>
        {passes === false && <p>{checks[check].remedy}</p>}
        {children}
      </div>
    </li>
  );
}

function Trial({ check }: { check: keyof typeof TRIALS }): JSX.Element {
  const page = usePage();
  const [passes, setPasses] = useState<boolean>();
  useEffect(() => {
    void TRIALS[check](page).then(setPasses, () => setPasses(false));
  }, [check]);
  return <Row check={check} passes={passes} />;
}

/** Only an ear can tell whether the tablet is silenced. */
function SoundTrial(): JSX.Element {
  const [{ sound }, { settings }] = [usePage(), useTablet()];
  const [wasPlayed, setPlayed] = useState(false);
  const [wasHeard, setHeard] = useState<boolean>();
  const play = (): void => {
    sound.test(TEST_BEEP, settings.peek().volume / 100);
    setPlayed(true);
    setHeard(undefined);
  };
  const { checklist } = words();
  return (
    <Row check="sound" passes={wasHeard}>
      <div class="buttons">
        <Button icon={Volume2} label={checklist.beep} run={play} />
        {wasPlayed && wasHeard === undefined && (
          <>
            <Button label={checklist.heard} run={() => setHeard(true)} />
            <Button label={checklist.notHeard} run={() => setHeard(false)} />
          </>
        )}
      </div>
    </Row>
  );
}

export function Checklist(): JSX.Element {
  const [round, setRound] = useState(0);
  const { checklist } = words();
  return (
    <>
      <ul class="rows checklist">
        {(Object.keys(TRIALS) as (keyof typeof TRIALS)[]).map((check) => (
          <Trial key={check + round} check={check} />
        ))}
        <SoundTrial />
      </ul>
      <p>{checklist.lock}</p>
      <div class="buttons">
        <Button icon={RotateCcw} label={checklist.again} run={() => setRound(round + 1)} />
      </div>
    </>
  );
}
