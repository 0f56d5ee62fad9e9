import type { Icon, Point } from 'mazewright';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import './icons.css';

const formatPathData = (contours: readonly (readonly Point[])[]): string =>
  contours.map((contour) => `M${contour.join(' ')}z`).join('');

/**
 * Renders `icon` inside the circle inscribed in its element. An uploaded SVG is embedded as an image, so its scripts
 * cannot run. With `blackAndWhite`, an emoji is a line drawing.
 */
export function IconGraphic({ icon, blackAndWhite }: { icon: Icon; blackAndWhite: boolean }): JSX.Element {
  const shape = useMemo(() => {
    if ('contours' in icon) {
      if (blackAndWhite || !icon.shapes) return <path d={formatPathData(icon.contours)} />;
      return icon.shapes.map(({ color, contours }, index) => (
        <path key={index} fill={color} d={formatPathData(contours)} />
      ));
    }
    const { width, height, uri } = icon.image;
    const [halfWidth, halfHeight] = [width, height].map((side) => side / Math.hypot(width, height));
    return <image href={uri} x={-halfWidth} y={-halfHeight} width={2 * halfWidth} height={2 * halfHeight} />;
  }, [icon, blackAndWhite]);
  return (
    <svg class="icon-graphic" viewBox="-1 -1 2 2" aria-hidden="true">
      {shape}
    </svg>
  );
}
