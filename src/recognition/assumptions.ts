// Types for what `readMaze` assumed about a file, and for the possible endpoints that it could not explain.

import type { Point } from '../core/topology.js';
import { type MessageBuilder, OptionHintError } from '../formats/shared/file-errors.js';

/**
 * Where an endpoint came from: the caller's `option`; a field of the `file`; a `marker` or an unread `label` on the
 * floor; the end of a drawn `route`; a `gap` in the border, perhaps with an `arrow`; the `center` of a maze that has one
 * gap; or a `suggestion` by an endpoint rule.
 */
export type EndpointSource =
  'option' | 'file' | 'marker' | 'label' | 'route' | 'gap' | 'arrow' | 'center' | 'suggestion';

/** The choices that recognition made where a file is not explicit. */
export interface Assumptions {
  /** The symbols of a grid that were read as wall, separated by commas. `wallSymbol` overrides it. */
  readonly wallSymbol?: string;
  /** Whether an image's walls were read as darker or lighter than its floor. `walls` overrides it. */
  readonly walls?: 'dark' | 'light';
  /** The colour of an image's walls, as `#rrggbb`. */
  readonly wallColor?: string;
  /** What the pixel search of an image had to treat as floor to connect the endpoints. */
  readonly crosses?: 'color' | 'thin-lines';
  /** The source of the start. Absent if there is no start. */
  readonly start?: EndpointSource;
  /** The source of the finish. Absent if there is no finish. */
  readonly finish?: EndpointSource;
}

/** A feature of a file that could denote an endpoint. */
export interface EndpointEvidence {
  /** The type of the feature. `route` is a drawn route that has other ends; `line` is a line of text beside a grid. */
  readonly kind: 'marker' | 'label' | 'arrow' | 'gap' | 'route' | 'line';
  /**
   * [x, y] in the file's squares (characters or pixels). For a `line` it is [column, line] in the file, counted from 1.
   */
  readonly position: Point;
}

const MAX_LISTED_EVIDENCE = 4;

/** Returns a list for an error message, such as "gap at 3,0; marker at 8,5". */
export function formatEvidence(evidence: readonly EndpointEvidence[]): string {
  const items = evidence
    .slice(0, MAX_LISTED_EVIDENCE)
    .map(({ kind, position }) => (kind === 'line' ? `text on line ${position[1]}` : `${kind} at ${position}`));
  if (evidence.length > items.length) items.push(`${evidence.length - items.length} more`);
  return items.join('; ');
}

/**
 * Throws `two-readings` for a file that is a valid maze with either `first` or `second` (symbols or colours) as its
 * walls.
 *
 * @param buildHint - Names the option that selects one, such as "set walls to dark or light".
 */
export function throwAmbiguousWalls(first: string, second: string, buildHint: MessageBuilder): never {
  throw new OptionHintError(
    'two-readings',
    (formatName) => `either ${first} or ${second} could be the wall: ${buildHint(formatName)}`,
    { first, second },
  );
}
