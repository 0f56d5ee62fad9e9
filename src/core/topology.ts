import type { Links } from './links.js';

/** A point in the plane. The y axis points down. */
export type Point = readonly [x: number, y: number];

/** The coordinates of a cell. `floor` is present in results only if the grid has floors, and defaults to 0 in arguments. */
export type Position = readonly [x: number, y: number, floor?: number];

/** Returns `position` without its floor. */
export function toPoint([x, y]: Position): Point {
  return [x, y];
}

/**
 * The adjacency and coordinates of a grid's cells. Algorithms and solvers use only this part of a grid. Its methods do
 * not validate their arguments.
 */
export interface Topology {
  /** The number of columns, or of rings on the circle grid. */
  readonly width: number;
  /** The number of rows, or of rings on the circle grid. */
  readonly height: number;
  /** The number of cells on all floors, including those outside the mask. */
  readonly cellCount: number;
  /** The exclusive upper bound of side numbers, at most 8. Side `s` is bit `1 << s` of a cell's byte. */
  readonly sideCount: number;

  /**
   * Builds the adjacency tables of the grid.
   *
   * @param exits - A zeroed array of `cellCount` bytes to use as `Links.exits`. By default a new one is allocated.
   * @returns The tables that `across` and `backSide` take.
   */
  link(exits?: Uint8Array): Links;
  /**
   * Removes the links of the cells outside the mask. Defined only if the grid has a mask.
   *
   * @param links - The tables to modify in place.
   */
  removeMaskedLinks?(links: Links): void;
  /**
   * Lists the sides of a cell, including those on the border.
   *
   * @param cell - A cell index.
   * @returns The side numbers in clockwise order.
   */
  sides(cell: number): readonly number[];
  /**
   * Looks up the name of a side.
   *
   * @param cell - A cell index.
   * @param side - One of `sides(cell)`.
   * @returns A name such as `north` or `inward`.
   */
  sideName(cell: number, side: number): string;
  /**
   * Finds the adjacent cell at a side.
   *
   * @param cell - A cell index.
   * @param side - One of `sides(cell)`.
   * @returns The neighbour's index, or -1 at the border.
   */
  neighbour(cell: number, side: number): number;

  /**
   * Finds the sides that may open to the outside. If this method is absent, every side without a neighbour may.
   *
   * @param cell - A cell index.
   * @returns A bitmask of sides.
   */
  getGateSides?(cell: number): number;

  /**
   * Converts a cell index to coordinates.
   *
   * @param cell - A cell index.
   * @returns `[x, y]`, or `[x, y, floor]` if the grid has floors.
   */
  position(cell: number): Position;
  /**
   * Converts coordinates to a cell index.
   *
   * @param x - The first coordinate of `position`: the column on most grids.
   * @param y - The second coordinate: the row on most grids.
   * @param floor - The zero-based floor. The default is 0.
   * @returns The cell index, or -1 if there is no cell at that position.
   */
  cellAt(x: number, y: number, floor?: number): number;
  /** Returns the cells with a side that may open to the outside, in ascending order. */
  getBorderCells(): number[];
  /** Returns the candidates for endpoints on a grid that has no border, in ascending order. */
  getFarCells?(): number[];
  /** Returns two border cells at opposite ends of the grid (`first` and `last`) and its central cell (`middle`). */
  getLandmarks(): { readonly first: number; readonly last: number; readonly middle: number };
  /**
   * Compares the grid's width with its height.
   *
   * @param mask - If passed, only the part of the grid that this mask spans is measured.
   * @returns Whether the width is greater.
   */
  isWide(mask?: Uint8Array): boolean;
  /**
   * Measures the position of a cell along one axis.
   *
   * @param cell - A cell index.
   * @param isHorizontal - Whether to measure from left to right instead of from top to bottom.
   * @returns An integer that increases from one border of the grid to the opposite one.
   */
  getDepth(cell: number, isHorizontal: boolean): number;
  /**
   * Measures how far apart two cells are, for comparisons.
   *
   * @param cell - A cell index.
   * @param other - Another cell index.
   * @returns An integer that increases with the Euclidean distance between the cells.
   */
  getSeparation(cell: number, other: number): number;
  /**
   * Finds the sides that face the two ends of the grid's longer axis.
   *
   * @param mask - If passed, the longer axis of this mask is used.
   * @returns The side bitmasks of the low end and of the high end.
   */
  getEndSides(mask?: Uint8Array): readonly [low: number, high: number];
}

/** Returns the side of `cell` that faces `other`, or -1 if the cells are not adjacent. */
export function findSideToward(grid: Topology, cell: number, other: number): number {
  return grid.sides(cell).find((side) => grid.neighbour(cell, side) === other) ?? -1;
}

export function getSquaredDistance([x, y]: Point, [otherX, otherY]: Point): number {
  return (x - otherX) * (x - otherX) + (y - otherY) * (y - otherY);
}

/** Returns the length of a vector. Unlike `Math.hypot`, it gives the same result in every engine. */
export const getVectorLength = (dx: number, dy: number): number => Math.sqrt(dx * dx + dy * dy);
