// Finds the properties, keywords, functions, units, selectors and at-rules that style sheets use.
import { readFileSync } from 'node:fs';
import { parse, walk } from 'css-tree';
import { isFeature } from './support.js';

const FUNCTION_TABLES = ['', 'color.', 'gradient.', 'image.', 'basic-shape.', 'easing-function.'];

/** Where the tables might list a node, which may lie in a declaration. */
function pathsOf({ type, name, property, unit }, declaration) {
  switch (type) {
    case 'Atrule':
      return [`css.at-rules.${name}`];
    case 'Feature':
      return [`css.at-rules.media.${name}`];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`css.selectors.${name}`];
    case 'Declaration':
      return [`css.properties.${property}`];
    case 'Identifier':
      return [`css.properties.${declaration?.property}.${name}`];
    case 'Function':
      return FUNCTION_TABLES.map((table) => `css.types.${table}${name}`);
    case 'Dimension':
      return [`css.types.length.${unit}`];
    default:
      return [];
  }
}

export function styleFeatures(files) {
  const uses = [];
  for (const file of files) {
    const sheet = parse(readFileSync(file, 'utf8'), { positions: true, parseCustomProperty: true });
    walk(sheet, function (node) {
      const feature = pathsOf(node, this.declaration).find(isFeature);
      // A vendor's own name is meant for that vendor's browsers alone.
      if (feature && !feature.includes('.-')) uses.push({ file, line: node.loc.start.line, feature });
    });
  }
  return uses;
}
