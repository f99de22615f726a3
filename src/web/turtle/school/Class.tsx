/** The teacher's desk: takes hand-ins in, and shows, prints and saves one worksheet's table at a time. */
import { Download, FolderOpen, Printer, Trash2, UserRound } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fileNameFor } from '../../../formats/file-names.ts';
import { classTablesOf, csvOf, type ClassTable, type PupilRow } from '../../../formats/turtle/class-table.ts';
import { isHandIn } from '../../../formats/turtle/sheets.ts';
import type { Slices } from '../../../machine/slices.ts';
import type { HandIn } from '../../../programs/turtle/course/exercise.ts';
import { download } from '../../files/download.ts';
import { filesToOpen } from '../../files/offers.ts';
import { language } from '../../language.ts';
import { report } from '../../messages.ts';
import { inSlices } from '../../slicing.ts';
import { Button } from '../../ui/Button.tsx';
import { TextForm } from '../../ui/fields.tsx';
import { takeSheets } from '../exchange.ts';
import { sheetsOf } from '../sheet-folder.ts';
import type { InStudio, Studio } from '../studio.ts';
import { goOnFrom } from './going-on.ts';
import { PupilTable } from './PupilTable.tsx';
import { PupilWork } from './PupilWork.tsx';
import { removeWithUndo } from './removal.ts';
import './school.css';
import './class.css';
import './printing.css';
import { words } from './words.ts';

/** Outlasts the dialog, so that a teacher who has watched a program comes back to its table. */
let lastSeen: { readonly id: string; readonly newest: unknown } | undefined;

function remove({ handIns }: Studio, pupils: readonly PupilRow[], news: string): void {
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
    <div class={printsAll ? 'printed with-programs' : 'printed'}>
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
    </div>
  );
}

/** Those last worked out, while the next are under way. Undefined at first. */
function useTables({ handIns, draft, editions, sheets }: Studio): readonly ClassTable[] | undefined {
  const [tables, setTables] = useState<readonly ClassTable[]>();
  const [saved, reader] = [handIns.saved.value, language.value];
  const areMoreComing = filesToOpen.value > 0;
  useEffect(() => {
    if (areMoreComing) return;
    let isWanted = true;
    function* working(): Slices<ClassTable[]> {
      const received: HandIn[] = [];
      for (const one of saved) {
        received.push(...sheetsOf(one).filter(isHandIn));
        yield;
      }
      const ownCopies = [
        ...sheets.peek(),
        ...[...editions.documents.values(), draft.peek()].flatMap(sheetsOf),
      ];
      const usable = ownCopies.filter(({ exercises }) => exercises.length > 0);
      const checking = classTablesOf(received, usable, reader);
      let next = checking.next();
      for (; isWanted && !next.done; next = checking.next()) yield;
      return next.value ?? [];
    }
    inSlices(working()).then((result) => isWanted && setTables(result), report);
    return () => {
      isWanted = false;
    };
  }, [saved, reader, areMoreComing]);
  return tables;
}

function Arrival({ studio, handIn }: InStudio & { handIn: HandIn }): JSX.Element | null {
  const { roster } = studio.page.shell;
  const { arrived, goOnAs } = words().class;
  const isAuthors = studio.isTeachers && sheetsOf(studio.draft.value)[0]?.id === handIn.id;
  if (!roster || !handIn.name || isAuthors) return null;
  return (
    <div class="class-tools arrival">
      <p>{arrived(handIn.name)}</p>
      <Button
        icon={UserRound}
        label={goOnAs(handIn.name)}
        isPrimary={!studio.isTeachers}
        run={() => goOnFrom(handIn, studio, roster)}
      />
    </div>
  );
}

export function Class({ studio }: InStudio): JSX.Element {
  const arrival = studio.arrival.value;
  useEffect(() => () => (studio.arrival.value = undefined), []);
  return (
    <>
      {arrival && <Arrival studio={studio} handIn={arrival} />}
      {studio.isTeachers ? <Desk studio={studio} /> : <p>{words().class.forTeacher}</p>}
    </>
  );
}

function Desk({ studio }: InStudio): JSX.Element {
  const tables = useTables(studio);
  const [seen, setSeen] = useState(lastSeen);
  const newest = studio.handIns.saved.value.at(-1);
  const tableOf = (id: string | undefined): ClassTable | undefined => tables?.find((one) => one.id === id);
  // A hand-in that has just come brings its table to the front.
  const table =
    (seen?.newest === newest && tableOf(seen?.id)) || (tableOf(sheetsOf(newest)[0]?.id) ?? tables?.[0]);
  const text = words().class;
  return (
    <>
      {!table && <p role="status">{newest ? text.checking : text.empty}</p>}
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
          submit={(links) => takeSheets(studio, links)}
        />
      </div>
      {tables && tables.length > 1 && (
        <div class="buttons class-sheets" role="group" aria-label={text.worksheets}>
          {tables.map((one) => (
            <Button
              label={text.sheet(one.title, one.pupils.length)}
              pressed={one === table}
              run={() => setSeen((lastSeen = { id: one.id, newest }))}
            />
          ))}
        </div>
      )}
      {table && <Results studio={studio} table={table} />}
    </>
  );
}
