// Converts SVG geometry to outlines. An outline is a list of segments, and a segment is a list of interleaved x and y:
// first the start point, then the end point of each line, or the control points and end point of each Bézier curve.

/** Outlines are scaled from the 32 x 32 view box by this factor, so that Clipper's integers are precise enough. */
export const UNITS_PER_PIXEL = 512;

/** The factor by which an arc's radii are enlarged in `stabilizeArc`. */
const RADIUS_MARGIN = 1 + 1e-8;

function createEllipsePath(centerX, centerY, radiusX, radiusY) {
  const arc = `a${radiusX} ${radiusY} 0 0 1`;
  return `M${centerX - radiusX} ${centerY}${arc} ${2 * radiusX} 0${arc} ${-2 * radiusX} 0z`;
}

function createRectanglePath({ x = 0, y = 0, width, height, rx = 0 }) {
  const [radiusX, radiusY] = [Math.min(rx, width / 2), Math.min(rx, height / 2)];
  const [innerWidth, innerHeight] = [width - 2 * radiusX, height - 2 * radiusY];
  const corner = (signX, signY) => `a${radiusX} ${radiusY} 0 0 1 ${signX * radiusX} ${signY * radiusY}`;
  return `M${Number(x) + radiusX} ${y}h${innerWidth}${corner(1, 1)}v${innerHeight}${corner(-1, 1)}h${-innerWidth}${corner(-1, -1)}v${-innerHeight}${corner(1, -1)}z`;
}

/** For each shape element, the function that returns its path data from its attributes. */
export const PATH_DATA_BY_ELEMENT = {
  path: ({ d }) => d,
  circle: ({ cx, cy, r }) => createEllipsePath(cx, cy, r, r),
  ellipse: ({ cx, cy, rx, ry }) => createEllipsePath(cx, cy, rx, ry),
  rect: createRectanglePath,
};

/**
 * Enlarges the radii of an arc imperceptibly. svgpath splits an arc into one curve per started quarter turn, so for an
 * exact quarter or half turn the curve count would depend on the rounding of `Math.acos`, which differs between engines.
 */
function stabilizeArc(segment, _, fromX, fromY) {
  if (segment[0] !== 'A') return undefined;
  const [command, radiusX, radiusY, degrees, largeArcFlag, sweepFlag, x, y] = segment;
  if (radiusX === 0 || radiusY === 0) return undefined;
  const [cosine, sine] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const [halfX, halfY] = [(x - fromX) / 2, (y - fromY) / 2];
  // SVG scales radii up until they span the chord.
  const chordRatio = Math.hypot((cosine * halfX + sine * halfY) / radiusX, (cosine * halfY - sine * halfX) / radiusY);
  const scale = RADIUS_MARGIN * Math.max(1, chordRatio);
  return [[command, scale * radiusX, scale * radiusY, degrees, largeArcFlag, sweepFlag, x, y]];
}

/** Returns the subpaths of `pathData` after the SVG `transform`, as outlines. One that ends with `z` has `isClosed`. */
export function parseOutlines({ svgpath }, pathData, transform) {
  const path = svgpath(pathData).abs().unshort().iterate(stabilizeArc).unarc();
  if (path.err) throw new Error(`invalid path data: ${path.err}`);
  const outlines = [];
  path.transform(`scale(${UNITS_PER_PIXEL}) ${transform}`).iterate(([command, ...values], _, x, y) => {
    if (command === 'M') outlines.push([values]);
    else if (command === 'Z') outlines.at(-1).isClosed = true;
    else {
      if (outlines.at(-1).isClosed) outlines.push([[x, y]]);
      outlines.at(-1).push({ H: [values[0], y], V: [x, values[0]] }[command] ?? values);
    }
  });
  return outlines;
}

/**
 * Rounds `value` to an integer. The offset moves the threshold away from the halves that decimal coordinates produce,
 * where an error in the last bit would change the result.
 */
const roundStably = (value) => Math.floor(value + 0.500_137);

/** Returns `outline` as an `EncodedRing`, after multiplying it by `scale`. */
export function encodeRing(outline, scale = 1) {
  const previous = [0, 0];
  const toDelta = (value, index) => {
    const delta = roundStably(scale * value) - previous[index % 2];
    previous[index % 2] += delta;
    return delta;
  };
  return outline.map((segment) => segment.map(toDelta)).filter((deltas, index) => index === 0 || deltas.some(Boolean));
}

/** Flattens `outlines` to Clipper's polygons. */
export function toPolygons({ decodeRing }, outlines) {
  return outlines.map((outline) => {
    const coordinates = decodeRing(encodeRing(outline));
    return Array.from({ length: coordinates.length / 2 }, (_, index) => ({
      x: coordinates[2 * index],
      y: coordinates[2 * index + 1],
    }));
  });
}

/** Converts Clipper's `polygons` to outlines, without the vertices that hardly change them. */
export function fromPolygons({ clipper }, polygons) {
  return clipper.simplifyPaths(polygons, UNITS_PER_PIXEL / 128).map((polygon) => polygon.map(({ x, y }) => [x, y]));
}
