import type { GenerateOptions } from 'mazewright';
import { fitToAge } from 'mazewright/formats';
import { findArtworkOption, resolveAlgorithmName } from 'mazewright/internal';
import { bundledFontAdapter } from '../../features/mask/fonts';
import type { AppOptions } from '../options';
import { toGenerateOptions } from './generate-options';

/**
 * The latest artwork that this worker has used. Each message brings a new copy of an image, whereas the library reuses
 * the grid only of the same object.
 */
let latestArtwork: { key: string; options: Pick<GenerateOptions, 'illustration' | 'photo'> } | undefined;

/**
 * Returns the result of `toGenerateOptions` with `maskText` converted to a mask, and the size that `sheetAge` or the artwork
 * selects. Fetches the required fonts and emoji.
 */
export async function loadGenerateOptions(appOptions: AppOptions): Promise<GenerateOptions> {
  const { sheetAge: age, paper, grid = 'square', endpoints } = appOptions;
  const key = `${appOptions.illustration}/${appOptions.photo}`;
  const options = { ...toGenerateOptions(appOptions), ...(latestArtwork?.key === key && latestArtwork.options) };
  // The controls show the grid, the algorithm and the endpoints, so the age must not replace their defaults.
  const ageOptions = age && { age, grid, algorithm: resolveAlgorithmName(options) };
  const fittedOptions = await fitToAge({ ...options, ...ageOptions, paper }, bundledFontAdapter);
  const optionName = findArtworkOption(options);
  if (optionName) latestArtwork = { key, options: { [optionName]: fittedOptions[optionName] } };
  return { ...fittedOptions, endpoints };
}
