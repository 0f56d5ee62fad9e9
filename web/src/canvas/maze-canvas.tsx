import type { Point } from 'mazewright';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { commonMessages } from '../i18n/language';
import { palette } from '../shell/color-scheme';
import { useAsyncResult } from '../shell/hooks';
import { IconButton } from '../shell/icons';
import { canMoveFocus } from '../shell/iframe';
import { committedOptions } from '../store/store';
import { attachGestureListeners, forwardKeyEvents, type GestureHandlers, ZOOM_STEP } from './gestures';
import { GridContext } from './grid-context';
import { IncrementalRenderer } from './incremental-renderer';
import { LockMarkers } from './lock-markers';
import { getMazeRenderOptions, getScenePalette, screenRenderOptions } from './render-options';
import { isOnPaper, type MazeScene } from './scene';
import { Viewport } from './viewport';

interface MazeCanvasProps {
  readonly scene: MazeScene;
  readonly viewport: Viewport;
  readonly label: string;
  /** The label of the button that resets the zoom. Defaults to the "zoom to fit" message. */
  readonly homeLabel?: string;
  readonly gestureHandlers?: GestureHandlers;
  /** The number of locks already opened, whose markers are hidden. */
  readonly openedLockCount?: number;
  /** Draws dynamic content on a second canvas above the maze. */
  readonly drawOverlay?: (context: GridContext) => void;
  /** The player's position in grid coordinates. If set, the start icon is drawn there. */
  readonly playerPosition?: Point;
  readonly children?: ComponentChildren;
}

/** Upper limit of `devicePixelRatio`. Higher ratios cost rendering time for little visible gain. */
export const MAX_PIXEL_RATIO = 2;

export function useViewport(): Viewport {
  return useMemo(() => new Viewport(), []);
}

export function focusMazeCanvas(options?: FocusOptions): void {
  if (canMoveFocus()) document.querySelector<HTMLElement>('.canvas-surface')?.focus(options);
}

const getZoomButtons = (surface: HTMLElement): HTMLElement =>
  surface.parentElement?.querySelector('.zoom-controls') as HTMLElement;

/**
 * Passes the size of `surface` to the viewport. The zoom buttons are either a column that overlaps one side of the
 * surface, or a row below it.
 */
function updateViewportSize(surface: HTMLElement, { viewport, scene }: MazeCanvasProps): void {
  const { offsetLeft, offsetWidth, offsetHeight } = getZoomButtons(surface);
  const buttonInset = Math.min(offsetLeft + offsetWidth, surface.clientWidth - offsetLeft);
  viewport.buttonInset = offsetHeight > offsetWidth ? buttonInset : 0;
  viewport.resize([surface.clientWidth, surface.clientHeight], scene.grid.extent);
}

/**
 * Redraws the two canvases in `surface` when the camera, size, palette or render options change, or `requestRender` is
 * called.
 */
function startRendering(
  surface: HTMLElement,
  getProps: () => MazeCanvasProps,
): { requestRender(): void; stopRendering(): void } {
  const [mazeCanvas, overlayCanvas] = surface.querySelectorAll('canvas');
  const renderer = new IncrementalRenderer(mazeCanvas);
  const { viewport } = getProps();
  let renderedInputs: unknown[] = [];
  let requestId = 0;

  function renderFrame(): void {
    requestId = 0;
    const { scene, drawOverlay } = getProps();
    const pixelRatio = Math.min(MAX_PIXEL_RATIO, devicePixelRatio);
    const [width, height] = viewport.size.map((length) => Math.max(1, Math.round(length * pixelRatio)));
    for (const canvas of [mazeCanvas, overlayCanvas]) {
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    }
    const { scale, left, top } = viewport.camera.peek();
    const camera = {
      scale: scale * pixelRatio,
      left: Math.round(left * pixelRatio),
      top: Math.round(top * pixelRatio),
    };
    const currentInputs = [scene, palette.peek(), screenRenderOptions.peek(), scale, left, top, width, height];
    if (scene !== renderedInputs[0] && scene.redrawTop !== undefined)
      renderer.invalidate(Math.max(0, Math.floor(scene.redrawTop * camera.scale + camera.top)));
    else if (currentInputs.some((value, index) => value !== renderedInputs[index])) renderer.invalidate();
    renderedInputs = currentInputs;
    const renderOptions = { ...getMazeRenderOptions(scene.maze), showsAllWalls: Boolean(getProps().playerPosition) };
    if (!renderer.isDone) renderer.renderNextStrip(scene, camera, getScenePalette(scene), renderOptions);
    overlayCanvas.hidden = !drawOverlay;
    if (drawOverlay) {
      const context = overlayCanvas.getContext('2d') as CanvasRenderingContext2D;
      context.clearRect(0, 0, width, height);
      drawOverlay(new GridContext(context, camera, scene.grid));
    }
    surface.ariaBusy = String(!renderer.isDone);
    if (!renderer.isDone) requestRender();
  }

  function requestRender(): void {
    surface.ariaBusy = 'true';
    requestId ||= requestAnimationFrame(renderFrame);
  }

  const observer = new ResizeObserver(() => updateViewportSize(surface, getProps()));
  observer.observe(surface);
  const unsubscribeCallbacks = [
    viewport.camera.subscribe(requestRender),
    palette.subscribe(requestRender),
    screenRenderOptions.subscribe(requestRender),
  ];
  attachGestureListeners(surface, viewport, () => getProps().gestureHandlers ?? {});
  forwardKeyEvents(surface, getZoomButtons(surface));
  return {
    requestRender,
    stopRendering(): void {
      observer.disconnect();
      cancelAnimationFrame(requestId);
      for (const unsubscribe of unsubscribeCallbacks) unsubscribe();
    },
  };
}

/** A pannable, zoomable view of a maze. It is not mirrored in right-to-left languages. */
export function MazeCanvas(props: MazeCanvasProps): JSX.Element {
  const { scene, viewport, label, children } = props;
  const surface = useRef<HTMLDivElement>(null);
  const latestProps = useRef(props);
  latestProps.current = props;
  const renderLoop = useRef<ReturnType<typeof startRendering>>(null);

  useLayoutEffect(() => {
    renderLoop.current = startRendering(surface.current as HTMLElement, () => latestProps.current);
    return renderLoop.current.stopRendering;
  }, []);
  useLayoutEffect(() => updateViewportSize(surface.current as HTMLElement, props), [scene.grid]);
  useLayoutEffect(() => renderLoop.current?.requestRender());

  const hasIcons = Boolean(committedOptions.value.icons);
  const EndpointIcons = useAsyncResult(
    async () => (hasIcons ? import('../features/icons/endpoint-icons') : undefined),
    [hasIcons],
  )?.default;

  const messages = commonMessages.value;
  const hasDragHandler = Boolean(props.gestureHandlers?.onDrag);
  return (
    <div class="canvas-container" data-paper={isOnPaper(scene) || undefined}>
      <div
        ref={surface}
        class="canvas-surface"
        role="application"
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an element with role="application" handles key events
        tabIndex={0}
        data-draggable={hasDragHandler}
        data-static={!hasDragHandler && viewport.isFitted}
      >
        <canvas />
        <canvas />
      </div>
      <LockMarkers scene={scene} viewport={viewport} openedCount={props.openedLockCount} />
      {children}
      {EndpointIcons && <EndpointIcons scene={scene} viewport={viewport} playerPosition={props.playerPosition} />}
      <div class="zoom-controls">
        <IconButton icon="plus" label={messages.zoomIn} onClick={() => viewport.zoom(ZOOM_STEP)} />
        <IconButton icon="minus" label={messages.zoomOut} onClick={() => viewport.zoom(1 / ZOOM_STEP)} />
        <IconButton icon="fit" label={props.homeLabel ?? messages.zoomToFit} onClick={() => viewport.zoom(0)} />
      </div>
    </div>
  );
}
