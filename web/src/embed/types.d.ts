// The public types of `mazewright/embed`.

import type { GenerateOptions, Maze } from 'mazewright';

/** The `detail` of the `maze-change` event. */
export interface MazeChangeDetail {
  /** The new value of the element's `maze` property. */
  readonly maze: Maze;
}

/** The `detail` of the `maze-solved` event. */
export interface MazeSolvedDetail {
  readonly maze: Maze;
  /** The number of moves that the player made. */
  readonly moves: number;
  /** The number of moves on the shortest route. */
  readonly optimalMoves: number;
}

/** The `<maze-generator>` element. Its attributes are the CLI's option names, `controls`, `mode` and `label-*`. */
export interface MazeGeneratorElement extends HTMLElement {
  /**
   * The displayed maze, with its endpoints and solution if they are shown. It is undefined if an attribute is invalid, and
   * until `maze-change` if the options need code that loads on demand. Assign a maze to display it instead of a generated one.
   */
  maze: Maze | undefined;
}

type ToKebabCase<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${ToKebabCase<Rest>}`
  : Name;

type TextOptionName =
  | Exclude<keyof GenerateOptions, 'algorithm' | 'grid' | 'difficulty' | 'maskText' | 'illustration' | 'photo'>
  | 'size'
  | 'closed'
  | 'passage'
  | 'wall'
  | 'margin'
  | 'heat'
  | 'background'
  | `${'wall' | 'floor' | 'solution' | 'start' | 'finish'}Color`;

/** The attributes of `<maze-generator>`. */
export type MazeGeneratorAttributes = Pick<GenerateOptions, 'algorithm' | 'grid' | 'difficulty'> & {
  readonly [Name in TextOptionName as ToKebabCase<Name>]?: string | number | boolean;
} & {
  /** Adds the size, New maze, start and finish, solution, and download. */
  readonly controls?: boolean | '';
  /** @defaultValue `'view'` */
  readonly mode?: 'view' | 'play' | 'animate';
  /** The CLI's `--style`. */
  readonly 'maze-style'?: 'walls' | 'rounded' | 'tubes';
  /** Replaces a label, such as `label-new-maze`. */
  readonly [name: `label-${string}`]: string | undefined;
};

/** The React props of `<maze-generator>`. It derives the standard ones from `Elements`, so that React is not required. */
type ReactProps<Elements> = MazeGeneratorAttributes &
  Omit<Elements['div' & keyof Elements], 'ref'> & {
    ref?: { current: MazeGeneratorElement | null } | ((element: MazeGeneratorElement | null) => void);
    maze?: Maze;
    'onmaze-change'?: (event: CustomEvent<MazeChangeDetail>) => void;
    'onmaze-solved'?: (event: CustomEvent<MazeSolvedDetail>) => void;
  };

// TypeScript ignores the augmentation of a module that is not installed.
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'maze-generator': ReactProps<IntrinsicElements>;
    }
  }
}

declare module 'vue' {
  interface GlobalComponents {
    'maze-generator': new () => MazeGeneratorElement & { $props: MazeGeneratorAttributes };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'maze-generator': MazeGeneratorElement;
  }

  interface GlobalEventHandlersEventMap {
    'maze-change': CustomEvent<MazeChangeDetail>;
    'maze-solved': CustomEvent<MazeSolvedDetail>;
  }
}
