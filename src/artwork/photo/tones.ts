// Converts a photograph to the tones that its maze shows. A maze has a narrow tonal range and few samples, so the
// levels are stretched and the contrast is raised locally.

import { SettingError } from '../../core/errors.js';
import { computeLuma } from '../../core/utils/luma.js';
import type { Pixels } from '../../masks/mask.js';
import { blurField, clamp, type Field, mapField, SAMPLES_PER_PITCH } from './field.js';

/** The fraction of the samples that is clipped to white, and the fraction that is clipped to black. */
const CLIPPED_FRACTION = 0.004;
/** An image with a smaller range of luma, on a scale of 0 to 255, is blank. */
const MIN_LUMA_RANGE = 4;
/** The weight of histogram equalization, which separates the tones of a mostly dark or mostly light image. */
const EQUALIZATION_WEIGHT = 0.15;
/** The radius of local contrast enhancement, as a fraction of the mean side length, and its gain. */
const LOCAL_CONTRAST = { radius: 0.07, gain: 0.15 };
/** The radius of the unsharp mask, in cell pitches, and its gain. It restores features such as eyes and lips. */
const SHARPENING = { radius: 1, gain: 1 };

/** Resamples each row to `newWidth` samples by area averaging, and transposes the result. */
function resampleAndTranspose({ width, height, values }: Field, newWidth: number): Field {
  const result = new Float32Array(newWidth * height);
  const step = width / newWidth;
  // A window of at least one source sample interpolates linearly when the image is enlarged.
  const radius = Math.max(1, step) / 2;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < newWidth; column++) {
      const start = Math.max(0, (column + 0.5) * step - radius);
      const end = Math.min(width, (column + 0.5) * step + radius);
      let sum = 0;
      for (let x = Math.floor(start); x < end; x++)
        sum += values[row * width + x] * (Math.min(end, x + 1) - Math.max(start, x));
      result[column * height + row] = sum / (end - start);
    }
  }
  return { width: height, height: newWidth, values: result };
}

/** Returns the darkness of each pixel on a white background, from 0 to 255. */
function readDarkness({ width, height, data }: Pixels): Field {
  const values = new Float32Array(width * height);
  for (let pixel = 0, offset = 0; pixel < values.length; pixel++, offset += 4)
    values[pixel] = ((255 - computeLuma(data[offset], data[offset + 1], data[offset + 2])) * data[offset + 3]) / 255;
  return { width, height, values };
}

/** Stretches `darkness` to the range from 0 to 1. Throws a SettingError if it is uniform. */
function normalizeLevels(darkness: Field): Field {
  const sortedValues = darkness.values.slice().sort();
  const lastIndex = sortedValues.length - 1;
  const getLevels = (clippedCount: number): number[] => [
    sortedValues[clippedCount],
    sortedValues[lastIndex - clippedCount],
  ];
  // A small subject on a plain background would be clipped entirely, so the second candidate clips nothing.
  const levels = [Math.floor(CLIPPED_FRACTION * lastIndex), 0]
    .map(getLevels)
    .find(([white, black]) => black - white >= MIN_LUMA_RANGE);
  if (!levels) {
    const reason = `must not be blank: its luma varies by less than ${MIN_LUMA_RANGE} of 255 on a white background`;
    throw new SettingError('bad-value', 'photo', reason, {
      value: 'blank',
      expects: 'an image with light and dark areas',
    });
  }
  const [white, black] = levels;
  const stretched = mapField(darkness, (value) => clamp((value - white) / (black - white), 0, 1));
  // The histogram is clipped, so that equalization does not amplify the noise of a large plain area.
  const binCount = 32;
  const getBin = (value: number): number => Math.min(binCount - 1, Math.floor(value * binCount));
  const counts = new Float64Array(binCount);
  for (const value of stretched.values) counts[getBin(value)]++;
  const cumulativeCounts = [0];
  for (const count of counts)
    cumulativeCounts.push(cumulativeCounts[cumulativeCounts.length - 1] + Math.min(count, (3 * lastIndex) / binCount));
  return mapField(stretched, (value) => {
    const bin = getBin(value);
    const rank = cumulativeCounts[bin] + (value * binCount - bin) * (cumulativeCounts[bin + 1] - cumulativeCounts[bin]);
    return value + EQUALIZATION_WEIGHT * (rank / cumulativeCounts[binCount] - value);
  });
}

/** Returns the tones of `pixels` over `width` by `height` cell pitches, from 0 (white) to 1 (black). */
export function computeTones(pixels: Pixels, width: number, height: number): Field {
  const columns = resampleAndTranspose(readDarkness(pixels), width * SAMPLES_PER_PITCH);
  const tones = normalizeLevels(resampleAndTranspose(columns, height * SAMPLES_PER_PITCH));
  const localMeans = blurField(tones, (LOCAL_CONTRAST.radius * (width + height)) / 2).values;
  const blurredTones = blurField(tones, SHARPENING.radius).values;
  return mapField(tones, (tone, index) =>
    clamp(
      tone + LOCAL_CONTRAST.gain * (tone - localMeans[index]) + SHARPENING.gain * (tone - blurredTones[index]),
      0,
      1,
    ),
  );
}
