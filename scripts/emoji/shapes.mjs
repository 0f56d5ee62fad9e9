// Converts an SVG image to opaque shapes `{ color, outlines }` that are filled by the nonzero rule. It supports what the
// emoji use. `tools` is the result of `importTools` in build.mjs.

import { fromPolygons, PATH_DATA_BY_ELEMENT, parseOutlines, toPolygons, UNITS_PER_PIXEL } from './outlines.mjs';

const DEFAULT_STYLE = { fill: '#000', stroke: 'none', opacity: 1, transform: '' };

const listChildElements = ({ children }) => children.filter(({ type }) => type === 'element');

const listDescendants = (element) => listChildElements(element).flatMap((child) => [child, ...listDescendants(child)]);

const findReferencedElement = (root, reference) =>
  listDescendants(root).find(({ attributes }) => attributes.id === /#([\w-]+)/.exec(reference)[1]);

const expandHexColor = (color) => color.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');

/** Returns the color and opacity of a `fill` or `stroke`. A gradient, which only tiny details have, is averaged. */
function resolvePaint({ mixColors }, root, paint) {
  if (!paint.startsWith('url(')) return { color: expandHexColor(paint), opacity: 1 };
  const stops = listChildElements(findReferencedElement(root, paint)).map(({ attributes }) => attributes);
  const [first, last] = [stops[0], stops.at(-1)];
  return {
    color: mixColors(expandHexColor(first['stop-color']), expandHexColor(last['stop-color']), 128),
    opacity: (Number(first['stop-opacity'] ?? 1) + Number(last['stop-opacity'] ?? 1)) / 2,
  };
}

/** Returns outlines whose nonzero fill is the even-odd fill of `outlines`. They keep their curves if that is possible. */
function convertEvenOdd(tools, outlines) {
  const { areaPaths, FillRule, union, xor } = tools.clipper;
  const polygons = toPolygons(tools, outlines);
  const [evenOddFill, nonzeroFill] = [FillRule.EvenOdd, FillRule.NonZero].map((rule) => union(polygons, rule));
  const differingArea = areaPaths(xor(evenOddFill, nonzeroFill, FillRule.NonZero));
  return differingArea < (UNITS_PER_PIXEL / 16) ** 2 ? outlines : fromPolygons(tools, evenOddFill);
}

function outlineStroke(tools, outlines, style) {
  const { EndType, FillRule, inflatePaths, JoinType, union } = tools.clipper;
  const halfWidth = (UNITS_PER_PIXEL * (style['stroke-width'] ?? 1)) / 2;
  const capType = style['stroke-linecap'] === 'round' ? EndType.Round : EndType.Butt;
  const strokes = toPolygons(tools, outlines).flatMap((polygon, index) => {
    const endType = outlines[index].isClosed ? EndType.Joined : capType;
    return inflatePaths([polygon], halfWidth, JoinType.Miter, endType, Number(style['stroke-miterlimit'] ?? 4), 2);
  });
  return fromPolygons(tools, union(strokes, FillRule.NonZero));
}

function intersectOutlines(tools, outlines, clipOutlines) {
  const { FillRule, intersect } = tools.clipper;
  return fromPolygons(tools, intersect(toPolygons(tools, outlines), toPolygons(tools, clipOutlines), FillRule.NonZero));
}

/** Returns the shapes of `element`, each with its `opacity`. Filters, which only add a shadow, are ignored. */
function collectShapes(tools, root, element, parentStyle) {
  const { name, attributes } = element;
  if (name === 'defs') return [];
  const style = {
    ...parentStyle,
    ...attributes,
    opacity: parentStyle.opacity * (attributes.opacity ?? 1),
    transform: `${parentStyle.transform} ${attributes.transform ?? ''}`,
  };
  const collectFrom = (elements, inheritedStyle) =>
    elements.flatMap((child) => collectShapes(tools, root, child, inheritedStyle));
  if (name === 'use') return collectFrom([findReferencedElement(root, attributes.href)], style);
  if (name === 'svg' || name === 'g') {
    const shapes = collectFrom(listChildElements(element), style);
    if (!attributes['clip-path']) return shapes;
    const clipElements = listChildElements(findReferencedElement(root, attributes['clip-path']));
    const clipShapes = collectFrom(clipElements, { ...DEFAULT_STYLE, transform: style.transform });
    const clipOutlines = clipShapes.flatMap(({ outlines }) => outlines);
    return shapes.map((shape) => ({ ...shape, outlines: intersectOutlines(tools, shape.outlines, clipOutlines) }));
  }
  if (!PATH_DATA_BY_ELEMENT[name]) throw new Error(`unsupported SVG element <${name}>`);
  const outlines = parseOutlines(tools, PATH_DATA_BY_ELEMENT[name](attributes), style.transform);
  const shapes = [];
  const addShape = (paint, paintedOutlines) => {
    const { color, opacity } = resolvePaint(tools, root, paint);
    shapes.push({ color, opacity: opacity * style.opacity, outlines: paintedOutlines });
  };
  if (style.fill !== 'none')
    addShape(style.fill, style['fill-rule'] === 'evenodd' ? convertEvenOdd(tools, outlines) : outlines);
  if (style.stroke !== 'none') addShape(style.stroke, outlineStroke(tools, outlines, style));
  return shapes;
}

/** Replaces each translucent shape by its blend with white paper, and by its blends with the shapes below it. */
function removeTransparency(tools, shapes) {
  const opaqueShapes = [];
  for (const { color, opacity, outlines } of shapes) {
    const blendWith = (background) => tools.mixColors(background, color, Math.round(256 * opacity));
    const overlaps = (opacity < 1 ? opaqueShapes : []).map((below) => ({
      color: blendWith(below.color),
      outlines: intersectOutlines(tools, outlines, below.outlines),
    }));
    opaqueShapes.push(
      { color: blendWith('#ffffff'), outlines },
      ...overlaps.filter((shape) => shape.outlines.length > 0),
    );
  }
  return opaqueShapes;
}

/** Returns the shapes of the SVG elements in `body`, from bottom to top. */
export function parseShapes(tools, body) {
  const { root } = tools.parseXml(`<svg>${body}</svg>`);
  return removeTransparency(tools, collectShapes(tools, root, root, DEFAULT_STYLE));
}
