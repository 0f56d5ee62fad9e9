import type { ComponentType } from 'preact';
import { withCatalog } from '../i18n/language';
import GeneratorView from '../views/generator/view';
import type { ViewName } from './view-names';

/** Loads each view's component. All views except `make` are imported lazily, together with their CSS. */
export const viewLoaders: Readonly<Record<ViewName, () => Promise<{ default: ComponentType }>>> = {
  make: async () => ({ default: GeneratorView }),
  watch: () => withCatalog(import('../views/animation/view')),
  play: () => withCatalog(import('../views/play/view')),
  compare: () => withCatalog(import('../views/compare/view')),
  keep: () => withCatalog(import('../views/export/view')),
  edit: () => withCatalog(import('../views/editor/view')),
  book: () => withCatalog(import('../views/book/view')),
  solve: () => withCatalog(import('../views/solve/view')),
  rows: () => withCatalog(import('../views/endless/rows-view')),
  plane: () => withCatalog(import('../views/endless/plane-view')),
};
