/** The class table in the page: how long a class takes, and how long it holds the page at a time. */
import { readFileSync } from 'node:fs';
import { LESSONS } from '../../src/programs/lessons/course.ts';
import { inBrowser } from './browser.ts';
import { ms } from './figures.ts';

const PUPILS = 35;
const turtleCourse = readFileSync('roms-free/turtle/course/solutions.txt', 'utf8');
const headOf = (pupil) => `worksheet: Class\nname: Pupil ${pupil}\n`;
const quoted = (lines) => lines.map((line) => `> ${line}\n`).join('');

const withLessons = (pupil, count) =>
  headOf(pupil) +
  LESSONS.slice(0, count)
    .map(({ answer }, index) => `lesson: ${index + 1}\n${quoted([`1 REM ${pupil}`, ...answer])}`)
    .join('');

/** Every program differs from the other pupils', so that none is checked once for all. */
const CLASSES = {
  [`${PUPILS} hand-ins of 40 turtle tasks`]: (pupil) =>
    turtleCourse
      .replace('Model solutions', `Pupil ${pupil}`)
      .replace(/^course.*\n/gm, (line) => `${line}> # ${pupil}\n`),
  [`${PUPILS} hand-ins of 7 BASIC lessons`]: (pupil) => withLessons(pupil, 7),
  [`${PUPILS} hand-ins of all 15`]: (pupil) => withLessons(pupil, 15),
  'One hand-in at the limits, whose programs never end': (pupil) =>
    pupil === 0 &&
    headOf(pupil) +
      Array.from(
        { length: 18 },
        (_, task) =>
          `course: ${23 + task}\n${quoted([...Array(1700).fill('FD 1 RT'), 'WHILE 1=1 (FD 1 RT)'])}`,
      ).join('') +
      LESSONS.map(
        (_, index) =>
          `lesson: ${index + 1}\n${quoted([...Array.from({ length: 120 }, (_, line) => `${line + 1} A=SIN A*1.5+LN 2:B$=STR$ A`), '999 GOTO 1'])}`,
      ).join(''),
};

async function check(you, handInOf) {
  const { page } = you;
  await you.open('?app=turtle');
  await you.choose('Tasks');
  await you.button('Class table').click();
  await you.button('Add files').waitFor();
  const texts = Array.from({ length: PUPILS }, (_, pupil) => handInOf(pupil)).filter(Boolean);
  return page.evaluate(async (texts) => {
    const dataTransfer = new DataTransfer();
    texts.forEach((text, index) => dataTransfer.items.add(new File([text], `${index}.txt`)));
    let heldMs = 0;
    const observer = new PerformanceObserver((list) =>
      list.getEntries().forEach(({ duration }) => (heldMs = Math.max(heldMs, duration))),
    );
    observer.observe({ type: 'longtask' });
    const start = performance.now();
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    while (document.querySelectorAll('tbody tr').length < texts.length) {
      if (performance.now() - start > 30_000)
        throw new Error(`No table came: ${document.querySelector('[role=alert]')?.textContent}`);
      await new Promise(requestAnimationFrame);
    }
    const tookMs = performance.now() - start;
    await new Promise((resolve) => setTimeout(resolve, 500));
    return { tookMs, heldMs };
  }, texts);
}

export function benchSchool() {
  return inBrowser('dist/web', async ({ visit }) => {
    const figures = [];
    for (const [what, handInOf] of Object.entries(CLASSES)) {
      const { tookMs, heldMs } = await visit((you) => check(you, handInOf));
      const held = heldMs > 0 ? ms(heldMs) : 'under 50 ms';
      figures.push({
        what: `${what}: to the table / longest hold`,
        result: `${ms(tookMs)} / ${held}`,
        aim: '1 s / 50 ms',
      });
    }
    return figures;
  });
}
