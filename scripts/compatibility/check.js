// Fails if the page uses what one of its browsers lacks. It looks at the folders that it is given, or else at `src`.
import ts from 'typescript';
import { DISPENSABLE } from '../../browsers.config.js';
import { scriptFeatures } from './script-features.js';
import { styleFeatures } from './style-features.js';
import { browsersLacking } from './support.js';

const folders = process.argv.length > 2 ? process.argv.slice(2) : ['src'];
const filesOf = (...endings) => folders.flatMap((folder) => ts.sys.readDirectory(folder, endings, ['cli']));
const isDispensable = (feature) => DISPENSABLE.some((path) => `${feature}.`.startsWith(`${path}.`));

for (const { file, line, feature } of [
  ...scriptFeatures(filesOf('.ts', '.tsx')),
  ...styleFeatures(filesOf('.css')),
]) {
  const lacking = browsersLacking(feature);
  if (lacking.length === 0 || isDispensable(feature)) continue;
  console.error(`${file}:${line}: ${feature} is missing in ${lacking.join(', ')}`);
  process.exitCode = 1;
}
if (process.exitCode) console.error('If the page works without it, say why in browsers.config.js.');
