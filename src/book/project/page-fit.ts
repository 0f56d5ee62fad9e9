// Checks that the mazes of a project can be printed on its pages.

import type { Maze } from '../../core/maze.js';
import {
  getFittingPitch,
  getRequiredPitch,
  getSafeArea,
  MIN_PRINT_PITCH,
  parsePrintSizes,
  throwCellsTooSmall,
} from '../../formats/sheet/print-sizes.js';
import { type Box, computeGridBounds } from '../../grids/box.js';
import { gridOf } from '../../maze/accessors.js';
import { getStyleGeometry } from '../../render/styles/proportions.js';
import { MIN_PUZZLE_PITCH } from '../fit-puzzles.js';
import { BookLayout, type PuzzleSlot } from '../layout.js';
import { describeLayout } from '../layout-errors.js';
import type { BookPlan, BookPuzzle } from '../plan.js';
import { computeThemedSlotAreas } from '../themes/slot-areas.js';

/** Every edit checks all puzzles, and the bounds are the only part of a check whose cost grows with the maze. */
const boundsByMaze = new WeakMap<Maze, Box>();

/** Returns the part of `slot` that a maze has with a caption, with icons, or with an icon border. */
export function getMazeArea(
  slot: PuzzleSlot,
  { scene, caption }: { scene?: { isFramed: boolean }; caption?: string },
): Box {
  const areas = computeThemedSlotAreas(slot);
  if (scene) return scene.isFramed ? areas.framedMazeBox : areas.silhouetteMazeBox;
  return caption ? areas.sceneBox : slot.frame;
}

export class PageFitChecker {
  private readonly puzzleSlot: PuzzleSlot;
  private readonly answerSlot: PuzzleSlot;

  constructor(private readonly plan: Pick<BookPlan, 'settings' | 'insertedPages'>) {
    const layout = new BookLayout(plan.settings, plan.settings.answersPerPage, plan.insertedPages);
    [[this.puzzleSlot], [this.answerSlot]] = [layout.getPuzzleSlots(), layout.getAnswerSlots()];
  }

  /** Returns the ratios of the pitches of a puzzle and of its answer to those that `passage`, `wall` and a pencil need. */
  getPitchRatios(puzzle: BookPuzzle): [puzzleRatio: number, answerRatio: number] {
    const { settings } = this.plan;
    const grid = gridOf(puzzle.maze);
    const bounds = boundsByMaze.get(puzzle.maze) ?? computeGridBounds(grid, puzzle.maze.mask);
    boundsByMaze.set(puzzle.maze, bounds);
    const geometry = getStyleGeometry(grid, puzzle.style ?? settings.style);
    const minPitch = Math.max(
      MIN_PUZZLE_PITCH,
      getRequiredPitch(geometry, parsePrintSizes(settings), MIN_PUZZLE_PITCH),
    );
    return [
      getFittingPitch(getSafeArea(getMazeArea(this.puzzleSlot, puzzle)), bounds) / minPitch,
      getFittingPitch(getSafeArea(this.answerSlot.frame), bounds) / MIN_PRINT_PITCH,
    ];
  }

  /** Throws `too-fine` if a pitch ratio of `puzzle` is below `minRatio`. */
  assertFits(puzzle: BookPuzzle, minRatio: number): void {
    const { settings } = this.plan;
    const [puzzleRatio, answerRatio] = this.getPitchRatios(puzzle);
    if (Math.min(puzzleRatio, answerRatio) >= minRatio) return;
    const description = describeLayout(settings, puzzleRatio <= answerRatio ? undefined : settings.answersPerPage);
    throwCellsTooSmall('size', puzzle.maze.grid, Math.max(0, Math.min(puzzleRatio, answerRatio)), ...description);
  }
}
