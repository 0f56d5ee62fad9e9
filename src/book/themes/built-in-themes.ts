import type { BookTheme, ThemeName } from './theme.js';

const themeLoaders: Readonly<Record<ThemeName, () => Promise<{ default: unknown }>>> = {
  animals: () => import('./animals.json', { with: { type: 'json' } }),
  food: () => import('./food.json', { with: { type: 'json' } }),
  vehicles: () => import('./vehicles.json', { with: { type: 'json' } }),
  fantasy: () => import('./fantasy.json', { with: { type: 'json' } }),
  play: () => import('./play.json', { with: { type: 'json' } }),
  ocean: () => import('./ocean.json', { with: { type: 'json' } }),
  space: () => import('./space.json', { with: { type: 'json' } }),
  halloween: () => import('./halloween.json', { with: { type: 'json' } }),
  winter: () => import('./winter.json', { with: { type: 'json' } }),
};

export async function loadBuiltInTheme(name: ThemeName): Promise<BookTheme> {
  return (await themeLoaders[name]()).default as BookTheme;
}
