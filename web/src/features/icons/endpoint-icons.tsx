import type { Point } from 'mazewright';
import { computeOverhang, endpointNames, placeIcons } from 'mazewright/internal';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { getMarkerStyle } from '../../canvas/marker';
import type { MazeScene } from '../../canvas/scene';
import type { Viewport } from '../../canvas/viewport';
import { displayedMaze } from '../../store/maze/displayed-maze';
import { committedOptions } from '../../store/store';
import { IconGraphic } from './icon-graphic';
import { getIconNames, iconsByName } from './icon-store';

export interface EndpointIconsProps {
  readonly scene: MazeScene;
  readonly viewport: Viewport;
  /** The player's position in grid coordinates. If set, the start icon is drawn there. */
  readonly playerPosition?: Point;
}

/**
 * Renders the endpoint icons at the same positions as in exported files. An icon inside a cell covers that cell's
 * marker.
 */
export default function EndpointIcons({ scene, viewport, playerPosition }: EndpointIconsProps): JSX.Element {
  // A maze that is still being animated has no endpoints, so use those of the finished maze.
  const finishedScene = displayedMaze.value;
  const endpointScene =
    scene.start === undefined && finishedScene && committedOptions.value.view === 'watch' ? finishedScene : scene;
  const { maze, grid, start, finish } = endpointScene;
  const placements = useMemo(
    () => placeIcons({ maze, grid, marks: { start, finish } }),
    [grid, maze.mask, start, finish],
  );
  const overhang = computeOverhang(grid, [placements.start, placements.finish]);
  useLayoutEffect(() => {
    viewport.setOverhang(overhang);
    return () => viewport.setOverhang(0);
  }, [overhang]);
  const names = getIconNames(committedOptions.value);
  return (
    <div class="endpoint-icons">
      {endpointNames.map((endpoint, index) => {
        const [icon, cell] = [iconsByName.value.get(names[index]), endpointScene[endpoint]];
        if (!icon || cell === undefined) return undefined;
        const movingPosition = endpoint === 'start' ? playerPosition : undefined;
        const disc = movingPosition ? undefined : placements[endpoint];
        const style = getMarkerStyle(viewport, movingPosition ?? disc?.center ?? grid.center(cell));
        const sizeStyle = disc && { '--marker-size': `${2 * disc.radius * viewport.camera.value.scale}px` };
        return (
          <span
            key={endpoint}
            data-endpoint={endpoint}
            class={disc ? undefined : 'in-cell'}
            style={{ ...style, ...sizeStyle }}
          >
            <IconGraphic icon={icon} blackAndWhite={Boolean(committedOptions.value.blackAndWhite)} />
          </span>
        );
      })}
    </div>
  );
}
