// `mode="play"`: the web app's `Game`, drawn over the element's image.

import { distances, gridOf, type Maze, traceRoute } from 'mazewright';
import { getStrokeSizes, type Layer, type LayerPart, traceDisc } from 'mazewright/internal';
import { Game } from '../../views/play/game';
import { getHintDots } from '../../views/play/hint';
import { KeyboardInput } from '../../views/play/keyboard-input';
import { createButton, createElement, createSvgElement } from '../dom';
import { iterateShapes, type Scene } from '../scene';
import type { ModeStarter } from './mode';

/** The game of each element. It continues when the mode restarts for the same maze, as for a new color or `solution`. */
const gamesByContainer = new WeakMap<HTMLElement, Game>();

/** Returns a key that is equal for mazes with the same passages, endpoints and locks. */
function getGameKey({ grid, cells, start, finish, locks }: Maze): string {
  return JSON.stringify([grid.type, grid.width, grid.height, grid.wrap, cells.join(), start, finish, locks]);
}

/** Returns the player's trail, the hint and the player's disc. */
function createGameLayers({ maze, layout, renderOptions }: Scene, game: Game): Layer[] {
  const { route, marker = 1 } = getStrokeSizes(layout);
  const { grid } = game.scene;
  const color = renderOptions.solutionColor;
  const createLayer = (name: string, trace: LayerPart['trace'], pen?: Layer['pen']): Layer => ({
    name,
    color,
    pen,
    parts: [{ color, trace }],
  });
  const radius = 0.36 * marker * Math.min(1, grid.getClearance?.(game.cell) ?? 1);
  return [
    createLayer('trail', (path) => traceRoute(path, maze, { solution: game.trail }), { width: route }),
    createLayer('hint-dots', (path) => {
      for (const { point } of getHintDots(game)) traceDisc(path, point, route / 2);
    }),
    createLayer('player', (path) => traceDisc(path, grid.center(game.cell), radius)),
  ];
}

export const startMode: ModeStarter = ({
  image,
  imageContainer,
  panel,
  messages,
  getLabel,
  signal,
  dispatchSolved,
}) => {
  const { scene, svg } = image;
  const { maze } = scene;
  const { start, finish } = maze;
  const distancesToFinish = distances({ ...maze, locks: [] }, finish);
  const createGame = (): Game => new Game({ maze, grid: gridOf(maze), start, finish }, distancesToFinish);
  const previousGame = gamesByContainer.get(imageContainer);
  let game = previousGame && getGameKey(previousGame.scene.maze) === getGameKey(maze) ? previousGame : createGame();
  gamesByContainer.set(imageContainer, game);
  const overlay = createSvgElement('g');
  const status = createElement('span', { part: 'status', role: 'status' });

  const drawGame = (): void => {
    overlay.replaceChildren(
      ...Array.from(iterateShapes(createGameLayers(scene, game)), (shape) => image.createShapeElement(shape)),
    );
    // On a phone, the message of a win needs the button's space.
    hintButton.hidden = game.isWon;
    const moveCount = `${getLabel('moves', messages.play.moves)}: ${game.moves}`;
    status.textContent = game.isWon ? `${getLabel('won', messages.play.won)} ${moveCount}` : moveCount;
  };
  const applyMove = (move: () => void): void => {
    if (game.isWon) return;
    move();
    drawGame();
    if (game.isWon) dispatchSolved(game.moves, game.optimalMoveCount);
  };
  const toGridPoint = ({ clientX, clientY }: PointerEvent): [number, number] => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    return [x, y];
  };

  const keyboardInput = new KeyboardInput();
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const move = keyboardInput.getMove(game, event);
    if (!move && event.code !== 'KeyH') return;
    event.preventDefault();
    applyMove(() => (move ? game.move(move.side) : game.showHint()));
  };
  imageContainer.addEventListener('keydown', onKeyDown, { signal });
  svg.onpointerdown = (event) => {
    if (event.button === 0) applyMove(() => game.handleTap(toGridPoint(event)));
  };
  svg.onpointermove = (event) => {
    if (event.buttons === 1) applyMove(() => game.walkToward(toGridPoint(event)));
  };

  const gameAttributes = { tabindex: '0', role: 'application', 'aria-label': getLabel('help', messages.play.help) };
  for (const [name, value] of Object.entries(gameAttributes)) {
    imageContainer.setAttribute(name, value);
  }
  const restartButton = createButton('restart', getLabel('restart', messages.play.restart), () => {
    game = createGame();
    gamesByContainer.set(imageContainer, game);
    drawGame();
  });
  const hintButton = createButton('hint', getLabel('hint', messages.play.hint), () => applyMove(() => game.showHint()));
  svg.append(overlay);
  panel.append(createElement('div', { part: 'toolbar' }, status, hintButton, restartButton));
  drawGame();
  return undefined;
};
