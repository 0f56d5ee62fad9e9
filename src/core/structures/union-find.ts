const getParent = (deltas: Int32Array, member: number): number => (member - deltas[member]) | 0;

/**
 * Performs one step of path halving: points `member` at its grandparent, and returns the grandparent. A root is
 * unchanged.
 */
const linkToGrandparent = (deltas: Int32Array, member: number): number => {
  const grandparent = getParent(deltas, getParent(deltas, member));
  deltas[member] = member - grandparent;
  return grandparent;
};

/**
 * A disjoint-set (union-find) structure over the integers in [0, `count`). Its methods do not validate their arguments.
 */
export class UnionFind {
  /** For each member, its index minus its parent's index. 0 marks a root, so zeroed memory needs no initialization. */
  private readonly deltas: Int32Array;

  /**
   * Creates one singleton set per member.
   *
   * @param count - The number of members, or a zeroed array of that length to use as storage.
   */
  constructor(count: number | Int32Array) {
    this.deltas = typeof count === 'number' ? new Int32Array(count) : count;
  }

  /**
   * Finds the set that contains a member.
   *
   * @param member - An integer in [0, `count`).
   * @returns The root of the set, which is its lowest member.
   */
  find(member: number): number {
    let root = member;
    while (this.deltas[root] > 0) root = linkToGrandparent(this.deltas, root);
    return root;
  }

  /**
   * Merges the sets of two members.
   *
   * @param first - A member of one set.
   * @param second - A member of the other set.
   * @returns The higher of the two former roots, which is no longer a root, or -1 if the members were in the same set.
   */
  merge(first: number, second: number): number {
    const deltas = this.deltas;
    // A fixed number of steps reaches most roots, which makes the exit of the loop below predictable.
    let a = getParent(deltas, getParent(deltas, getParent(deltas, first)));
    let b = getParent(deltas, getParent(deltas, getParent(deltas, second)));
    while ((deltas[a] | deltas[b]) !== 0) {
      a = linkToGrandparent(deltas, a);
      b = linkToGrandparent(deltas, b);
    }
    // Branchless minimum and maximum. If the roots are equal, each write is harmless.
    const difference = (a - b) | 0;
    const lowerRoot = (b + (difference & (difference >> 31))) | 0;
    const higherRoot = a ^ b ^ lowerRoot;
    deltas[higherRoot] = higherRoot - lowerRoot;
    deltas[first] = first - lowerRoot;
    deltas[second] = second - lowerRoot;
    return higherRoot | ((higherRoot - lowerRoot - 1) >> 31);
  }

  /**
   * Merges the sets of two members.
   *
   * @param first - A member of one set.
   * @param second - A member of the other set.
   * @returns Whether the members were in different sets.
   */
  unite(first: number, second: number): boolean {
    return this.merge(first, second) >= 0;
  }
}
