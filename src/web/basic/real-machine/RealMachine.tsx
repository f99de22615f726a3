/** Says what to type on a real PC-1500, and then plays it a tape, or sends or receives a file. */
import { Download, Play, Upload, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { tapeSound } from '../../../formats/cassette/write.ts';
import { fileNameFor } from '../../../formats/file-names.ts';
import { filesOf } from '../../../formats/shelf-files.ts';
import type { TapeFile } from '../../../formats/tape-file.ts';
import type { Basic } from '../../../programs/basic/basic.ts';
import { openPicked } from '../../input/paste-and-drop.ts';
import { inform } from '../../messages.ts';
import { playTape, type Transfer } from '../../sound/tape-player.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/fields.tsx';
import { usePage } from '../../ui/page-hooks.ts';
import { requireStoredText } from '../program-text.ts';
import { words as basicWords } from '../words.ts';
import './real-machine.css';
import { receiveFile, sendFiles, serial } from './serial.ts';
import { words } from './words.ts';

/** Each way's speed on the serial line, and what the machine must be told first. */
const WAYS = {
  cable: { baudRate: 0, setUp: [] },
  usb: { baudRate: 19_200, setUp: ['SETDEV U1,CI,CO'] },
  rs232: { baudRate: 2400, setUp: ['SETCOM 2400,8,N,1', 'OUTSTAT 0', 'SETDEV CI,CO'] },
};
type Way = keyof typeof WAYS;

const LOADING: Record<TapeFile['kind'], string> = {
  basic: 'CLOAD',
  code: 'CLOAD M',
  data: 'INPUT#',
  reserve: 'CLOAD',
};
const SAVING = ['CSAVE', 'CSAVE M', 'CSAVEr', 'PRINT#'];
const FILE_KINDS: readonly string[] = Object.keys(LOADING);

interface Sendable {
  readonly kind: TapeFile['kind'];
  readonly label: string;
  readonly files: () => TapeFile[];
}

/** The program in memory, and BASIC's files on the shelf. */
function useChoices(basic: Basic): Sendable[] {
  const { shelf } = usePage().host.machine.device;
  const [choices] = useState(() => {
    const inMemory = (): TapeFile[] => {
      requireStoredText(basic);
      return [{ kind: 'basic', name: fileNameFor(basic.work.name).toUpperCase(), image: basic.image }];
    };
    const entries = shelf.personal.list().filter(({ kind }) => FILE_KINDS.includes(kind));
    const shelved = entries.toReversed().map((entry): Sendable => {
      const kind = entry.kind as Sendable['kind'];
      return { kind, label: `${entry.name} (${basicWords().kinds[kind]})`, files: () => filesOf(entry) };
    });
    const program: Sendable = { kind: 'basic', label: words().inMemory, files: inMemory };
    return basic.hasProgram ? [program, ...shelved] : shelved;
  });
  return choices;
}

function Typed({ lead, lines }: { lead: string; lines: readonly string[] }): JSX.Element {
  return (
    <li>
      {lead}{' '}
      {lines.map((line) => (
        <code>{line}</code>
      ))}
    </li>
  );
}

export function RealMachine({ basic }: { basic: Basic }): JSX.Element {
  const page = usePage();
  const choices = useChoices(basic);
  const [way, setWay] = useState<Way>('cable');
  const [chosen, choose] = useState(0);
  const [running, setRunning] = useState<{ stop: AbortController; isReceiving: boolean }>();
  const [percent, setPercent] = useState<number>();
  useEffect(() => () => running?.stop.abort(), [running]);
  const { baudRate, setUp } = WAYS[way];
  const { files, kind } = choices[chosen] ?? {};

  async function transfer<Result>(
    work: (transfer: Transfer) => Promise<Result>,
    isReceiving = false,
  ): Promise<Result> {
    const stop = new AbortController();
    setPercent(undefined);
    setRunning({ stop, isReceiving });
    const onProgress = (fraction: number): void => setPercent(Math.floor(100 * fraction));
    return work({ signal: stop.signal, onProgress }).finally(() => setRunning(undefined));
  }
  const send = async (sent: TapeFile[]): Promise<void> => {
    const isDone = await transfer((under) =>
      way === 'cable'
        ? page.sound.lend((context) => playTape(context, tapeSound(sent, context.sampleRate), under))
        : sendFiles(sent, baudRate, under),
    );
    if (isDone) inform(words().sent);
  };
  const receive = async (): Promise<void> => {
    const file = await transfer((under) => receiveFile(baudRate, under), true);
    if (!file) return;
    page.dialog.value = undefined;
    openPicked(page, [file]);
  };

  const { steps, ways } = words();
  const offered = (Object.keys(WAYS) as Way[]).filter((one) => one === 'cable' || serial);
  const loading = kind === 'reserve' && baudRate ? 'CLOADr' : kind && LOADING[kind];
  const lead =
    kind === 'reserve' && !baudRate ? steps.inReserve : kind === 'data' ? steps.withVariables : steps.load;
  return (
    <>
      <fieldset class="transfer" disabled={!!running}>
        <Choice
          label={words().way}
          value={way}
          options={offered.map((one) => [one, ways[one]])}
          set={setWay}
        />
        {kind && (
          <Choice
            label={words().file}
            value={chosen}
            options={choices.map(({ label }, index) => [index, label])}
            set={choose}
          />
        )}
      </fieldset>
      <ol class="transfer-steps">
        {baudRate ? <Typed lead={steps.setUp} lines={setUp} /> : <li>{steps.cable}</li>}
        {running?.isReceiving ? (
          <Typed lead={steps.save} lines={SAVING} />
        ) : loading ? (
          <Typed lead={lead} lines={[loading]} />
        ) : (
          <li>{steps.nothing}</li>
        )}
      </ol>
      {running ? (
        <div class="entry transfer">
          <progress max={100} value={percent} aria-label={words().progress} />
          <Button icon={X} label={words().cancel} run={() => running.stop.abort()} />
        </div>
      ) : (
        <div class="buttons">
          <Button
            icon={baudRate ? Upload : Play}
            label={baudRate ? words().send : words().play}
            isPrimary
            disabled={!files}
            run={() => files && send(files())}
          />
          {baudRate > 0 && <Button icon={Download} label={words().receive} run={receive} />}
        </div>
      )}
      {!serial && <p>{words().noSerial}</p>}
    </>
  );
}
