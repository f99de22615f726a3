import browserslist from 'browserslist';

const MDN_NAMES = { ios_saf: 'safari_ios' };

/** The browsers that package.json names: each by its name in MDN's tables, with its oldest version. */
export const OLDEST = new Map(
  browserslist()
    .map((entry) => entry.split(' '))
    .map(([name, version]) => [MDN_NAMES[name] ?? name, parseFloat(version)])
    .sort(([, a], [, b]) => b - a),
);
