// Looks a feature up in MDN's tables, for the browsers that package.json names.
import { createRequire } from 'node:module';
import { OLDEST } from './oldest-browsers.js';

// Node 20 warns of an import of JSON.
const tables = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** A path is such as `api.Navigator.share`. */
function supportOf(path) {
  return path.split('.').reduce((table, key) => table?.[key], tables)?.__compat?.support;
}

export function isFeature(path) {
  return supportOf(path) !== undefined;
}

export function browsersLacking(path) {
  const support = supportOf(path);
  const hasIt = ([browser, oldest]) =>
    [support[browser]].flat().some(({ version_added, version_removed, flags, prefix, alternative_name }) => {
      const isRenamed = prefix ?? alternative_name;
      // The build adds the prefixes that CSS needs.
      if (flags || (isRenamed && !path.startsWith('css.'))) return false;
      const [from, until] = [version_added, version_removed].map((version) =>
        parseFloat(String(version).replace('≤', '')),
      );
      return from <= oldest && !(until <= oldest);
    });
  return [...OLDEST].filter((browser) => !hasIt(browser)).map((browser) => browser.join(' '));
}
