import { defineConfig } from 'vitest/config';
import { sourceAliases } from './web/source-aliases.ts';

// The timeouts detect a hang on a slow machine. Speed is measured in bench/.
const TIMEOUTS = { testTimeout: 120_000, hookTimeout: 120_000 };

const createProject = (name: string, options: object) => ({
  extends: true as const,
  test: { name, include: [`test/${name}/**/*.test.ts`], ...TIMEOUTS, ...options },
});

export default defineConfig({
  // For tests that import modules of the web app.
  resolve: { alias: sourceAliases },
  test: {
    projects: [
      // Unit tests start no process and mock no module, so they can use every core and share loaded modules.
      createProject('unit', { isolate: false, maxWorkers: '100%', sequence: { groupOrder: 0 } }),
      ...['integration', 'golden'].map((name) =>
        createProject(name, { maxWorkers: '100%', sequence: { groupOrder: 1 } }),
      ),
      // End-to-end tests leave a core for the browsers and the processes that they start.
      createProject('e2e', { sequence: { groupOrder: 2 } }),
    ],
  },
});
