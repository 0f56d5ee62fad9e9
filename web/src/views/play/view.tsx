import { buildPathPolylines, getLabelInstruction } from 'mazewright/internal';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { blendColors, toPackedColor } from '../../canvas/color';
import type { GestureHandlers } from '../../canvas/gestures';
import type { GridContext } from '../../canvas/grid-context';
import { hidePlayerBriefly, Marker } from '../../canvas/marker';
import { MazeCanvas, useViewport } from '../../canvas/maze-canvas';
import { getMazeRenderOptions } from '../../canvas/render-options';
import { isOnPaper, isTunnelBetween } from '../../canvas/scene';
import { CurrentQuestion, QuestionList } from '../../features/labels/question-list';
import { catalog, formatNumber, language } from '../../i18n/language';
import { ARTWORK_PALETTE, palette } from '../../shell/color-scheme';
import { Switch, ViewLayout } from '../../shell/components';
import { useAsyncResult } from '../../shell/hooks';
import { Icon } from '../../shell/icons';
import { getViewSettings, setViewSettings } from '../../store/store';
import { DifficultyField } from '../generator/difficulty-field';
import { isOptionVisible } from '../generator/option-conflicts';
import { OptionField, setFloorCount } from '../generator/option-field';
import { NewMazeButton } from '../generator/seed-controls';
import { GridField, SizeFields } from '../generator/size-fields';
import { getInitialCellSize } from './cell-size';
import { getUnavailableReason } from './first-person/availability';
import { focusMaze, useFocusAfterClicks } from './focus';
import type { Game } from './game';
import { getHintDots, getHintedStairs } from './hint';
import { KeyboardInput } from './keyboard-input';
import './play.css';
import { DirectionButtons, formatGameStatus, formatHint, formatLockEvent } from './directions';
import { useGame } from './use-game';
import { Confetti, VictoryDialog } from './victory';

const HINT_COLOR = toPackedColor(0x1f9fd6);

/** Draws the visited cells, the path from the start to the player, and the hint dots. */
function drawGameProgress(gridContext: GridContext, game: Game): void {
  const { scene, trail, visited } = game;
  const { grid, maze } = scene;
  const { background, routeColor } = isOnPaper(scene) ? ARTWORK_PALETTE : palette.peek();
  // Draw translucently on a maze with labels, so that the path does not hide them.
  gridContext.context.globalAlpha = maze.labels ? 0.4 : 1;
  for (const cell of visited) gridContext.drawDot(grid.center(cell), blendColors(background, routeColor, 110), 0.08);
  for (const line of buildPathPolylines(grid, trail)) gridContext.drawPolyline(line, routeColor, 0.26);
  for (const { point } of getHintDots(game)) gridContext.drawDot(point, HINT_COLOR, 0.17);
}

export default function PlayView(): JSX.Element {
  const messages = catalog.value.play;
  const viewport = useViewport();
  const keyboardInput = useMemo(() => new KeyboardInput(), []);
  const [game, restartGame] = useGame();
  // Crossing a seam or a stair ends a drag, because the pointer stays at the old position and would pull the player
  // back.
  const hasCrossedNonPlanarLink = useRef(false);
  const [, forceRender] = useState({});
  const keyCount = game?.scene.maze.locks?.length ?? 0;
  const showsVictory = game?.isWon && !game.isDismissed;
  const isFirstPersonRequested = Boolean(getViewSettings('play').firstPerson);
  const unavailableReason = game && getUnavailableReason(game.scene, isFirstPersonRequested);
  const isFirstPerson = Boolean(isFirstPersonRequested && game && !unavailableReason);
  const FirstPersonView = useAsyncResult(
    () => (isFirstPerson ? import('./first-person/view') : undefined),
    [isFirstPerson],
  )?.default;
  const labelInstruction =
    game && getLabelInstruction(game.scene.maze, language.value, getMazeRenderOptions(game.scene.maze).style);
  useFocusAfterClicks();

  /** Scrolls the player into view or, after a win, zooms out to the whole maze. */
  const scrollToPlayer = (): void => {
    if (isFirstPerson) return;
    if (game?.isWon) viewport.zoom(0);
    else if (game) viewport.panIntoView(game.scene.grid.center(game.cell));
  };

  useLayoutEffect(() => {
    if (!game || game.isWon) return;
    const { scale } = viewport.camera.peek();
    if (!isFirstPerson) viewport.zoom(getInitialCellSize(game.scene, scale) / scale);
    scrollToPlayer();
    // Focus the maze so that the keys work immediately, unless the user is typing in an input.
    if (!document.activeElement?.matches('input:focus-visible')) focusMaze();
  }, [game, isFirstPerson, FirstPersonView]);

  /** Applies `action` to the game unless it is already won, then re-renders and scrolls to the player. */
  const runAction = (action: (game: Game) => void): void => {
    if (!game || game.isWon) return;
    const previousCell = game.cell;
    action(game);
    if (isTunnelBetween(game.scene.grid, previousCell, game.cell)) hidePlayerBriefly();
    forceRender({});
    scrollToPlayer();
  };
  const showHint = (): void => {
    runAction((game) => game.showHint());
    focusMaze();
  };
  const onKeyDown = (event: KeyboardEvent): boolean => {
    const move = game && keyboardInput.getMove(game, event);
    if (move) runAction((game) => game.move(move.side));
    if (event.code === 'KeyH') showHint();
    if (event.key === 'Escape' && showsVictory) dismissVictory();
    return Boolean(move) && !game?.isWon;
  };
  const gestureHandlers: GestureHandlers = {
    onKeyDown,
    onTap: (point) => runAction((game) => game.handleTap(point)),
    // Do not scroll during a drag: each scroll would bring a new cell under the pointer and cause another move.
    onDrag(point) {
      hasCrossedNonPlanarLink.current ||= Boolean(game?.walkToward(point));
      forceRender({});
    },
    onDragEnd() {
      hasCrossedNonPlanarLink.current = false;
      scrollToPlayer();
    },
  };
  const dismissVictory = (): void => {
    if (game) game.isDismissed = true;
    forceRender({});
    focusMaze();
  };

  const statusText = game && [formatLockEvent(game), formatHint(game)].filter(Boolean).join(' ');
  const statusOverlay = (
    <>
      {statusText && (
        <p class="status-message" aria-hidden="true">
          {statusText}
        </p>
      )}
      {game && !statusText && <CurrentQuestion scene={game.scene} cell={game.cell} />}
      {showsVictory && <Confetti />}
    </>
  );
  const firstPersonCanvas = game && FirstPersonView && (
    <FirstPersonView game={game} runAction={runAction} onOtherKey={onKeyDown}>
      {statusOverlay}
    </FirstPersonView>
  );
  const topDownCanvas = game && (
    <MazeCanvas
      playerPosition={game.scene.grid.center(game.cell)}
      scene={game.scene}
      viewport={viewport}
      label={messages.help}
      gestureHandlers={gestureHandlers}
      openedLockCount={game.player.keys.length}
      drawOverlay={(gridContext) => drawGameProgress(gridContext, game)}
    >
      <Marker kind="finish" viewport={viewport} point={game.scene.grid.center(game.scene.finish as number)}>
        <Icon name="finish" />
      </Marker>
      <Marker kind="player" viewport={viewport} point={game.scene.grid.center(game.cell)} />
      {getHintedStairs(game).map(({ cell, direction }) => (
        <Marker key={cell} kind={`stair-hint ${direction}`} viewport={viewport} point={game.scene.grid.center(cell)}>
          <Icon name="triangle" />
        </Marker>
      ))}
      {statusOverlay}
    </MazeCanvas>
  );
  // An edited maze may have no route between its endpoints.
  const isUnsolvable = game && game.optimalMoveCount < 0;
  const toolbar = (
    <>
      <dl class="score">
        <div>
          <dt>{messages.moves}</dt>
          <dd>{formatNumber(game?.moves ?? 0)}</dd>
        </div>
        <div>
          <dt>{messages.optimalMoves}</dt>
          <dd>{isUnsolvable ? '–' : formatNumber(game?.optimalMoveCount ?? 0)}</dd>
        </div>
        {game && keyCount > 0 && (
          <div>
            <dt>{catalog.value.locks.keys}</dt>
            <dd>{`${formatNumber(game.player.keys.length)}/${formatNumber(keyCount)}`}</dd>
          </div>
        )}
      </dl>
      <button type="button" disabled={game?.isWon || isUnsolvable} onClick={showHint}>
        {messages.hint}
      </button>
      <button type="button" onClick={restartGame}>
        {messages.restart}
      </button>
      <NewMazeButton />
    </>
  );
  return (
    <ViewLayout
      canvas={isFirstPerson ? firstPersonCanvas : topDownCanvas}
      toolbar={
        showsVictory ? <VictoryDialog game={game} onRestart={restartGame} onDismiss={dismissVictory} /> : toolbar
      }
    >
      {isUnsolvable && <p role="alert">{catalog.value.editor.noRoute}</p>}
      {labelInstruction && <p class="label-instructions">{labelInstruction}</p>}
      {game && <QuestionList scene={game.scene} />}
      <Switch
        label={catalog.value.firstPerson.title}
        checked={isFirstPersonRequested}
        disabled={Boolean(unavailableReason) && !isFirstPersonRequested}
        onChange={(isChecked) => setViewSettings('play', { firstPerson: isChecked || undefined })}
      />
      {unavailableReason && (
        <p class="hint" role={isFirstPersonRequested ? 'alert' : undefined}>
          {unavailableReason}
        </p>
      )}
      <p class="hint">{isFirstPerson ? catalog.value.firstPerson.help : messages.help}</p>
      {game && !isFirstPerson && !game.scene.grid.isRectilinear && <p class="hint">{messages.diagonalKeysHelp}</p>}
      {keyCount > 0 && <p class="hint">{catalog.value.locks.help}</p>}
      {isFirstPerson && game?.scene.grid.flat && <p class="hint">{catalog.value.firstPerson.nonPlanarLinksHelp}</p>}
      {!isFirstPerson && game?.scene.maze.grid.floors && <p class="hint">{catalog.value.nonPlanarLinks.floorsHelp}</p>}
      {!isFirstPerson && game?.scene.maze.grid.wrap && <p class="hint">{catalog.value.nonPlanarLinks.wrapHelp}</p>}
      <DifficultyField />
      <SizeFields />
      <GridField />
      <div class="level-fields">
        {(['keys', 'rooms', 'floors', 'wrap'] as const)
          .filter(isOptionVisible)
          .map((name) =>
            name === 'floors' ? (
              <OptionField key={name} name={name} onChange={setFloorCount} />
            ) : (
              <OptionField key={name} name={name} />
            ),
          )}
      </div>
      {game && <DirectionButtons game={game} onMove={(side) => runAction((game) => game.move(side))} />}
      <p class="visually-hidden" role="status">
        {game && <span key={game.hints}>{formatGameStatus(game)}</span>}
      </p>
    </ViewLayout>
  );
}
