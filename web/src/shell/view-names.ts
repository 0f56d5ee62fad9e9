// Declares the view names separately from view-loaders.ts, so that the store can import them without loading any view.

/** The views that have a tab, in display order. They all show the current maze. */
export const tabViewNames = ['make', 'watch', 'play', 'compare', 'keep'] as const;

/** The views that are links below the tabs or, on a small screen, entries of the More menu. Each has its own mazes. */
export const menuViewNames = ['book', 'solve', 'rows', 'plane'] as const;

/** `edit` shows the current maze too, but is opened from Make and has no tab. */
export const viewNames = [...tabViewNames, 'edit' as const, ...menuViewNames];

export type MenuViewName = (typeof menuViewNames)[number];
export type ViewName = (typeof viewNames)[number];

export const isMenuView = (view: ViewName | undefined): view is MenuViewName =>
  menuViewNames.includes(view as MenuViewName);
