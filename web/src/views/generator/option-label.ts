import { catalog, commonMessages, findTranslation } from '../../i18n/language';

/**
 * Returns the translated label of the control for the generation or render option `name`, or undefined if it has none.
 */
export function getOptionLabel(name: string): string | undefined {
  const { seed, start, finish, algorithm, grid, width, height, heat, solution, sections } = commonMessages.value;
  const mainLabels = { seed, start, finish, algorithm, grid, width, height, heat, solution };
  const sectionLabels = { mask: sections.shape, maskText: sections.shape, icons: catalog.value.icons.title };
  const { illustration, photo } = catalog.value.artwork;
  return findTranslation(
    { ...mainLabels, ...sectionLabels, illustration, photo, ...catalog.value.options.labels },
    name,
  );
}
