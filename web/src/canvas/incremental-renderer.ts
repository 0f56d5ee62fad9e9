import { renderRasterStrip } from './raster-renderer';
import {
  type Camera,
  type CanvasStrip,
  getMazeStyle,
  type MazeScene,
  type Palette,
  type ScreenRenderOptions,
  showsArtwork,
} from './scene';
import { renderVectorStrip } from './vector-renderer';

/** Minimum cell size, in canvas pixels, for the vector renderer. Smaller cells use the raster renderer. */
const MIN_VECTOR_CELL_PIXELS = 6;

/**
 * Renders a maze to a canvas with a bounded amount of work per frame. When the camera moves, the previous image is
 * translated and scaled immediately, then redrawn one horizontal strip at a time.
 */
export class IncrementalRenderer {
  private readonly context: CanvasRenderingContext2D;
  private renderedCamera?: Camera;
  private nextRow = 0;
  private staleRowCount = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.context = canvas.getContext('2d') as CanvasRenderingContext2D;
  }

  get isDone(): boolean {
    return this.staleRowCount <= 0;
  }

  /** Marks all rows as stale. Rendering continues at `startRow`, and wraps around. */
  invalidate(startRow = this.nextRow): void {
    this.nextRow = startRow;
    this.staleRowCount = this.canvas.height;
  }

  renderNextStrip(
    scene: MazeScene,
    camera: Camera,
    palette: Palette,
    renderOptions: ScreenRenderOptions = { style: getMazeStyle(scene.maze), closed: false, tint: 0 },
  ): void {
    const { canvas, context } = this;
    const startRow = this.nextRow < canvas.height ? this.nextRow : 0;
    const { scale, left, top } = camera;
    const [originX, originY] = scene.origin ?? [0, 0];
    const offsetCamera = { scale, left: left + originX * scale, top: top + originY * scale };
    const strip: CanvasStrip = {
      context,
      scene,
      camera: offsetCamera,
      palette,
      renderOptions,
      startRow,
      endRow: canvas.height,
    };
    this.reprojectImage(camera);
    // The raster renderer draws no artwork.
    const endRow =
      camera.scale < MIN_VECTOR_CELL_PIXELS && !showsArtwork(scene)
        ? renderRasterStrip(strip)
        : renderVectorStrip(strip);
    this.nextRow = endRow;
    this.staleRowCount -= endRow - startRow;
  }

  /** Translates and scales the canvas's current image from `renderedCamera` to `camera`. */
  private reprojectImage(camera: Camera): void {
    const { canvas, context, renderedCamera = camera } = this;
    this.renderedCamera = camera;
    const scaleRatio = camera.scale / renderedCamera.scale;
    const left = camera.left - renderedCamera.left * scaleRatio;
    const top = camera.top - renderedCamera.top * scaleRatio;
    if (scaleRatio === 1 && left === 0 && top === 0) return;
    context.globalCompositeOperation = 'copy';
    context.imageSmoothingEnabled = false;
    context.drawImage(canvas, left, top, canvas.width * scaleRatio, canvas.height * scaleRatio);
    context.globalCompositeOperation = 'source-over';
  }
}
