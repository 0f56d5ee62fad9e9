import { LABEL_BASELINE, LABEL_FONT } from 'mazewright/internal';
import { COLOR_OPTION_NAMES, type ColorOverrides, type ColorRole } from './attributes';
import { createElement, createSvgElement } from './dom';
import type { Scene, Shape } from './scene';

/** Drawing pauses until the next frame after this many milliseconds. */
const FRAME_BUDGET_MS = 8;

/**
 * The SVG image of a scene. Each shape has its own color as an attribute, which a downloaded file uses, and its
 * `ColorRole` as a class, by which the style sheet applies the host's colors.
 */
export class MazeImage {
  readonly svg: SVGSVGElement;
  readonly #roleByColor = new Map<string | undefined, ColorRole>();

  constructor(
    readonly scene: Scene,
    private readonly colors: ColorOverrides,
  ) {
    const { layout, renderOptions } = scene;
    const { inset, width, height, pitch } = layout;
    const viewBox = [-inset, -inset, width, height].map((length) => length / pitch).join(' ');
    this.svg = createSvgElement('svg', { part: 'maze', role: 'img', viewBox });
    this.#roleByColor.set(renderOptions.floorColor, 'floor');
    for (const [role, name] of Object.entries(COLOR_OPTION_NAMES))
      this.#roleByColor.set(renderOptions[name], role as ColorRole);
    for (const [role, color] of Object.entries(colors))
      this.svg.style.setProperty(`--maze-${role === 'background' ? role : `${role}-color`}`, color);
  }

  createShapeElement({ layerName, color, pen, pathData, text }: Shape): SVGElement {
    // Under labels the library mixes the solution's color with a white background. Opacity suits any background.
    const isPaleSolution = layerName === 'solution' && !this.#roleByColor.has(color);
    const role = isPaleSolution ? 'solution' : this.#roleByColor.get(color);
    const paint = pen ? 'stroke' : 'fill';
    const attributes = {
      fill: 'none',
      [paint]: (role && this.colors[role]) ?? (isPaleSolution ? this.scene.renderOptions.solutionColor : color),
      opacity: isPaleSolution ? 0.35 : undefined,
      class: role && `${paint} ${role}`,
      part: layerName.match(/^[a-z-]+$/)?.[0],
    };
    if (text) {
      const [x, y] = text.center;
      // Browsers enforce a minimum font size, so the text is set large and scaled down.
      const transform = `translate(${x} ${y + LABEL_BASELINE * text.size}) scale(${text.size / 100})`;
      const font = {
        'font-family': LABEL_FONT,
        'font-size': 100,
        'font-weight': 'bold',
        'text-anchor': text.direction ? 'start' : 'middle',
        direction: text.direction,
      };
      return createSvgElement('text', { ...attributes, ...font, transform }, text.text);
    }
    return createSvgElement('path', {
      ...attributes,
      d: pathData,
      'stroke-width': pen?.width,
      'stroke-linecap': pen && (pen.isSharp ? 'square' : 'round'),
      'stroke-linejoin': pen && (pen.isSharp ? 'miter' : 'round'),
      'shape-rendering': layerName === 'floor' || layerName === 'heat' ? 'crispEdges' : undefined,
    });
  }

  /** Draws the scene's shapes, over several frames unless `isPrinting`. Rejects if `signal` is aborted meanwhile. */
  async drawScene(signal: AbortSignal, isPrinting: boolean): Promise<void> {
    let deadline = performance.now() + FRAME_BUDGET_MS;
    for (const shape of this.scene.shapes) {
      if (!isPrinting && performance.now() > deadline) {
        await new Promise(requestAnimationFrame);
        signal.throwIfAborted();
        deadline = performance.now() + FRAME_BUDGET_MS;
      }
      this.svg.append(this.createShapeElement(shape));
    }
  }

  /** Saves the scene as an SVG file, without the state of a game or an animation. */
  downloadFile(): void {
    const { maze, layout, renderOptions, shapes } = this.scene;
    const { x, y, width, height } = this.svg.viewBox.baseVal;
    const svg = createSvgElement(
      'svg',
      {
        width: `${layout.width}${layout.unit ?? ''}`,
        height: `${layout.height}${layout.unit ?? ''}`,
        viewBox: `${x} ${y} ${width} ${height}`,
      },
      createSvgElement('rect', { x, y, width, height, fill: this.colors.background ?? renderOptions.background }),
      ...Array.from(shapes, (shape) => this.createShapeElement(shape)),
    );
    const href = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' }));
    createElement('a', { href, download: `maze-${maze.grid.width}x${maze.grid.height}.svg` }).click();
    setTimeout(() => URL.revokeObjectURL(href));
  }
}
