// Presents the open sides of the player's cell as text and as buttons.

import type { Label } from 'mazewright';
import { hasQuestions } from 'mazewright/internal';
import type { JSX } from 'preact';
import { LockIcon } from '../../canvas/lock-markers';
import { catalog, findTranslation, formatList, interpolateMessage } from '../../i18n/language';
import { Icon } from '../../shell/icons';
import type { Game } from './game';

/** Returns the question in the player's cell, or undefined if it has none. */
const findQuestion = (game: Game): Label | undefined =>
  game.scene.maze.labels?.find(({ cell, answers }) => answers && cell === game.cell);

/**
 * Returns the translated name of `side`, followed by its answer or the neighbouring cell's label, if any. If several open sides
 * share the name, as in the center cell of a circular grid, the digit key of the side is appended.
 */
export function formatSideLabel(game: Game, side: number): string {
  const getSideName = (side: number): string => game.scene.grid.sideName(game.cell, side);
  const name = getSideName(side);
  const translatedName = findTranslation(catalog.value.play.sides, name) ?? name;
  const openSides = game.listOpenSides();
  const isNameAmbiguous = openSides.some((otherSide) => otherSide !== side && getSideName(otherSide) === name);
  const { maze, grid } = game.scene;
  const label = hasQuestions(maze)
    ? findQuestion(game)?.answers?.find((answer) => answer.side === side)
    : maze.labels?.find(({ cell }) => cell === grid.neighbour(game.cell, side));
  return `${isNameAmbiguous ? `${translatedName} ${openSides.indexOf(side) + 1}` : translatedName}${label ? ` (${label.text})` : ''}`;
}

/**
 * Returns the message for the key that the last move collected or the locked door that it hit, or undefined if neither
 * happened.
 */
export function formatLockEvent({ lockEvent }: Game): string | undefined {
  return lockEvent && interpolateMessage(catalog.value.locks[lockEvent.kind], { number: lockEvent.lockNumber });
}

/** Returns the direction of the hint's next step as a sentence, or undefined if no hint is active. */
export function formatHint(game: Game): string | undefined {
  const side = game.hint.length > 1 ? game.findOptimalSide() : undefined;
  return side === undefined
    ? undefined
    : interpolateMessage(catalog.value.play.hintDirection, { side: formatSideLabel(game, side) });
}

/** Returns the screen reader announcement for the player's current cell. */
export function formatGameStatus(game: Game): string {
  const messages = catalog.value.play;
  if (game.isWon)
    return `${messages.won} ${interpolateMessage(messages.result, { moves: game.moves, best: game.optimalMoveCount })}`;
  const sideLabels = game
    .listOpenSides()
    .flatMap((side) => (game.getLockedDoorNumber(side) ? [] : formatSideLabel(game, side)));
  const doorTexts = game
    .listOpenSides()
    .filter((side) => game.getLockedDoorNumber(side))
    .map((side) =>
      interpolateMessage(catalog.value.locks.lockedDoorSide, {
        number: game.getLockedDoorNumber(side),
        side: formatSideLabel(game, side),
      }),
    );
  const positionText = interpolateMessage(messages.positionStatus, {
    position: String(game.scene.grid.position(game.cell)),
    sides: formatList(sideLabels),
  });
  // A screen reader does not announce unchanged text, so repeated collisions include their count.
  const collisionText =
    game.collisionCount > 1
      ? interpolateMessage(messages.blockedRepeatedly, { count: game.collisionCount })
      : game.collisionCount > 0 && messages.blocked;
  return [collisionText, formatLockEvent(game), findQuestion(game)?.text, positionText, ...doorTexts, formatHint(game)]
    .filter(Boolean)
    .join(' ');
}

export function DirectionButtons({ game, onMove }: { game: Game; onMove: (side: number) => void }): JSX.Element {
  return (
    <fieldset class="field">
      <legend>{catalog.value.play.openSides}</legend>
      <div class="direction-buttons">
        {game.listOpenSides().map((side, index) => (
          <button type="button" key={index} onClick={() => onMove(side)}>
            <span style={{ rotate: `${Math.atan2(game.getSideNormal(side)[1], game.getSideNormal(side)[0])}rad` }}>
              <Icon name="arrow" />
            </span>
            {game.getLockedDoorNumber(side) > 0 && <LockIcon part="door" index={game.getLockedDoorNumber(side) - 1} />}
            {formatSideLabel(game, side)}
            <kbd>{index + 1}</kbd>
          </button>
        ))}
      </div>
    </fieldset>
  );
}
