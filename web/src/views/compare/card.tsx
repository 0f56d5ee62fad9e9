import { type AlgorithmName, gridOf, type Maze } from 'mazewright';
import { isDesignedAlgorithm } from 'mazewright/internal';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { IncrementalRenderer } from '../../canvas/incremental-renderer';
import { isOnPaper } from '../../canvas/scene';
import { loadArtworkComposer } from '../../canvas/vector-renderer';
import { MetricBar } from '../../features/statistics/metric-bar';
import { formatMetric, type MetricName, metricGetters } from '../../features/statistics/metrics';
import type { MazeSample } from '../../features/statistics/worker';
import { catalog, commonMessages } from '../../i18n/language';
import { ARTWORK_PALETTE, palette } from '../../shell/color-scheme';
import { useAsyncResult } from '../../shell/hooks';
import { getEffectiveMazeSize } from '../../store/maze/generate-options';
import { type AppOptions, MASK_RESET_CHANGES } from '../../store/options';
import { committedOptions, setOptions } from '../../store/store';
import { createAlgorithmChanges } from '../generator/algorithm-field';

export const COMPARED_METRICS: readonly MetricName[] = [
  'deadEnds',
  'steps',
  'decisions',
  'wasted',
  'traps',
  'difficulty',
];

const THUMBNAIL_WIDTH = 480;
const THUMBNAIL_MARGIN = 4;

function Thumbnail({ maze }: { maze: Maze }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const grid = gridOf(maze);
  const scale = (THUMBNAIL_WIDTH - 2 * THUMBNAIL_MARGIN) / Math.max(...grid.extent);
  const height = Math.ceil(scale * grid.extent[1]) + 2 * THUMBNAIL_MARGIN;
  const scene = { maze, grid };
  const hasArtwork = isOnPaper(scene);
  const scenePalette = hasArtwork ? ARTWORK_PALETTE : palette.value;
  const isReady = useAsyncResult(() => (hasArtwork ? loadArtworkComposer() : undefined), [hasArtwork]) || !hasArtwork;
  useEffect(() => {
    if (!isReady) return;
    const renderer = new IncrementalRenderer(canvas.current as HTMLCanvasElement);
    const camera = { scale, left: (THUMBNAIL_WIDTH - scale * grid.extent[0]) / 2, top: THUMBNAIL_MARGIN };
    for (renderer.invalidate(); !renderer.isDone; ) renderer.renderNextStrip(scene, camera, scenePalette);
  }, [maze, scenePalette, isReady]);
  return <canvas ref={canvas} data-paper={hasArtwork || undefined} width={THUMBNAIL_WIDTH} height={height} />;
}

/**
 * Returns the option changes that generate the card's maze with `algorithm`. Clears the difficulty and length limits,
 * which would obscure the algorithm's own characteristics. Also clears a `reveal` shape unless `algorithm` is a puzzle
 * algorithm, since no other supports it.
 */
export function getAlgorithmChanges(algorithm: AlgorithmName): AppOptions {
  const options = committedOptions.peek();
  const maskResetChanges = options.reveal &&
    !isDesignedAlgorithm(algorithm) && { ...MASK_RESET_CHANGES, size: getEffectiveMazeSize(options) };
  return {
    ...createAlgorithmChanges(algorithm),
    ...maskResetChanges,
    difficulty: undefined,
    minLength: undefined,
    maxLength: undefined,
  };
}

interface AlgorithmCardProps {
  readonly algorithm: AlgorithmName;
  readonly sample: MazeSample | undefined;
  /** The samples of all algorithms. Each bar is scaled to the maximum of its metric among them. */
  readonly allSamples: readonly MazeSample[];
}

export function AlgorithmCard({ algorithm, sample, allSamples }: AlgorithmCardProps): JSX.Element {
  const selectAlgorithm = (): unknown => setOptions({ ...getAlgorithmChanges(algorithm), view: undefined });
  return (
    <li>
      <button type="button" onClick={selectAlgorithm}>
        {sample && <Thumbnail maze={sample.maze} />}
        {commonMessages.value.algorithms[algorithm][0]}
      </button>
      {sample && (
        <dl>
          {COMPARED_METRICS.map((name) => {
            const value = metricGetters[name](sample.statistics);
            if (value === undefined) return null;
            const fractionOfMax =
              value && value / Math.max(...allSamples.map((other) => metricGetters[name](other.statistics) ?? 0));
            return (
              <MetricBar
                key={name}
                label={catalog.value.statistics[name]}
                text={formatMetric(name, value)}
                fraction={fractionOfMax}
              />
            );
          })}
        </dl>
      )}
    </li>
  );
}
