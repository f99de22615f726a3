/** What `sprite-renderer.ts` takes for granted about pixi's private parts. */
import { expect, it, vi } from 'vitest';
import { devDependencies } from '../../package.json';

// pixi looks at the browser's name as it loads.
vi.stubGlobal('navigator', { userAgent: '' });
const { AbstractRenderer, BatchTextureArray, DefaultBatcher, DOMAdapter, VERSION } = await import('pixi.js');
const { SpriteRenderer, SpriteSource } = await import('../../src/web/view/sprite-renderer.ts');
vi.unstubAllGlobals();

const newSource = () => new SpriteSource({ resource: { width: 1, height: 1 } });

it('was checked against this very version, in the built page too', () => {
  expect([VERSION, devDependencies['pixi.js']]).toEqual(['8.23.0', '8.23.0']);
});

it("stands in for pixi's check for eval", () => {
  expect(AbstractRenderer.prototype).toHaveProperty('_unsafeEvalCheck');
  const check = vi.spyOn(SpriteRenderer.prototype, '_unsafeEvalCheck');
  new SpriteRenderer();
  expect(check).toHaveBeenCalledOnce();
  check.mockRestore();
});

it('keeps a batcher from making a canvas for WebGL', () => {
  const createCanvas = vi.spyOn(DOMAdapter.get(), 'createCanvas');
  new SpriteRenderer();
  new DefaultBatcher({ maxTextures: 1 });
  expect(createCanvas).not.toHaveBeenCalled();
  createCanvas.mockRestore();
});

it('has to reuse numbers, since a batch keeps a slot for each', () => {
  const source = newSource();
  const batch = Object.assign(new BatchTextureArray(), { textures: [source], count: 1 });
  batch.clear();
  expect(Object.keys(batch.ids)).toEqual([String(source.uid)]);
});

it("hands a destroyed source's number on once", () => {
  const old = newSource();
  old.destroy();
  old.destroy();
  expect([newSource(), newSource()].map(({ uid }) => uid === old.uid)).toEqual([true, false]);
});
