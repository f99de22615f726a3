/** A pupil's programs for a worksheet or the course, under a name, for the teacher. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { freshId } from '../../../machine/ids.ts';
import { basicCourse, wholeCourse } from '../../../programs/turtle/course/course.ts';
import { writeSheet } from '../../../programs/turtle/course/write-sheet.ts';
import { Choice, TextField } from '../../ui/fields.tsx';
import { sheetTitle } from '../sheet-title.ts';
import type { InStudio } from '../studio.ts';
import { words as turtleWords } from '../words.ts';
import './school.css';
import { Sending } from './Sending.tsx';
import { words } from './words.ts';

const LONGEST_NAME = 60;

export function HandIn({ studio }: InStudio): JSX.Element {
  const { page, turtle, settings } = studio;
  const { workbook } = turtle;
  const [sheets] = useState(() => [...workbook.worksheets.toReversed(), wholeCourse(), basicCourse()]);
  const [sheet = wholeCourse(), setSheet] = useState(() => {
    const atHand = workbook.worksheetWith(page.host.machine.device.guide.place);
    return atHand ? (sheets.find((one) => one === atHand) ?? sheets.at(-2)) : sheets[0];
  });
  const listed = page.shell.roster?.current.value;
  const { pupil, id } = settings.value;
  useLayoutEffect(() => {
    if (!listed && !id) settings.change({ id: freshId() });
  }, []);
  const who = listed ?? { id, name: pupil.trim(), className: '' };
  const handIn = workbook.handIn(sheet, { name: who.name, className: who.className, pupil: who.id });
  const solved = sheet.exercises.filter((one) => workbook.starsOf(one) > 0).length;
  const titles = sheets.map(sheetTitle);
  const title = titles[sheets.indexOf(sheet)] ?? '';
  const { name, older, summary, needsName, about } = words().handIn;
  const labels = titles.map((one, index) => {
    const newer = titles.slice(0, index).filter((other) => other === one).length;
    return newer > 0 ? older(one, newer) : one;
  });
  return (
    <>
      {listed ? (
        <h3>{[listed.name, listed.className].filter(Boolean).join(', ')}</h3>
      ) : (
        <TextField
          label={name}
          value={pupil}
          maxLength={LONGEST_NAME}
          takesFocus={!pupil}
          set={(typed) => settings.change({ pupil: typed })}
        />
      )}
      <Choice
        label={turtleWords().worksheet}
        value={sheet}
        options={sheets.map((one, index) => [one, labels[index] ?? ''] as const)}
        set={setSheet}
      />
      <p class="lead">{summary(title, solved, sheet.exercises.length, handIn.programs.size - solved)}</p>
      <p>{handIn.name ? about : needsName}</p>
      {handIn.name && <Sending text={writeSheet(handIn)} name={`${handIn.name} - ${title}`} />}
    </>
  );
}
