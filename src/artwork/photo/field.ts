/** A scalar field over a photograph, sampled at `SAMPLES_PER_PITCH` along both axes, in row-major order. */
export interface Field {
  readonly width: number;
  readonly height: number;
  readonly values: Float32Array;
}

export const SAMPLES_PER_PITCH = 2;

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

/** Returns a field of the same size as `field`, whose values are the results of `getValue`. */
export function mapField(field: Field, getValue: (value: number, index: number) => number): Field {
  const values = new Float32Array(field.values.length);
  for (let index = 0; index < values.length; index++) values[index] = getValue(field.values[index], index);
  return { width: field.width, height: field.height, values };
}

/** Returns the bilinearly interpolated value at `x`, `y`, in cell pitches. Coordinates are clamped to the field. */
export function sampleField({ width, height, values }: Field, x: number, y: number): number {
  const column = clamp(x * SAMPLES_PER_PITCH - 0.5, 0, width - 1.001);
  const row = clamp(y * SAMPLES_PER_PITCH - 0.5, 0, height - 1.001);
  const index = (row | 0) * width + (column | 0);
  const fraction = column - (column | 0);
  const top = values[index] + fraction * (values[index + 1] - values[index]);
  const bottom = values[index + width] + fraction * (values[index + width + 1] - values[index + width]);
  return top + (row - (row | 0)) * (bottom - top);
}

/** Returns the position of sample `index`, in cell pitches. */
export function getSamplePosition({ width }: Field, index: number): [x: number, y: number] {
  return [((index % width) + 0.5) / SAMPLES_PER_PITCH, (Math.floor(index / width) + 0.5) / SAMPLES_PER_PITCH];
}

/** Applies a horizontal box filter of `radius` samples, and transposes the result. */
function blurAndTranspose({ width, height, values }: Field, radius: number): Field {
  const result = new Float32Array(values.length);
  const prefixSums = new Float64Array(width + 1);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++)
      prefixSums[column + 1] = prefixSums[column] + values[row * width + column];
    for (let column = 0; column < width; column++) {
      const start = Math.max(0, column - radius);
      const end = Math.min(width, column + radius + 1);
      result[column * height + row] = (prefixSums[end] - prefixSums[start]) / (end - start);
    }
  }
  return { width: height, height: width, values: result };
}

/** Returns `field` blurred with two box filters of `radius` cell pitches. The time does not depend on `radius`. */
export function blurField(field: Field, radius: number): Field {
  let result = field;
  for (let pass = 0; pass < 4; pass++) result = blurAndTranspose(result, Math.ceil(radius * SAMPLES_PER_PITCH));
  return result;
}
