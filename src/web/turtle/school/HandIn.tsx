/** A pupil's programs for a worksheet or the course, under a name, for the teacher. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { wholeCourse } from '../../../programs/turtle/course/course.ts';
import { writeSheet } from '../../../programs/turtle/course/write-sheet.ts';
import { Choice } from '../../ui/fields.tsx';
import { sheetTitle } from '../sheet-title.ts';
import type { InStudio } from '../studio.ts';
import { words as turtleWords } from '../words.ts';
import './school.css';
import { Sending, LabelledText } from './Sending.tsx';
import { words } from './words.ts';

const LONGEST_NAME = 60;

export function HandIn({ studio }: InStudio): JSX.Element {
  const { workbook, exercise } = studio.turtle;
  const [sheets] = useState(() => [...workbook.worksheets.toReversed(), wholeCourse()]);
  const [sheet = wholeCourse(), setSheet] = useState(() =>
    exercise
      ? (sheets.find((one) => one === workbook.worksheetWith(exercise.place)) ?? sheets.at(-1))
      : sheets[0],
  );
  const { pupil } = studio.settings.value;
  const handIn = workbook.handIn(sheet, pupil.trim());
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
      <LabelledText
        label={name}
        value={pupil}
        most={LONGEST_NAME}
        takesFocus={!pupil}
        set={(typed) => studio.settings.change({ pupil: typed })}
      />
      {sheets.length > 1 && (
        <Choice
          label={turtleWords().worksheet}
          value={sheet}
          options={sheets.map((one, index) => [one, labels[index] ?? ''] as const)}
          set={setSheet}
        />
      )}
      <p class="lead">{summary(title, solved, sheet.exercises.length, handIn.programs.size - solved)}</p>
      <p>{handIn.name ? about : needsName}</p>
      {handIn.name && <Sending text={writeSheet(handIn)} name={`${handIn.name} - ${title}`} />}
    </>
  );
}
