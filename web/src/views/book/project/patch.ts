// Splits a project into parts, so that an edit sends only the changed parts to the worker and to IndexedDB.

import type { BookProject, ProjectPage } from 'mazewright/formats';

/** The changed parts of a project, by key. The value undefined removes a part. */
export type ProjectPatch = ReadonlyMap<string, unknown>;

interface ProjectHeader extends Omit<BookProject, 'options' | 'pages' | 'assets'> {
  readonly pageIds: readonly string[];
  readonly assetIds: readonly string[];
}

function splitProject(project: BookProject | undefined): Map<string, unknown> {
  if (!project) return new Map();
  const { options, pages, assets, ...otherFields } = project;
  const header: ProjectHeader = { ...otherFields, pageIds: pages.map(({ id }) => id), assetIds: Object.keys(assets) };
  return new Map<string, unknown>([
    ['header', header],
    ['options', options],
    ...pages.map((page) => [`page/${page.id}`, page] as const),
    ...Object.entries(assets).map(([id, asset]) => [`asset/${id}`, asset] as const),
  ]);
}

/** Returns the patch that turns `base` into `project`. Parts are compared by identity, and the header is always included. */
export function createProjectPatch(base: BookProject | undefined, project: BookProject): ProjectPatch {
  const [baseParts, parts] = [splitProject(base), splitProject(project)];
  const changedKeys = [...baseParts.keys(), ...parts.keys()].filter((key) => baseParts.get(key) !== parts.get(key));
  return new Map(changedKeys.map((key) => [key, parts.get(key)]));
}

/** Returns `base` with `patch` applied. The result shares every unchanged part with `base`. */
export function applyProjectPatch(base: BookProject | undefined, patch: ProjectPatch): BookProject {
  const parts = new Map([...splitProject(base), ...patch]);
  const { pageIds, assetIds, ...otherFields } = parts.get('header') as ProjectHeader;
  return {
    ...otherFields,
    options: parts.get('options') as BookProject['options'],
    pages: pageIds.map((id) => parts.get(`page/${id}`) as ProjectPage),
    assets: Object.fromEntries(assetIds.map((id) => [id, parts.get(`asset/${id}`)])) as BookProject['assets'],
  };
}
