/** Prints a table of figures. Name groups to run only those: `npm run bench -- keys idle`. */
import '../../src/built-in-languages.ts';
import { benchBasic } from './basic.ts';
import { benchBasicInPage } from './basic-in-page.ts';
import { benchFiles } from './files.ts';
import { benchFirstVisit } from './first-visit.ts';
import { benchIdle, benchKeys, benchLoad, benchStart, benchWaiting } from './page.ts';
import { benchProcessor } from './processor.ts';
import { benchPrograms } from './programs.ts';
import { benchPublishing } from './publishing.ts';
import { benchSchool } from './school.ts';
import { benchAttract, benchSoak } from './soak.ts';
import { benchStorage } from './storage.ts';
import { benchSecondVisit, benchTouch } from './touch.ts';
import { benchTurtle } from './turtle.ts';

const GROUPS = {
  start: benchStart,
  visit: benchFirstVisit,
  again: benchSecondVisit,
  touch: benchTouch,
  keys: () => benchKeys(1, '4 ms'),
  'slow-keys': () => benchKeys(4, '16 ms'),
  idle: benchIdle,
  waiting: benchWaiting,
  load: benchLoad,
  storage: benchStorage,
  school: benchSchool,
  programs: benchPrograms,
  turtle: benchTurtle,
  basic: benchBasic,
  peer: benchBasicInPage,
  processor: benchProcessor,
  files: benchFiles,
  publishing: benchPublishing,
  soak: benchSoak,
  attract: benchAttract,
};

// With this set, Node spends longer on reading certificates than the command takes to start.
delete process.env.NODE_EXTRA_CA_CERTS;

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
console.log('| What | Result | Aim |\n| --- | --- | --- |');
for (const name of wanted) {
  if (!GROUPS[name])
    throw new Error(`No group is named ${name}. There are: ${Object.keys(GROUPS).join(', ')}`);
  for (const { what, result, aim } of await GROUPS[name]()) console.log(`| ${what} | ${result} | ${aim} |`);
}
