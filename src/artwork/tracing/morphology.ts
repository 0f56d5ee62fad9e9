// Morphological filters and order statistics of single-channel images.

/** Returns the maximum (`sign` 1) or the minimum (`sign` -1) of the square within `radius` of each value. */
export function applyExtremumFilter(values: Float32Array, width: number, radius: number, sign: number): Float32Array {
  let source = values;
  for (const step of [1, width]) {
    const filtered = new Float32Array(values.length);
    const length = step === 1 ? width : values.length / width;
    for (let index = 0; index < values.length; index++) {
      const position = step === 1 ? index % width : Math.floor(index / width);
      const last = index + step * Math.min(radius, length - 1 - position);
      let extremum = sign * source[index];
      for (let other = index - step * Math.min(radius, position); other <= last; other += step)
        if (sign * source[other] > extremum) extremum = sign * source[other];
      filtered[index] = sign * extremum;
    }
    source = filtered;
  }
  return source;
}

/** Returns the `fraction` quantile of `values`, or 0 if there are none. */
export function getQuantile(values: ArrayLike<number>, fraction: number): number {
  return Float32Array.from(values).sort()[Math.floor(fraction * (values.length - 1))] ?? 0;
}
