import type { Point } from '../../core/topology.js';
import { type Box, computeGridBounds, getBoxCenter, insetBox } from '../../grids/box.js';
import { composeLayers } from '../../render/compose.js';
import {
  ARROW_HALF_WIDTH,
  type Entrance,
  getPointOutsideEntrance,
  listEntrances,
  traceArrow,
} from '../../render/entrances.js';
import { listIconDiscs } from '../../render/icons/layers.js';
import { expandBoxToDiscs } from '../../render/icons/placement.js';
import type { Layer, StrokeSizes } from '../../render/layer.js';
import { getPassageForPitch, getPitchForPassage } from '../../render/layout.js';
import { FlattenedPath } from '../../render/raster/flattened-path.js';
import type { PageTransform, PdfCanvas } from '../pdf/canvas.js';
import type { DrawingSteps } from '../pdf/document.js';
import type { WriterInput } from '../writer-input.js';
import { createKeyLegendLayers, type KeyLegendSlot } from './key-legend.js';
import { MIN_FONT_SIZE } from './line-breaking.js';
import { OuterWallCollider } from './outer-wall-collider.js';
import {
  getArrowMargin,
  getDefaultWallThickness,
  getFittingPitch,
  getPrintGeometry,
  getSafeArea,
  type PrintSizes,
} from './print-sizes.js';

/** The minimum length of an entrance arrow and its minimum distance from the walls, in points. */
const MIN_ARROW_LENGTH = 3;
const MIN_WALL_CLEARANCE = 0.4;

const SAMPLES_PER_SEGMENT = 6;

/** Returns `SAMPLES_PER_SEGMENT` evenly spaced points on each line segment of a flattened path. */
function sampleSegments({ coordinates, count }: FlattenedPath): Point[] {
  return Array.from({ length: SAMPLES_PER_SEGMENT * count }, (_, index) => {
    const [offset, fraction] = [
      4 * Math.floor(index / SAMPLES_PER_SEGMENT),
      (index % SAMPLES_PER_SEGMENT) / SAMPLES_PER_SEGMENT,
    ];
    return [
      coordinates[offset] + fraction * (coordinates[offset + 2] - coordinates[offset]),
      coordinates[offset + 1] + fraction * (coordinates[offset + 3] - coordinates[offset + 1]),
    ];
  });
}

interface PlacedMazeOptions extends PrintSizes {
  /** Overrides the computed position and scale, for a maze that shares its frame with other content. */
  readonly placement?: PageTransform;
  /** The line width of the solution, in points. */
  readonly routeWidth?: number;
  /** Enlarges the markers and the solution up to twice their size, as far as the cells allow. */
  readonly isLargePrint?: boolean;
  /** If set, the layers include a legend of the keys at this position. */
  readonly keyLegend?: KeyLegendSlot;
}

/** A maze centered in a frame on a page, at the largest scale that keeps its arrows inside. Lengths are in points. */
export class PlacedMaze {
  readonly placement: PageTransform;
  readonly wall: number;
  readonly entrances: readonly Entrance[];
  private cachedOuterWalls?: OuterWallCollider;

  constructor(
    private readonly input: WriterInput,
    private readonly frame: Box,
    private readonly options: PlacedMazeOptions = {},
  ) {
    const bounds = expandBoxToDiscs(computeGridBounds(input.grid, input.maze.mask), listIconDiscs(input));
    const center = getBoxCenter(bounds);
    const minPitch = getFittingPitch(getSafeArea(frame), bounds);
    // An endpoint that has an icon gets no arrow.
    this.entrances = listEntrances(input).filter(({ name }) => !input.icons?.some((icon) => icon.name === name));
    const geometry = getPrintGeometry(input);
    this.wall = options.wall ?? getDefaultWallThickness(options.passage ?? minPitch, geometry);
    const arrowLength = getArrowMargin(frame) / minPitch;
    const arrowCorners = this.entrances.flatMap((entrance) =>
      [-1, 1].map((sign) => getPointOutsideEntrance(entrance, arrowLength, sign * ARROW_HALF_WIDTH * arrowLength)),
    );
    // Returns how far the walls or arrows extend beyond the maze's bounds along `axis` (0 is x, 1 is y), in points.
    const getOverhang = (axis: number, length: number): number =>
      Math.max(
        this.wall / 2,
        ...arrowCorners.map((corner) => minPitch * (Math.abs(corner[axis] - center[axis]) - length / 2)),
      );
    const maxPitch = getFittingPitch(
      insetBox(frame, getOverhang(0, bounds.width), getOverhang(1, bounds.height)),
      bounds,
    );
    const scale = options.passage
      ? Math.min(maxPitch, getPitchForPassage(geometry, options.passage, this.wall))
      : maxPitch;
    const [x, y] = getBoxCenter(frame);
    this.placement = options.placement ?? { x: x - scale * center[0], y: y - scale * center[1], scale };
  }

  /** The maze's outer walls, for collision tests. They are traced on first access. */
  get outerWalls(): OuterWallCollider {
    this.cachedOuterWalls ??= new OuterWallCollider(this.input, this.wall / this.placement.scale);
    return this.cachedOuterWalls;
  }

  /**
   * Returns the length of the arrow at `entrance`, in cell pitches. The arrow is shortened until it touches no wall.
   * Returns 0 if it would be shorter than `MIN_ARROW_LENGTH`.
   */
  private getArrowLength(entrance: Entrance): number {
    const { scale } = this.placement;
    for (let length = getArrowMargin(this.frame); length >= MIN_ARROW_LENGTH; length *= 0.85) {
      const outline = new FlattenedPath();
      traceArrow(outline, entrance, length / scale);
      if (sampleSegments(outline).every((point) => this.outerWalls.isClearOfWalls(point, MIN_WALL_CLEARANCE / scale)))
        return length / scale;
    }
    return 0;
  }

  /**
   * Returns a box for a label beside the arrow at `entrance`, inside the frame and outside the maze, or undefined if
   * none fits.
   */
  findLabelBox(entrance: Entrance, width: number, height: number): Box | undefined {
    const { frame, placement } = this;
    const arrowLength = this.getArrowLength(entrance);
    if (arrowLength === 0) return undefined;
    const [x, y] = getPointOutsideEntrance(entrance, 0.62 * arrowLength).map(
      (coordinate, axis) => [placement.x, placement.y][axis] + placement.scale * coordinate,
    );
    const spacing = 0.5 * arrowLength * placement.scale;
    const verticalStep = Math.sign(entrance.outward[1]) * height;
    const boxes = [0, 0.5, 1].flatMap((stepCount) =>
      [x + spacing, x - spacing - width].map((left) => ({
        x: left,
        y: y - height / 2 + stepCount * verticalStep,
        width,
        height,
      })),
    );
    const isOnMaze = (x: number, y: number): boolean =>
      this.outerWalls.isOnMaze([(x - placement.x) / placement.scale, (y - placement.y) / placement.scale]);
    return boxes.find((box) => {
      if (box.x < frame.x || box.x + width > frame.x + frame.width) return false;
      if (box.y < frame.y || box.y + height > frame.y + frame.height) return false;
      for (let sampleX = box.x - 3; sampleX <= box.x + width + 3; sampleX++) {
        for (const sampleY of [box.y - 3, box.y + height + 3]) {
          if (isOnMaze(sampleX, sampleY)) return false;
        }
      }
      return true;
    });
  }

  /** Returns the layers of the answer if `showsSolution` is true, and of the puzzle otherwise. */
  createLayers(showsSolution: boolean): Layer[] {
    const { keyLegend } = this.options;
    const legendLayers = keyLegend ? createKeyLegendLayers(this.input, keyLegend, this.placement) : [];
    return [...this.createMazeLayers(showsSolution), ...legendLayers];
  }

  private createMazeLayers(showsSolution: boolean): Layer[] {
    const { input, wall } = this;
    const { marks, renderOptions } = input;
    const { scale } = this.placement;
    const floorWidth = scale - wall;
    const [routeWidth, markerWidth] = [this.options.routeWidth ?? 1.7 + floorWidth / 7, 12 + floorWidth / 4];
    const [largeRouteWidth, largeMarkerWidth] = this.options.isLargePrint
      ? [
          Math.min(0.6 * floorWidth, 0.8 * getPassageForPitch(getPrintGeometry(input), scale, wall), 2 * routeWidth),
          Math.min(floorWidth, 2 * markerWidth),
        ]
      : [0, 0];
    const strokeSizes: StrokeSizes = {
      wall: wall / scale,
      route: Math.max(largeRouteWidth, Math.min(0.45 * floorWidth, routeWidth)) / scale,
      marker: Math.max(largeMarkerWidth, Math.min(0.9 * floorWidth, markerWidth)) / scale,
      traceEntranceArrow: (path, endpoint) => {
        const entrance = this.entrances.find(({ name }) => name === endpoint);
        const arrowLength = entrance && this.getArrowLength(entrance);
        if (arrowLength) traceArrow(path, entrance, arrowLength);
      },
    };
    if (showsSolution || !marks.solution) return this.enforceMinFontSize(composeLayers(input, strokeSizes));
    // Also disable the heat map, which would reveal the solution.
    const puzzleOverrides = {
      marks: { start: marks.start, finish: marks.finish },
      renderOptions: { ...renderOptions, heat: false },
    };
    return this.enforceMinFontSize(composeLayers({ ...input, ...puzzleOverrides }, strokeSizes));
  }

  /**
   * Returns `layers` with every text at least `MIN_FONT_SIZE`, so that a single letter in a narrow cell is printable.
   * Omits the question list, which a sheet lays out with its own font.
   */
  private enforceMinFontSize(layers: Layer[]): Layer[] {
    const minFontSize = MIN_FONT_SIZE / this.placement.scale;
    return layers
      .filter(({ name }) => name !== 'question-list')
      .map((layer) =>
        layer.texts
          ? { ...layer, texts: layer.texts.map((text) => ({ ...text, size: Math.max(minFontSize, text.size) })) }
          : layer,
      );
  }

  draw(canvas: PdfCanvas, showsSolution: boolean): DrawingSteps {
    return canvas.drawLayers(this.createLayers(showsSolution), this.placement);
  }
}
