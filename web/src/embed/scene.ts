// A maze and its drawing as plain data, which a worker can post. Lengths are in cell pitches.

import { type Maze, type Point, SettingError } from 'mazewright';
import {
  ByteSink,
  decodeUtf8Chunks,
  type GenerationRecording,
  type Layer,
  type Layout,
  type RenderInput,
  SvgPath,
} from 'mazewright/internal';
import type { OptionTexts } from './attributes';

export interface SceneRequest {
  readonly options: OptionTexts;
  /** Whether to record the generation, for `mode="animate"`. */
  readonly isRecorded: boolean;
  /** A maze to draw instead of a generated one. */
  readonly maze?: Maze;
}

/** An SVG `<path>`, or a `<text>` if it has `text`. */
export interface Shape {
  readonly layerName: string;
  readonly color: string;
  readonly pen?: Layer['pen'];
  readonly pathData?: string;
  readonly text?: { readonly text: string; readonly center: Point; readonly size: number; readonly direction?: string };
}

export interface Scene {
  /** The maze, with its marks. */
  readonly maze: Maze;
  readonly layout: Layout;
  readonly renderOptions: RenderInput['renderOptions'];
  readonly shapes: Iterable<Shape>;
  readonly recording?: GenerationRecording;
  /** Whether the maze has endpoints even if no option requests them, as a puzzle or a maze with keys does. */
  readonly hasImpliedEndpoints?: boolean;
}

/** The cell limit of a still image. At 500x500, a cell is under two pixels wide in a column of text. */
const MAX_CELLS = 250_000;
/** The cell limit of an animation, which redraws every cell in each frame. */
const MAX_RECORDED_CELLS = 2500;

export const getCellLimit = (isRecorded: boolean): number => (isRecorded ? MAX_RECORDED_CELLS : MAX_CELLS);

export function assertCellCount(cellCount: number, isRecorded: boolean): void {
  const limit = getCellLimit(isRecorded);
  if (cellCount <= limit) return;
  const reason = `must be at most ${limit} cells${isRecorded ? ' with mode="animate"' : ''}, got ${cellCount}`;
  throw new SettingError('too-many-cells', 'size', reason);
}

/** @throws SettingError if `recording` is undefined, which means that the run had too many events. */
export function requireRecording(recording: GenerationRecording | undefined): GenerationRecording {
  if (recording) return recording;
  throw new SettingError('too-long', 'size', 'gives too many steps for mode="animate"; use a smaller size');
}

/** Converts `layers` to shapes, bottom to top. Each path is traced only when it is requested. */
export function* iterateShapes(layers: readonly Layer[]): Generator<Shape> {
  const sink = new ByteSink();
  const path = new SvgPath(sink, { inset: 0, pitch: 1 }, Number.POSITIVE_INFINITY);
  for (const layer of layers) {
    const { name: layerName, pen } = layer;
    if (layer.texts) for (const text of layer.texts) yield { layerName, color: layer.color, text };
    for (const { color, trace } of layer.parts) {
      trace(path);
      yield { layerName, color, pen, pathData: decodeUtf8Chunks([sink.takeChunk()]) };
    }
  }
}
