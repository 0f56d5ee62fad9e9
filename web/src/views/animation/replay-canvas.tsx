import type { Timeline } from 'mazewright/internal';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GridContext } from '../../canvas/grid-context';
import { MazeCanvas, useViewport } from '../../canvas/maze-canvas';
import { type MazeScene, showsArtwork } from '../../canvas/scene';
import { palette } from '../../shell/color-scheme';
import { createRouteOverlay } from '../../store/maze/overlays';
import { type EndpointEditingProps, EndpointMarker } from '../generator/endpoint-marker';
import { drawReplayOverlay } from './draw-overlay';
import { createPhotoShader } from './photo-shading';
import { createReplayColors } from './replay-colors';

interface ReplayCanvasProps {
  readonly replay: Timeline;
  /** The current position of `replay`. The frame is recomputed when it changes. */
  readonly position: number;
  /** The parts of the scene that are the same in every frame: the maze and, for a search, its endpoints. */
  readonly baseScene: MazeScene;
  readonly label: string;
  readonly onEndpointsChange?: EndpointEditingProps['onEndpointsChange'];
}

/** Draws the current frame of `replay`. If `onEndpointsChange` is set, adds draggable start and finish markers. */
export function ReplayCanvas({
  replay,
  position,
  baseScene,
  label,
  onEndpointsChange,
}: ReplayCanvasProps): JSX.Element {
  const viewport = useViewport();
  const replayColors = useMemo(() => createReplayColors(palette.value), [palette.value]);
  const { scene, overlays } = useMemo(() => {
    const { cells, floorColors, overlays, route } = replay.getFrame();
    const colors = Uint32Array.from(floorColors, (colorKey, cell) =>
      colorKey === undefined ? (baseScene.colors?.[cell] ?? 0) : replayColors.getColor(colorKey),
    );
    const scene: MazeScene = {
      ...baseScene,
      maze: { ...baseScene.maze, cells },
      colors: floorColors.length > 0 ? colors : undefined,
      isAnimated: floorColors.length > 0 || !replay.isOver,
      route: route?.length ? createRouteOverlay(baseScene.maze, route) : undefined,
    };
    return { scene, overlays };
  }, [replay, position, baseScene, replayColors]);
  const shadePhoto = useMemo(() => createPhotoShader(baseScene), [baseScene.grid]);
  const drawOverlays = (gridContext: GridContext): void => {
    if (!showsArtwork(scene)) shadePhoto?.(gridContext);
    for (const overlay of overlays) drawReplayOverlay(gridContext, replayColors, overlay);
  };
  return (
    <MazeCanvas scene={scene} viewport={viewport} label={label} drawOverlay={drawOverlays}>
      {onEndpointsChange && (
        <EndpointMarker endpointName="start" scene={scene} viewport={viewport} onEndpointsChange={onEndpointsChange} />
      )}
      {onEndpointsChange && (
        <EndpointMarker endpointName="finish" scene={scene} viewport={viewport} onEndpointsChange={onEndpointsChange} />
      )}
    </MazeCanvas>
  );
}
