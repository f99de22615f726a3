/**
 * pixi's 2D renderer, put together from only the parts that draw sprites. Whole, it brings vector graphics, masks,
 * filters and a ticker. Unlike WebGL it has no shaders to compile, so it starts sooner.
 * All that rests on pixi's private parts lies in this file.
 */
import {
  AbstractRenderer,
  BackgroundSystem,
  BatcherPipe,
  BlendModePipe,
  CanvasBatchAdaptor,
  CanvasColorMaskPipe,
  CanvasContextSystem,
  CanvasLimitsSystem,
  CanvasRenderTargetSystem,
  CanvasSource,
  CanvasTextureSystem,
  DOMAdapter,
  GCSystem,
  getMaxFragmentPrecision,
  GlobalUniformSystem,
  RendererInitHook,
  RendererType,
  RenderGroupSystem,
  SpritePipe,
  ViewSystem,
  type CanvasOptions,
  type CanvasPipes,
  type CanvasSourceOptions,
  type ICanvas,
} from 'pixi.js';

/** pixi's types are too narrow for its own parts, which it registers untyped. */
function named(parts: readonly { extension: { name: string } }[]): { name: string; value: never }[] {
  return parts.map((part) => ({ name: part.extension.name, value: part as never }));
}

/**
 * pixi builds a shader even for 2D, and would start WebGL just to ask for its precision, which is slow. It asks
 * only once, so it is made to ask a canvas that has no WebGL.
 */
function forestallWebGl(): void {
  const adapter = DOMAdapter.get();
  DOMAdapter.set({ ...adapter, createCanvas: () => ({ getContext: () => null }) as unknown as ICanvas });
  getMaxFragmentPrecision();
  DOMAdapter.set(adapter);
}

export class SpriteRenderer extends AbstractRenderer<CanvasPipes, CanvasOptions> {
  constructor() {
    super({
      name: 'canvas',
      type: RendererType.CANVAS,
      systems: named([
        BackgroundSystem,
        ViewSystem,
        GlobalUniformSystem,
        RenderGroupSystem,
        GCSystem,
        CanvasContextSystem,
        CanvasLimitsSystem,
        CanvasTextureSystem,
        CanvasRenderTargetSystem,
        RendererInitHook,
      ]),
      renderPipes: named([BlendModePipe, BatcherPipe, SpritePipe, CanvasColorMaskPipe]),
      renderPipeAdaptors: named([CanvasBatchAdaptor]),
    });
    forestallWebGl();
  }

  /** Only the code for shaders needs `eval`, which the content security policy bars. */
  override _unsafeEvalCheck(): void {}
}

const freedNumbers: number[] = [];

/** pixi keeps a slot for each source's number that it has ever drawn, which would fill a kiosk's memory. */
export class SpriteSource extends CanvasSource {
  constructor(options: CanvasSourceOptions) {
    super(options);
    Object.assign(this, { uid: freedNumbers.pop() ?? this.uid });
  }

  override destroy(): void {
    if (!this.destroyed) freedNumbers.push(this.uid);
    super.destroy();
  }
}
