import { getArrowMargin } from '../../formats/sheet/print-sizes.js';
import { type Box, insetBox } from '../../grids/box.js';
import { getLargePrintCaptionHeight } from '../large-print.js';
import type { PuzzleSlot } from '../layout.js';

/** The subdivision of a puzzle slot in a themed book. Lengths are in points. */
export interface ThemedSlotAreas {
  readonly captionBox: Box;
  /** The area below the caption. It holds a silhouette with its two icons, or a maze with an icon border. */
  readonly sceneBox: Box;
  /** Width of the icon border. */
  readonly borderWidth: number;
  readonly insideBorderBox: Box;
  /** Preferred radius of the start and finish icons. */
  readonly iconRadius: number;
  /** The area guaranteed to a silhouette maze and its arrows. */
  readonly silhouetteMazeBox: Box;
  /** The area guaranteed to a maze and its arrows inside an icon border. */
  readonly framedMazeBox: Box;
}

export function computeThemedSlotAreas({ frame, fontSize, isLargePrint }: PuzzleSlot): ThemedSlotAreas {
  const captionBox = {
    ...frame,
    height: Math.max(
      2.1 * fontSize,
      isLargePrint ? Math.min(frame.height / 2, getLargePrintCaptionHeight(frame.width)) : 0,
    ),
  };
  const sceneBox = insetBox(frame, 0, captionBox.height, 0);
  const shortSide = Math.min(sceneBox.width, sceneBox.height);
  const [borderWidth, iconRadius] = [shortSide / 19, shortSide / 10];
  const insideBorderBox = insetBox(sceneBox, 1.2 * borderWidth);
  const silhouetteMazeBox = insetBox(sceneBox, 0, 1.1 * iconRadius - getArrowMargin(sceneBox));
  const framedMazeBox = insetBox(
    insideBorderBox,
    0.3 * borderWidth - getArrowMargin(sceneBox),
    1.65 * iconRadius - getArrowMargin(sceneBox),
  );
  return { captionBox, sceneBox, borderWidth, insideBorderBox, iconRadius, silhouetteMazeBox, framedMazeBox };
}
