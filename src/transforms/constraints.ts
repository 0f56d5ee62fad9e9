// The table of which options, grids and algorithms can be combined. `generate`, the built-in transforms and the web app
// all read it. The features that each output format supports are declared in the format registry.

import { type AlgorithmName, algorithms, isDesignedAlgorithm } from '../algorithms/registry.js';
import { RelatedSettingError, SettingError, throwOptionConflict, throwOptionRequired } from '../core/errors.js';
import type { GridCapabilities } from '../core/grid.js';
import { listRegistryNames } from '../core/schema/factories.js';
import { assertGridSupports, surfaceSupport } from '../grids/decorations/surface.js';
import { type GridName, getGridType, grids } from '../grids/registry.js';
import { assertGridSupportsMasks } from '../masks/mask-options.js';

/** Options by name. Only their truthiness matters, except for `grid`, `algorithm` and `floors`. */
export type OptionSet = Readonly<Record<string, unknown>> & { readonly grid?: string; readonly algorithm?: string };

interface OptionConstraint {
  /** Returns a truthy value if a grid type supports the option. If omitted, every grid supports it. */
  readonly isGridSupported?: (gridType: GridCapabilities) => unknown;
  /** Whether the option excludes the algorithms that require a plain rectangle. */
  readonly isIrregular?: boolean;
  /** `only` requires an algorithm that designs puzzles, and `never` excludes such algorithms. */
  readonly designedAlgorithm?: 'only' | 'never';
  /** The options that this option cannot be combined with. Each pair is listed once. */
  readonly conflicts?: readonly string[];
  /** Another option that must be set for this option to apply. */
  readonly requires?: string;
}

const LABEL_OPTIONS = ['spell', 'countBy', 'labels', 'questions', 'math'];
const MASK_OPTIONS = ['mask', 'maskText', 'reveal'];

// With loops or keys, a wrong branch could lead to the finish. With floors, a stair symbol could cover a label.
// The cells of a photograph are too small for one.
const labelConstraint: OptionConstraint = {
  conflicts: ['braid', 'percolation', 'rooms', 'keys', 'unicursal', ...LABEL_OPTIONS, 'floors', 'photo'],
};
const maskConstraint: OptionConstraint = {
  isGridSupported: ({ takesMasks }) => takesMasks,
  isIrregular: true,
};
// The image determines the cells, and a pruned cell would look like a passage that cannot be reached.
const artworkConstraint: OptionConstraint = {
  isGridSupported: ({ hasMesh }) => hasMesh,
  conflicts: ['photo', ...MASK_OPTIONS, 'rooms', 'weave', 'unicursal', 'prune', 'wrap', 'floors'],
};

/** Violations are reported in this order. An option that is not listed can be combined with every other. */
const constraints: Readonly<Record<string, OptionConstraint>> = {
  illustration: artworkConstraint,
  photo: artworkConstraint,
  spell: labelConstraint,
  countBy: labelConstraint,
  labels: labelConstraint,
  questions: labelConstraint,
  math: labelConstraint,
  countFrom: { requires: 'countBy' },
  countTo: { requires: 'countBy' },
  decoyLabels: { requires: 'labels' },
  minNumber: { requires: 'math' },
  maxNumber: { requires: 'math' },
  timesTable: { requires: 'math' },
  weave: {
    isGridSupported: ({ hasTiles }) => hasTiles,
    isIrregular: true,
    conflicts: ['reveal', 'rooms', 'prune', 'wrap', 'floors'],
  },
  mask: maskConstraint,
  maskText: maskConstraint,
  wrap: { isGridSupported: surfaceSupport.wrap, isIrregular: true, conflicts: MASK_OPTIONS },
  // `reveal` is excluded because one solution cannot draw an image on every floor.
  floors: { isGridSupported: surfaceSupport.floors, isIrregular: true, conflicts: ['reveal'] },
  stairs: { requires: 'floors' },
  // A unicursal maze has no junctions to design, no loops, and a fixed route length.
  unicursal: {
    isGridSupported: ({ hasLabyrinths }) => hasLabyrinths,
    conflicts: [
      'weave',
      'braid',
      'percolation',
      'rooms',
      'keys',
      'prune',
      'reveal',
      'difficulty',
      'minLength',
      'maxLength',
      'wrap',
      'floors',
    ],
    designedAlgorithm: 'never',
  },
  rooms: { isGridSupported: ({ hasTiles }) => hasTiles },
  prune: { isGridSupported: ({ takesMasks, isGraph }) => takesMasks || isGraph, conflicts: ['wrap'] },
  // A mask would crop the hidden image, and pruning would expose it. With loops, keys or a length limit, the solution
  // would not trace it.
  reveal: {
    isGridSupported: maskConstraint.isGridSupported,
    designedAlgorithm: 'only',
    conflicts: ['mask', 'maskText', 'braid', 'percolation', 'rooms', 'keys', 'prune', 'minLength', 'maxLength'],
  },
};

/**
 * Receives a violated constraint: the two options that conflict, and a function that throws its error. `isReplaceable`
 * is whether a UI resolves the conflict by removing the older or the dependent option, instead of disabling a control.
 */
type ViolationHandler = (name: string, otherOption: string, throwError: () => void, isReplaceable?: boolean) => void;

const constrainedOptionNames = Object.keys(constraints);
const algorithmNames = listRegistryNames(algorithms);

/** The algorithm-specific options, as [option name, algorithm name] pairs. */
const algorithmOptions = algorithmNames.flatMap((owner) =>
  Object.keys(algorithms[owner].settings).map((name) => [name, owner] as const),
);

function isOptionEnabled(options: OptionSet, name: string): boolean {
  return name === 'floors'
    ? Number(options.floors) > 1
    : constraints[name]?.requires
      ? options[name] !== undefined
      : Boolean(options[name]);
}

function throwRectangleRequired(algorithm: string, feature: string): never {
  const compatibleAlgorithms = algorithmNames.filter((name) => algorithms[name].needs === 'neighbours').join(', ');
  const reason = `"${algorithm}" needs a plain square grid and does not support ${feature}; use one of ${compatibleAlgorithms}`;
  throw new SettingError('needs-rectangle', 'algorithm', reason, { value: algorithm, others: compatibleAlgorithms });
}

function throwUnsupportedByAlgorithm(name: string, owner: string, algorithm: string): never {
  throw new SettingError('not-for-algorithm', name, `requires the algorithm ${owner}, got ${algorithm}`, {
    algorithm,
    owner,
  });
}

/** Calls `addViolation` for every constraint that `options` violates, in the order in which they are reported. */
function findViolations(options: OptionSet, addViolation: ViolationHandler): void {
  const { algorithm, grid = 'square' } = options;
  const gridName = grid as GridName;
  const needsRectangle = algorithms[algorithm as AlgorithmName]?.needs === 'rectangle';

  for (const [name, owner] of algorithmOptions) {
    const isChanged = options[name] !== undefined && options[name] !== algorithms[owner].settings[name].default;
    if (isChanged && algorithm && algorithm !== owner)
      addViolation(name, 'algorithm', () => throwUnsupportedByAlgorithm(name, owner, algorithm), true);
  }
  for (const name of constrainedOptionNames) {
    // The first test is implied by the second, but is faster, and true for most options.
    if (options[name] === undefined || !isOptionEnabled(options, name)) continue;
    const { isGridSupported, isIrregular, designedAlgorithm, conflicts = [], requires } = constraints[name];
    if (designedAlgorithm === 'only' && algorithm && !isDesignedAlgorithm(algorithm))
      addViolation(name, 'algorithm', () =>
        throwUnsupportedByAlgorithm(name, algorithmNames.filter(isDesignedAlgorithm).join(', '), algorithm),
      );
    if (isGridSupported && !(getGridType(gridName) && isGridSupported(getGridType(gridName))))
      addViolation(name, 'grid', () =>
        MASK_OPTIONS.includes(name)
          ? assertGridSupportsMasks(gridName, name)
          : assertGridSupports(name, gridName, isGridSupported),
      );
    for (const otherOption of conflicts) {
      if (otherOption !== name && isOptionEnabled(options, otherOption))
        addViolation(
          name,
          otherOption,
          () => throwOptionConflict(name, otherOption),
          LABEL_OPTIONS.includes(otherOption),
        );
    }
    if (designedAlgorithm === 'never' && isDesignedAlgorithm(algorithm))
      addViolation(name, 'algorithm', () => throwOptionConflict(name, 'algorithm', algorithm));
    if (isIrregular && needsRectangle)
      addViolation(name, 'algorithm', () => throwRectangleRequired(algorithm as string, `the option ${name}`));
    if (requires && !isOptionEnabled(options, requires))
      addViolation(
        name,
        requires,
        () => {
          if (requires !== 'floors') throwOptionRequired(name, requires);
          throw new RelatedSettingError(
            'needs-floors',
            name,
            (formatName) => `requires ${formatName('floors')} of at least 2, got ${options.floors ?? 1}`,
          );
        },
        true,
      );
  }
  if (needsRectangle && !grids[gridName]?.hasTiles)
    addViolation('algorithm', 'grid', () => throwRectangleRequired(algorithm as string, `the ${grid} grid`));
}

/**
 * Validates the combination of `options`.
 *
 * @throws SettingError for the first constraint that they violate.
 */
export function assertConstraints(options: OptionSet): void {
  findViolations(options, (_name, _otherOption, throwError) => throwError());
}

/** Returns the option that prevents applying `changes` to `current`, or undefined if none does. */
export function findConflictingOption(changes: OptionSet, current: OptionSet): string | undefined {
  const conflicts: [string, string][] = [];
  findViolations({ ...current, ...changes }, (name, otherOption, _throwError, isReplaceable) => {
    if (!isReplaceable && (name in changes || otherOption in changes)) conflicts.push([name, otherOption]);
  });
  return conflicts[0]?.find((name) => !(name in changes)) ?? conflicts[0]?.[0];
}

/** Returns whether the option `name` can be added to the `current` options without violating a constraint. */
export function isOptionApplicable(name: string, current: OptionSet): boolean {
  const requires = constraints[name]?.requires;
  return requires
    ? isOptionEnabled(current, requires)
    : !findConflictingOption({ [name]: name === 'floors' ? 2 : true }, current);
}
