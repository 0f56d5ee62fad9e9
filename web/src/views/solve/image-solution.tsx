// Displays the solution on the user's original image. The endpoints are set by two taps, by dragging or by typing.

import type { Point, Position } from 'mazewright';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { catalog, commonMessages, interpolateMessage } from '../../i18n/language';
import { Switch, ViewLayout } from '../../shell/components';
import { useAsyncResult } from '../../shell/hooks';
import { formatCommandLine } from '../../store/cli-command';
import { addDisplayedError, displayedErrors, runAndReportErrors } from '../../store/displayed-errors';
import { serializeError } from '../../store/serialized-error';
import { saveFile, toSafeFileNamePart } from '../export/file-export';
import { CopyableSnippet } from '../export/snippet';
import { AssumptionsPanel, DirectionWarning } from './assumptions';
import { EditFileButton } from './edit-file-button';
import { EndpointPrompt, withEndpoint } from './endpoint-fields';
import { MazeFileInput } from './file-input';
import { findPixel, ImageCanvas } from './image-canvas';
import { formatShellPath, type OpenedFile, openFile, userEndpoints } from './opened-file';
import { MazeReport } from './report';

export function ImageSolutionView(props: OpenedFile & { viewSwitch?: JSX.Element }): JSX.Element {
  const { file, options, analysis, worker, viewSwitch } = props;
  const messages = catalog.value.solve;
  const image = analysis.image as NonNullable<typeof analysis.image>;
  const requestedEndpoints = userEndpoints.value;
  // Returns null after reporting `error`, so that the view prompts for other endpoints, which may have a route.
  const reportRouteError = (error: unknown): null => {
    addDisplayedError(serializeError(error));
    return null;
  };
  const route = useAsyncResult(
    () => worker.call((api) => api.findRoute(requestedEndpoints)).catch(reportRouteError),
    [requestedEndpoints],
  );
  const [isSolutionVisible, setSolutionVisible] = useState(true);
  const [isOutsideMaze, setOutsideMaze] = useState(false);

  const endpointPoints = route
    ? [route.inFile.start, route.inFile.finish].map(([x, y]): Point => [x, y])
    : (requestedEndpoints as Point[]).filter(Array.isArray);
  const setEndpoints = async (endpoints: readonly Point[]): Promise<void> => {
    const [start, finish] = endpoints;
    // If the maze was detected by a pixel search between two endpoints, it is valid only for those endpoints, so read
    // the file again.
    const isPixelSearch = options.start && !analysis.gridAnalysis;
    if (finish && (isPixelSearch || !(await worker.call((api) => api.hasRoute(endpoints))))) {
      const error = await openFile(file, { ...options, start, finish });
      // Clear an invalid start, or every further tap would be paired with it.
      if (error?.details.setting === 'start' && userEndpoints.peek().length === 1) userEndpoints.value = [];
      return;
    }
    displayedErrors.value = [];
    userEndpoints.value = endpoints;
  };
  /**
   * Snaps `point` to a nearby floor pixel, if there is one, and sets the endpoints that `getEndpoints` returns for that
   * pixel.
   */
  const placeEndpoint = (point: Point, getEndpoints: (pixel: Point) => Point[]): Promise<unknown> =>
    runAndReportErrors(async () => {
      const pixel = (await worker.call((api) => api.findNearestFloorPixel(point))) ?? findPixel(image, point);
      setOutsideMaze(!pixel);
      if (pixel) await setEndpoints(getEndpoints(pixel));
    });
  const onTap = (point: Point): void => {
    placeEndpoint(point, (pixel) =>
      userEndpoints.peek().length === 1 ? [userEndpoints.peek()[0] as Point, pixel] : [pixel],
    );
  };
  const moveEndpoint = (index: number, [x, y]: Position): Promise<unknown> =>
    placeEndpoint([x, y], (pixel) => withEndpoint(endpointPoints, index, pixel));

  const canvas = (
    <ImageCanvas
      image={image}
      gridAnalysis={analysis.gridAnalysis}
      label={interpolateMessage(messages.caption, { name: file.name })}
      routeLine={isSolutionVisible ? route?.line : undefined}
      endpoints={endpointPoints}
      unexplained={route ? undefined : analysis.unexplained}
      onTap={onTap}
      onMoveEndpoint={moveEndpoint}
    />
  );
  const toolbar = (
    <div class="switches">
      <Switch label={commonMessages.value.solution} checked={isSolutionVisible} onChange={setSolutionVisible} />
      {analysis.gridAnalysis && <EditFileButton />}
      {route && viewSwitch}
    </div>
  );
  const outputFileName = `${toSafeFileNamePart(file.name.replace(/\.\w+$/, '')) ?? 'maze'}-solution.png`;
  const isSolved = Boolean(route?.line?.length);
  const downloadSolution = async (): Promise<void> =>
    saveFile(
      new File([await worker.call((api) => api.renderSolutionImage(requestedEndpoints))], outputFileName, {
        type: 'image/png',
      }),
    );
  const startPrompt = route === null && !image.occlusions?.length ? messages.tapStart : messages.tapAgain;
  const prompt = requestedEndpoints.length === 1 ? messages.tapFinish : startPrompt;
  return (
    <ViewLayout canvas={canvas} toolbar={toolbar} progressLabel={route === undefined && messages.reading}>
      <EndpointPrompt
        text={isOutsideMaze ? messages.tapOutsidePassage : prompt}
        isRequired={route === null || isOutsideMaze}
      />
      <DirectionWarning route={route} />
      {analysis.gridAnalysis ? (
        <MazeReport gridAnalysis={analysis.gridAnalysis} route={route} />
      ) : (
        <div class="stack report" role="status">
          {route && (isSolved ? <h2>{messages.solved}</h2> : <p class="warning-text">{messages.noRoute}</p>)}
          <p class="hint">{messages.noGrid}</p>
        </div>
      )}
      <AssumptionsPanel {...props} route={route} endpoints={endpointPoints} onMoveEndpoint={moveEndpoint} />
      <button type="button" class="primary" disabled={!isSolved} onClick={() => runAndReportErrors(downloadSolution)}>
        {messages.downloadSolvedImage}
      </button>
      <MazeFileInput fileName={file.name} />
      {isSolved && (
        <CopyableSnippet
          title={catalog.value.export.commandTitle}
          text={formatCommandLine(
            `solve ${formatShellPath(file)}`,
            {
              walls: options.walls,
              ...(requestedEndpoints.length > 0 && { start: endpointPoints[0], finish: endpointPoints[1] }),
            },
            outputFileName,
          )}
        />
      )}
    </ViewLayout>
  );
}
