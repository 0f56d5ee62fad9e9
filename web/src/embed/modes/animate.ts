// `mode="animate"`: replays the recorded run with the web app's `ReplayPlayer` and step texts.

import { effect } from '@preact/signals-core';
import {
  ANIMATION_ACCENT_COLOR,
  composeLayers,
  createAnimationPalette,
  createOverlayLayers,
  type GenerationRecording,
  GenerationReplay,
  getFrameFloorColors,
  getStrokeSizes,
  type Layer,
} from 'mazewright/internal';
import { prefersReducedMotion } from '../../canvas/animation-loop';
import { scrollToItem } from '../../shell/scroll';
import { getExtraStepText } from '../../views/animation/extra-step';
import { ReplayPlayer } from '../../views/animation/player';
import { createButton, createElement } from '../dom';
import { iterateShapes, type Scene } from '../scene';
import type { ModeContext, ModeStarter } from './mode';

const LIGHT_SCHEME = { background: '#ffffff', wall: '#000000', accent: ANIMATION_ACCENT_COLOR };
const DARK_SCHEME = { background: '#161616', wall: '#ffffff', accent: '#ff8a5c' };
const [LIGHT_PALETTE, DARK_PALETTE] = [LIGHT_SCHEME, DARK_SCHEME].map(createAnimationPalette);

/** Returns whether the text color of `element` is light. A canvas converts a color in any CSS syntax to RGB. */
function hasLightText(element: Element, context: OffscreenCanvasRenderingContext2D): boolean {
  context.fillStyle = getComputedStyle(element).color;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return red + green + blue > 384;
}

function createFrameLayers({ maze, layout, renderOptions }: Scene, replay: GenerationReplay, isDark: boolean): Layer[] {
  const { grid } = replay;
  const frame = replay.getFrame();
  const getColor = isDark ? DARK_PALETTE : LIGHT_PALETTE;
  const input = {
    maze: { ...replay.maze, cells: frame.cells },
    grid,
    marks: replay.isOver ? { start: maze.start, finish: maze.finish, solution: maze.solution } : {},
    renderOptions: { ...renderOptions, heat: renderOptions.heat && replay.isOver },
    floor: getFrameFloorColors(frame, getColor, () => undefined),
  };
  const { background } = isDark ? DARK_SCHEME : LIGHT_SCHEME;
  return [...composeLayers(input, getStrokeSizes(layout)), ...createOverlayLayers(frame, grid, getColor, background)];
}

/** Appends the numbered steps to `panel`. The list follows `player` until `signal` is aborted. */
function appendStepList(
  { panel, messages, getLabel, signal }: ModeContext,
  player: ReplayPlayer<GenerationReplay>,
): void {
  const { replay } = player;
  const { steps } = messages.animation.algorithms[replay.algorithm];
  const texts = replay.hasEdits ? [...steps, getExtraStepText(replay.maze, messages)] : steps;
  const items = texts.map((text, index) => createElement('li', {}, getLabel(`step-${index + 1}`, text)));
  // A list that scrolls must be focusable.
  const list = createElement('ol', { part: 'steps', tabindex: 0 }, ...items);
  // The effect measures the items, so they must be in the document.
  panel.append(list);
  const stopEffect = effect(() => {
    const activeIndex = player.getStepIndex(steps.length);
    items.forEach((item, index) => {
      item.setAttribute('part', index === activeIndex ? 'step current-step' : 'step');
      if (index === activeIndex) item.setAttribute('aria-current', 'step');
      else item.removeAttribute('aria-current');
    });
    scrollToItem(list, items[activeIndex]);
  });
  signal.addEventListener('abort', stopEffect);
}

function createToolbar({ messages: { animation }, getLabel, signal }: ModeContext, player: ReplayPlayer): HTMLElement {
  const createStepButton = (name: 'stepBack' | 'stepForward', symbol: string, stepCount: number): HTMLElement => {
    const button = createButton(stepCount < 0 ? 'step-back' : 'step-forward', symbol, () =>
      player.seek(player.replay.position + stepCount),
    );
    button.title = button.ariaLabel = getLabel(name, animation[name]);
    return button;
  };
  const playButton = createButton('play', '', () => (player.isPlaying.peek() ? player.pause() : player.play()));
  const slider = createElement('input', {
    type: 'range',
    part: 'timeline',
    max: player.replay.length,
    'aria-label': getLabel('timeline', animation.timelinePosition),
  });
  slider.oninput = () => player.seek(slider.valueAsNumber);
  const stopEffect = effect(() => {
    slider.valueAsNumber = player.position.value;
    const name = player.isPlaying.value ? 'pause' : 'play';
    const label = getLabel(name, animation[name]);
    // Replacing the text between a press and its release would cancel the click in WebKit.
    if (playButton.textContent !== label) playButton.textContent = label;
  });
  signal.addEventListener('abort', stopEffect);
  // The guillemets are mirrored in right-to-left text.
  const [backButton, forwardButton] = [createStepButton('stepBack', '‹', -1), createStepButton('stepForward', '›', 1)];
  return createElement('div', { part: 'toolbar' }, backButton, playButton, forwardButton, slider);
}

export const startMode: ModeStarter = (context) => {
  const { image, imageContainer, panel, signal } = context;
  const replay = new GenerationReplay(image.scene.recording as GenerationRecording);
  const player = new ReplayPlayer(replay);
  // Until playback starts, show the finished maze: in print, and with reduced motion.
  player.seek(replay.length);
  let resumesWhenVisible = !prefersReducedMotion();

  const colorContext = new OffscreenCanvas(1, 1).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  const stopDrawing = player.position.subscribe(() => {
    const layers = createFrameLayers(image.scene, replay, hasLightText(imageContainer, colorContext));
    image.svg.replaceChildren(...Array.from(iterateShapes(layers), (shape) => image.createShapeElement(shape)));
  });
  signal.addEventListener('abort', () => {
    stopDrawing();
    player.pause();
  });
  panel.append(createToolbar(context, player));
  appendStepList(context, player);

  return (isVisible) => {
    if (isVisible && resumesWhenVisible) player.play();
    resumesWhenVisible = !isVisible && (resumesWhenVisible || player.isPlaying.peek());
    if (!isVisible) player.pause();
  };
};
