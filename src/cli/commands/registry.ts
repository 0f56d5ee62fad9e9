import type { Command } from '../command.js';

/** The subcommands by name. Each module is imported lazily to reduce startup time. */
export const commands: Readonly<Record<string, { summary: string; load(): Promise<{ command: Command }> }>> = {
  generate: { summary: 'generate a maze (the default command)', load: () => import('./generate.js') },
  solve: { summary: 'find the shortest route through a saved maze', load: () => import('./solve.js') },
  stats: {
    summary: 'print statistics of a saved maze and check whether it is perfect',
    load: () => import('./stats.js'),
  },
  convert: { summary: 'convert a saved maze to another format', load: () => import('./convert.js') },
  batch: { summary: 'generate many mazes, as a dataset or one file per maze', load: () => import('./batch.js') },
  score: { summary: "score a model's answers to the questions of a batch", load: () => import('./score.js') },
  book: { summary: 'generate a puzzle book with answers, as a PDF', load: () => import('./book.js') },
  world: { summary: 'render a rectangular window of an infinite maze', load: () => import('./world.js') },
  serve: { summary: 'serve the web app on localhost', load: () => import('./serve.js') },
};
