/** The visitors' best times, from which the operator can take one or all, and put them back. */
import { Trash2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { TableEntry } from '../../app.ts';
import { Button } from '../../ui/Button.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { usePage } from '../../ui/page-hooks.ts';
import { words as pageWords } from '../../words.ts';
import { words } from './words.ts';

/** A removed row keeps its place, so the second touch of a double tap finds nothing else to remove. */
function Table({ read }: { read: () => readonly TableEntry[] }): JSX.Element {
  const { host } = usePage();
  const [entries] = useState(read);
  const [removals, setRemovals] = useState<readonly (readonly TableEntry[])[]>([]);
  const left = entries.filter((entry) => !removals.flat().includes(entry));
  const remove = (gone: readonly TableEntry[]): void => {
    host.act(() => gone.forEach((entry) => entry.remove()));
    setRemovals([...removals, gone]);
  };
  const undo = (): void => {
    host.act(() => removals.at(-1)?.forEach((entry) => entry.putBack()));
    setRemovals(removals.slice(0, -1));
  };
  const { bestTimes } = words();
  if (entries.length === 0) return <p>{bestTimes.none}</p>;
  return (
    <>
      <div class="buttons">
        <Button icon={Trash2} label={bestTimes.clear} disabled={left.length === 0} run={() => remove(left)} />
        <Button icon={Undo2} label={pageWords().undo} disabled={removals.length === 0} run={undo} />
      </div>
      <div class="columns">
        {[...new Set(entries.map(({ group }) => group))].map((group) => (
          <div>
            <h3>{group}</h3>
            <ol class="rows times">
              {entries
                .filter((entry) => entry.group === group)
                .map((entry) => {
                  const [Text, text] = [
                    left.includes(entry) ? 'div' : 's',
                    `${entry.name} ${entry.result}`,
                  ] as const;
                  return (
                    <li>
                      <Text>
                        <span>{entry.name}</span> <span>{entry.result}</span>
                      </Text>
                      <Button
                        icon={Trash2}
                        label={bestTimes.remove(text)}
                        showsLabel="never"
                        disabled={!left.includes(entry)}
                        run={() => remove([entry])}
                      />
                    </li>
                  );
                })}
            </ol>
          </div>
        ))}
      </div>
    </>
  );
}

export function BestTimes(): JSX.Element {
  const { entries, desk } = usePage();
  const loadAll = useCallback(() => Promise.all(entries.map(({ program }) => desk.peek().load(program))), []);
  return (
    <>
      {useLoaded(loadAll)?.map(
        (app) => app.showcase?.visitorsTable && <Table read={app.showcase.visitorsTable} />,
      )}
    </>
  );
}
