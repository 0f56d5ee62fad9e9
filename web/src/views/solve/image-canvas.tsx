// Displays the user's image with its route, endpoints and defects, and converts pointer input to image pixels.

import { type Point, type Position, pictureSettings } from 'mazewright';
import type { EndpointEvidence } from 'mazewright/formats';
import { endpointNames } from 'mazewright/internal';
import type { JSX, TargetedPointerEvent } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { toCssColor } from '../../canvas/color';
import { MAX_TAP_DISTANCE } from '../../canvas/gestures';
import { toImageData } from '../../features/files/decode-image';
import { DEFECT_KINDS, DefectIcon, LOOP_COLOR } from './report';
import type { DisplayedImage, GridAnalysis } from './worker';

/**
 * The minimum endpoint radius as a fraction of the image's longer side, so that endpoints stay visible if the passages
 * are narrow.
 */
const MIN_ENDPOINT_RADIUS = 1 / 90;

interface ImageCanvasProps {
  readonly image: DisplayedImage;
  readonly gridAnalysis?: GridAnalysis;
  readonly label: string;
  readonly routeLine?: readonly Point[];
  /** The endpoints that are set: none, the start, or the start and the finish. */
  readonly endpoints: readonly Point[];
  /** The positions of possible endpoints that the reader could not interpret. Each is marked with a ring. */
  readonly unexplained?: readonly EndpointEvidence[];
  readonly onTap: (point: Point) => void;
  /** The endpoint is drawn at `point` until the returned promise settles. */
  readonly onMoveEndpoint: (index: number, point: Point) => Promise<unknown>;
}

interface PointerGesture {
  readonly downEvent: PointerEvent;
  /** The index of the dragged endpoint, or undefined if the gesture did not start on a drag handle. */
  readonly endpointIndex?: number;
  isDrag: boolean;
}

/** Returns the pixel that contains `point`, or undefined if `point` is outside the image. */
export function findPixel({ pixels }: DisplayedImage, point: Point): Point | undefined {
  const [x, y] = point.map(Math.floor);
  return x >= 0 && y >= 0 && x < pixels.width && y < pixels.height ? [x, y] : undefined;
}

const getDistance = (from: Point, to: Point): number => Math.hypot(to[0] - from[0], to[1] - from[1]);

export function ImageCanvas(props: ImageCanvasProps): JSX.Element {
  const { image, gridAnalysis, label, routeLine, endpoints, unexplained, onTap, onMoveEndpoint } = props;
  const { pixels, passage: passageWidth, backdropColor } = image;
  const { width, height } = pixels;
  const canvas = useRef<HTMLCanvasElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const gesture = useRef<PointerGesture>(null);
  const [draggedEndpoints, setDraggedEndpoints] = useState<readonly Point[] | undefined>(undefined);
  useEffect(() => {
    const context = canvas.current?.getContext('2d') as CanvasRenderingContext2D;
    context.putImageData(toImageData(pixels), 0, 0);
    // A CSS background would also fill the canvas element's letterbox.
    context.globalCompositeOperation = 'destination-over';
    context.fillStyle = backdropColor;
    context.fillRect(0, 0, width, height);
  }, [image]);

  const toImagePoint = ({ clientX, clientY }: MouseEvent): Point => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse());
    return [x + 0.5, y + 0.5];
  };
  /** Returns endpoint `index`, translated by the pointer's movement between the two events. */
  const translateEndpoint = (index: number, downEvent: PointerEvent, event: PointerEvent): Point => {
    const [from, to] = [downEvent, event].map(toImagePoint);
    return [endpoints[index][0] + to[0] - from[0], endpoints[index][1] + to[1] - from[1]];
  };
  const onPointerDown = (event: TargetedPointerEvent<HTMLDivElement>): void => {
    if (event.button !== 0 || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    // The two drag handles may overlap, so select the endpoint nearer to the pointer.
    const distances = endpoints.map((endpoint) => getDistance(endpoint, toImagePoint(event)));
    const isOnHandle = (event.target as Element).matches('.drag-handle');
    const endpointIndex = isOnHandle ? distances.indexOf(Math.min(...distances)) : undefined;
    gesture.current = { downEvent: event, endpointIndex, isDrag: false };
  };
  const onPointerMove = (event: PointerEvent): void => {
    if (gesture.current?.downEvent.pointerId !== event.pointerId) return;
    const { downEvent, endpointIndex } = gesture.current;
    gesture.current.isDrag ||= getDistance([downEvent.x, downEvent.y], [event.x, event.y]) >= MAX_TAP_DISTANCE;
    if (gesture.current.isDrag && endpointIndex !== undefined)
      setDraggedEndpoints(endpoints.with(endpointIndex, translateEndpoint(endpointIndex, downEvent, event)));
  };
  const onPointerEnd = async (event: PointerEvent): Promise<void> => {
    if (gesture.current?.downEvent.pointerId !== event.pointerId) return;
    const { downEvent, endpointIndex, isDrag } = gesture.current;
    gesture.current = null;
    if (event.type === 'pointerup') {
      if (!isDrag) onTap(toImagePoint(event));
      else if (endpointIndex !== undefined) {
        const [x, y] = translateEndpoint(endpointIndex, downEvent, event);
        await onMoveEndpoint(endpointIndex, [x + 0.5, y + 0.5]);
      }
    }
    setDraggedEndpoints(undefined);
  };

  const visibleEndpoints = draggedEndpoints ?? endpoints;
  const radius = Math.max(0.35 * passageWidth, MIN_ENDPOINT_RADIUS * Math.max(width, height));
  /** The displayed size of one image pixel under `object-fit: contain`, as a CSS length. */
  const pixelSize = `min(100cqw / ${width}, 100cqh / ${height})`;
  const getPositionStyle = ([x, y]: Position): Record<string, string> => ({
    left: `calc(50% + ${x + 0.5 - width / 2} * ${pixelSize})`,
    top: `calc(50% + ${y + 0.5 - height / 2} * ${pixelSize})`,
    '--diameter': `calc(${2 * radius} * ${pixelSize})`,
  });
  return (
    <div
      class="canvas-container source-image"
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerEnd}
      onPointerCancel={onPointerEnd}
    >
      <canvas ref={canvas} width={width} height={height} />
      <svg ref={svg} viewBox={`-0.5 -0.5 ${width} ${height}`} role="img" aria-label={label}>
        {gridAnalysis?.loopInFile && (
          <polyline
            class="loop"
            points={gridAnalysis.loopInFile.join(' ')}
            stroke={toCssColor(LOOP_COLOR)}
            stroke-width={Math.max(1, 0.4 * passageWidth)}
          />
        )}
        {routeLine && (
          <polyline
            points={routeLine.join(' ')}
            stroke={pictureSettings.solutionColor.default}
            stroke-width={Math.max(1, passageWidth / 4)}
          />
        )}
        {visibleEndpoints.map(([x, y], index) => (
          <circle
            key={endpointNames[index]}
            cx={x}
            cy={y}
            r={radius}
            fill={pictureSettings[`${endpointNames[index]}Color`].default}
          />
        ))}
      </svg>
      <div class="image-markers">
        {DEFECT_KINDS.map((defect) => {
          const point = gridAnalysis?.statistics.inFile?.[defect];
          return (
            point && (
              <span key={defect} class="marker defect" style={getPositionStyle(point)}>
                <DefectIcon defect={defect} />
              </span>
            )
          );
        })}
        {unexplained?.map(({ kind, position }) => (
          <span key={`${kind} ${position}`} class="evidence-ring" style={getPositionStyle(position)} />
        ))}
        {visibleEndpoints.map((point, index) => (
          <span key={endpointNames[index]} class="drag-handle" style={getPositionStyle(point)} />
        ))}
      </div>
    </div>
  );
}
