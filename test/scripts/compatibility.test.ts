import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { transformWithOxc } from 'vite';
import { expect, it } from 'vitest';
import { OLDEST } from '../../scripts/compatibility/oldest-browsers.js';
import viteConfig from '../../vite.config.ts';

function check(files) {
  const folder = mkdtempSync(join(tmpdir(), 'pocket1500-'));
  for (const [name, rows] of Object.entries(files)) writeFileSync(join(folder, name), rows.join('\n'));
  const { status, stderr } = spawnSync('node', ['scripts/compatibility/check.js', folder], {
    encoding: 'utf8',
  });
  rmSync(folder, { recursive: true });
  return { status, places: [...new Set(stderr.match(/\w+\.\w+:\d+/g))] };
}

it('fails at each line that needs a newer browser', () => {
  const files = {
    'new.ts': [
      'requestIdleCallback(() => 0);',
      'new Intl.Segmenter();',
      "URL.canParse('');",
      'AbortSignal.any([]);',
      'document.startViewTransition();',
      "document.createElement('div').showPopover();",
    ],
    'new.css': [
      '@starting-style { a { top: 0 } }',
      'a { color: light-dark(red, blue) }',
      'a { field-sizing: content }',
      'a:popover-open { top: 0 }',
      'a { align-items: anchor-center }',
    ],
  };
  const places = Object.entries(files).flatMap(([name, rows]) => rows.map((_, row) => `${name}:${row + 1}`));
  expect(check(files)).toEqual({ status: 1, places });
});

it('passes what all the browsers have, what is dispensable, and our own names', () => {
  expect(
    check({
      'old.ts': [
        'new OffscreenCanvas(1, 1);',
        'navigator.vibrate?.(1);',
        '({ showPopover() {} }).showPopover();',
      ],
      'old.css': ['a:has(b) { height: 1dvh; cursor: pointer; -webkit-touch-callout: none }'],
    }),
  ).toEqual({ status: 0, places: [] });
});

it('has the build rewrite syntax that is too new', async () => {
  const { code } = await transformWithOxc('{ using a = b; }', 'a.ts', { target: viteConfig.build.target });
  expect(code).not.toContain('using a');
});

it('holds the browsers that the manual names', () => {
  const [safari, chrome, firefox] = ['safari', 'chrome', 'firefox'].map((name) => OLDEST.get(name));
  expect(readFileSync('docs/hosting.md', 'utf8').replace(/\s+/g, ' ')).toContain(
    `needs Safari ${safari}, Chrome ${chrome} or Firefox ${firefox}`,
  );
});
