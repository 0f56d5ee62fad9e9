import { type GridName, type Point, type Position, pictureSettings } from 'mazewright';
import { formats } from 'mazewright/formats';
import { buildPathPolylines } from 'mazewright/internal';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { GridContext } from '../../canvas/grid-context';
import { Marker } from '../../canvas/marker';
import { focusMazeCanvas, MazeCanvas, useViewport } from '../../canvas/maze-canvas';
import { hasCell } from '../../canvas/scene';
import { ViewHeading } from '../../features/menu/menu';
import { catalog, commonMessages, interpolateMessage } from '../../i18n/language';
import { palette } from '../../shell/color-scheme';
import { Switch, ViewLayout } from '../../shell/components';
import { useAsyncResult, useLastDefined } from '../../shell/hooks';
import { formatCommandLine } from '../../store/cli-command';
import { resolveFormat } from '../../store/format-support';
import { type AppOptions, pickSchemaValues } from '../../store/options';
import { draftOptions } from '../../store/store';
import { DownloadForm } from '../export/download-form';
import { filterOptionsForFormat, toSafeFileNamePart } from '../export/file-export';
import { CopyableSnippet } from '../export/snippet';
import { type EndpointEditingProps, EndpointMarker } from '../generator/endpoint-marker';
import { AssumptionsPanel, DirectionWarning } from './assumptions';
import { createBaseScene } from './base-scene';
import { EditFileButton } from './edit-file-button';
import { EndpointPrompt, withEndpoint } from './endpoint-fields';
import { DropZonePlaceholder, MazeFileInput } from './file-input';
import {
  animateOpenedFile,
  formatShellPath,
  type OpenedFile,
  openedFile,
  rejectedImage,
  userEndpoints,
} from './opened-file';
import { RejectedImageView } from './rejected-image';
import { DEFECT_KINDS, DefectIcon, LOOP_COLOR, MazeReport } from './report';
import './solve.css';
import { ImageSolutionView } from './image-solution';
import type { GridAnalysis } from './worker';

/** The minimum cell size, in CSS pixels, after zooming to a defect. */
const ZOOMED_CELL_PIXELS = 40;

/** Displays the solution on a maze that is redrawn from the file's cells. */
function GridSolutionView(props: OpenedFile & { gridAnalysis: GridAnalysis; viewSwitch?: JSX.Element }): JSX.Element {
  const { file, options: readOptions, gridAnalysis, worker, viewSwitch } = props;
  const messages = catalog.value.solve;
  const { maze, statistics, loop } = gridAnalysis;
  const viewport = useViewport();
  const requestedEndpoints = userEndpoints.value;
  const [isSolutionVisible, setSolutionVisible] = useState(true);
  // `currentRoute` is undefined while it is being computed, and null while the endpoints are missing.
  const currentRoute = useAsyncResult(
    () => worker.call((api) => api.findRoute(requestedEndpoints)),
    [requestedEndpoints],
  );
  const route = useLastDefined(currentRoute);

  const { wall } = palette.value;
  const baseScene = useMemo(() => createBaseScene(gridAnalysis, wall), [wall]);
  const pendingStart = currentRoute === null ? (requestedEndpoints[0] as number | undefined) : undefined;
  const scene = useMemo(() => {
    const { start = pendingStart, finish, gaps, route: routeOverlay } = route?.annotations ?? {};
    return { ...baseScene, start, finish, gaps, route: isSolutionVisible ? routeOverlay : undefined };
  }, [baseScene, route, pendingStart, isSolutionVisible]);
  const getCellCenter = (position: Position): Point => scene.grid.center(scene.grid.cellAt(...position));
  const zoomToPosition = (position: Position): void => {
    viewport.zoom(Math.max(1, ZOOMED_CELL_PIXELS / viewport.camera.peek().scale));
    viewport.panIntoView(getCellCenter(position));
    focusMazeCanvas();
  };
  const onEndpointsChange = (...cells: number[]): void => {
    userEndpoints.value = cells;
  };
  const endpointCells = [scene.start, scene.finish].filter((cell) => cell !== undefined);
  const [isOutsideMaze, setOutsideMaze] = useState(false);
  const moveEndpoint = (index: number, cell: number): void => {
    const isValid = hasCell({ ...scene, maze }, cell);
    setOutsideMaze(!isValid);
    if (isValid) userEndpoints.value = withEndpoint(endpointCells, index, cell);
  };
  const onTap = (point: Point): void => moveEndpoint(endpointCells.length, scene.grid.cellAtPoint(...point));
  const prompt = pendingStart === undefined ? messages.tapStartCell : messages.tapFinish;
  const drawLoop = (gridContext: GridContext): void => {
    for (const line of buildPathPolylines(scene.grid, loop ?? [])) gridContext.drawPolyline(line, LOOP_COLOR, 0.12);
  };
  const markerProps: EndpointEditingProps = { scene: { ...scene, maze }, viewport, onEndpointsChange };
  const canvas = (
    <MazeCanvas
      scene={scene}
      viewport={viewport}
      label={interpolateMessage(messages.caption, { name: file.name })}
      drawOverlay={loop && drawLoop}
      gestureHandlers={currentRoute === null ? { onTap } : undefined}
    >
      {DEFECT_KINDS.map(
        (defect) =>
          statistics[defect] && (
            <Marker key={defect} kind="defect" viewport={viewport} point={getCellCenter(statistics[defect])}>
              <DefectIcon defect={defect} />
            </Marker>
          ),
      )}
      <EndpointMarker endpointName="start" {...markerProps} />
      <EndpointMarker endpointName="finish" {...markerProps} />
    </MazeCanvas>
  );

  const format = resolveFormat(maze.grid.type as GridName, draftOptions.value);
  const { extensions, showsSolution } = formats[format];
  const solution = isSolutionVisible && Boolean(route?.marks.solution);
  const exportOptions: AppOptions = {
    ...draftOptions.value,
    heat: undefined,
    solution,
    solver: draftOptions.value.solver ?? 'bfs',
  };
  const isSolved = solution && showsSolution;
  const outputFileName = `${toSafeFileNamePart(file.name.replace(/\.\w+$/, '')) ?? 'maze'}-${isSolved ? 'solution' : 'puzzle'}.${extensions[0]}`;
  // The `solve` command takes positions in the file's coordinates, and `convert` takes cell positions. Only `convert`
  // can redraw the maze of an image as a PNG.
  const usesSolveCommand = isSolved && !(props.analysis.image && format === 'png');
  const [start, finish] = usesSolveCommand
    ? [route?.inFile.start, route?.inFile.finish]
    : [route?.marks.start, route?.marks.finish].map((cell) => (cell === undefined ? cell : scene.grid.position(cell)));
  const cliOptions = {
    ...readOptions,
    ...((requestedEndpoints.length > 0 || !usesSolveCommand) && { start, finish }),
    solution: isSolved && !usesSolveCommand,
    hideSolution: !isSolved,
    ...pickSchemaValues(filterOptionsForFormat(format, exportOptions), pictureSettings),
    format,
  };
  const toolbar = (
    <div class="switches">
      <Switch label={commonMessages.value.solution} checked={isSolutionVisible} onChange={setSolutionVisible} />
      <button type="button" onClick={animateOpenedFile}>
        {messages.animateSolver}
      </button>
      <EditFileButton />
      {viewSwitch}
    </div>
  );
  return (
    <ViewLayout canvas={canvas} toolbar={toolbar} progressLabel={currentRoute === undefined && messages.reading}>
      {(currentRoute === null || isOutsideMaze) && (
        <EndpointPrompt text={isOutsideMaze ? messages.tapOutsidePassage : prompt} isRequired />
      )}
      <DirectionWarning route={route} />
      <MazeReport gridAnalysis={gridAnalysis} route={route} onShowDefect={zoomToPosition} />
      <AssumptionsPanel
        {...props}
        route={route ?? currentRoute}
        endpoints={endpointCells.map((cell) => scene.grid.position(cell))}
        onMoveEndpoint={(index, position) => moveEndpoint(index, scene.grid.cellAt(...position))}
      />
      <MazeFileInput fileName={file.name} />
      <DownloadForm
        grid={maze.grid.type as GridName}
        exportInput={currentRoute === undefined ? undefined : { maze, ...currentRoute?.marks }}
        appOptions={exportOptions}
        fileName={outputFileName}
      />
      <CopyableSnippet
        title={catalog.value.export.commandTitle}
        text={formatCommandLine(
          `${usesSolveCommand ? 'solve' : 'convert'} ${formatShellPath(file)}`,
          cliOptions,
          outputFileName,
        )}
      />
    </ViewLayout>
  );
}

/**
 * Shows the original image if the file is an image. Shows the redrawn maze for any other file, or if the user switches
 * to it.
 */
function OpenedFileView(props: OpenedFile): JSX.Element {
  const { gridAnalysis, image } = props.analysis;
  const [showsOriginalImage, setShowsOriginalImage] = useState(true);
  const viewSwitch = gridAnalysis && image && (
    <Switch label={catalog.value.solve.originalImage} checked={showsOriginalImage} onChange={setShowsOriginalImage} />
  );
  if (gridAnalysis && !(image && showsOriginalImage))
    return <GridSolutionView {...props} gridAnalysis={gridAnalysis} viewSwitch={viewSwitch} />;
  return <ImageSolutionView {...props} viewSwitch={viewSwitch} />;
}

export default function SolveView(): JSX.Element {
  const messages = catalog.value.solve;
  if (rejectedImage.value) return <RejectedImageView key={rejectedImage.value.file} {...rejectedImage.value} />;
  if (openedFile.value) return <OpenedFileView key={openedFile.value} {...openedFile.value} />;
  return (
    <ViewLayout canvas={<DropZonePlaceholder />}>
      <ViewHeading view="solve" hint={messages.privacyNote} />
      <MazeFileInput />
    </ViewLayout>
  );
}
