/** The teacher's desk: takes hand-ins in, and shows, prints and saves one worksheet's table at a time. */
import { Download, FolderOpen, Printer, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { fileNameFor } from '../../../formats/file-names.ts';
import { classTablesOf, csvOf, type ClassTable, type Pupil } from '../../../formats/turtle/class-table.ts';
import { isHandIn } from '../../../formats/turtle/sheets.ts';
import type { HandIn } from '../../../programs/turtle/course/exercise.ts';
import { download } from '../../files/download.ts';
import { language } from '../../language.ts';
import { attempt } from '../../messages.ts';
import { Button } from '../../ui/Button.tsx';
import { TextForm } from '../../ui/fields.tsx';
import { takeSheets } from '../exchange.ts';
import { sheetsOf } from '../sheet-folder.ts';
import type { InStudio, Studio } from '../studio.ts';
import { PupilTable } from './PupilTable.tsx';
import { PupilWork } from './PupilWork.tsx';
import { removeWithUndo } from './removal.ts';
import './school.css';
import './class.css';
import { words } from './words.ts';

/** Outlasts the dialog, so that a teacher who has watched a program comes back to its table. */
let lastSeen: { readonly handIn: HandIn | undefined; readonly newest: HandIn | undefined } | undefined;

function remove({ handIns }: Studio, pupils: readonly Pupil[], news: string): void {
  const theirs = new Set<unknown>(pupils.flatMap((pupil) => pupil.handIns));
  const saved = handIns.saved.peek().filter((one) => theirs.has(sheetsOf(one)[0]));
  removeWithUndo(handIns, saved, news);
}

function Results({ studio, table }: InStudio & { table: ClassTable }): JSX.Element {
  const [choice, choose] = useState<HandIn>();
  const [printsAll, setPrintsAll] = useState(false);
  const { title, pupils } = table;
  const chosen = pupils.find(({ handIns }) => handIns[0] === choice || pupils.length === 1);
  const text = words().class;

  useEffect(() => {
    if (choice) document.querySelector('.pupil-work')?.scrollIntoView({ block: 'nearest' });
  }, [choice]);
  useEffect(() => {
    if (!printsAll) return;
    window.addEventListener('afterprint', () => setPrintsAll(false), { once: true });
    print();
  }, [printsAll]);

  return (
    <>
      <div class="chapter-head">
        <h3>{title}</h3>
        <div class="buttons">
          <Button
            icon={Download}
            label="CSV"
            run={() => download(`${fileNameFor(title)}.csv`, csvOf([table], language.value))}
          />
          <Button icon={Printer} label={text.print} run={() => print()} />
          <Button icon={Printer} label={text.printAll} run={() => setPrintsAll(true)} />
          <Button icon={Trash2} label={text.clear} run={() => remove(studio, pupils, text.cleared)} />
        </div>
      </div>
      <PupilTable table={table} chosen={chosen} choose={({ handIns }) => choose(handIns[0])} />
      {!chosen && <p class="class-tools">{text.about}</p>}
      {(printsAll ? pupils : chosen ? [chosen] : []).map((pupil) => (
        <PupilWork studio={studio} pupil={pupil}>
          <Button
            icon={Trash2}
            label={text.remove}
            showsLabel="never"
            run={() => remove(studio, [pupil], text.removed)}
          />
        </PupilWork>
      ))}
    </>
  );
}

export function Class({ studio }: InStudio): JSX.Element {
  const saved = studio.handIns.saved.value;
  const handIns = useMemo(() => saved.flatMap(sheetsOf).filter(isHandIn), [saved]);
  const tables = useMemo(() => classTablesOf(handIns, language.value), [handIns, language.value]);
  const [seen, setSeen] = useState(lastSeen);
  const newest = handIns.at(-1);
  const tableWith = (handIn: HandIn | undefined): ClassTable | undefined =>
    tables.find(({ pupils }) => handIn && pupils.some((pupil) => pupil.handIns.includes(handIn)));
  // A hand-in that has just come brings its table to the front.
  const table = (seen?.newest === newest && tableWith(seen?.handIn)) || tableWith(newest);
  const text = words().class;
  return (
    <>
      <div class="class-tools">
        {!table && <p>{text.empty}</p>}
        <div class="buttons class-intake">
          <Button
            icon={FolderOpen}
            label={text.add}
            isPrimary={!table}
            run={() => document.getElementById('file-picker')?.click()}
          />
          <TextForm
            label={text.links}
            button={text.addLinks}
            input={{}}
            submit={(links) => attempt(() => takeSheets(studio, links))}
          />
        </div>
        {tables.length > 1 && (
          <div class="buttons class-sheets" role="group" aria-label={text.worksheets}>
            {tables.map((one) => (
              <Button
                label={text.sheet(one.title, one.pupils.length)}
                pressed={one === table}
                run={() => setSeen((lastSeen = { handIn: one.pupils[0]?.handIns[0], newest }))}
              />
            ))}
          </div>
        )}
      </div>
      {table && <Results studio={studio} table={table} />}
    </>
  );
}
