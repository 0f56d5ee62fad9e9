import type { JSX } from 'preact';

const PENCIL_PATH = 'm4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5';

const iconPaths = {
  make: 'M9 4h11v16M15 20H4V4M4 14.5h5.5V9.5h5M14.5 14.5H20',
  watch: 'M2 12s4-7 10-7 10 7 10 7-4 7-10 7-10-7-10-7zM9 12a3 3 0 1 0 6 0 3 3 0 0 0-6 0',
  play: 'M4 20v-6h8V8h7M16 4.5 19.5 8 16 11.5',
  compare: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  keep: 'M12 4v11M7.5 10.5 12 15l4.5-4.5M5 20h14',
  more: 'M4 12a1 1 0 1 0 2 0 1 1 0 0 0-2 0M11 12a1 1 0 1 0 2 0 1 1 0 0 0-2 0M18 12a1 1 0 1 0 2 0 1 1 0 0 0-2 0',
  book: 'M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13',
  solve: 'M14 3.5H6v17h12v-13zM14 3.5v4h4M9 14l2.2 2.2L15 12',
  rows: 'M5 13V4h14v9M5 8.5h5M14.5 4v7.5H10M5 16v.5M19 16v.5M5 20v.1M19 20v.1M12 15v5M9.5 18l2.5 2.5 2.5-2.5',
  plane: 'M12 3v18M3 12h18M9.5 5.5 12 3l2.5 2.5M9.5 18.5 12 21l2.5-2.5M5.5 9.5 3 12l2.5 2.5M18.5 9.5 21 12l-2.5 2.5',
  article: 'M5 4h14v16H5zM8.5 8.5h7M8.5 12h7M8.5 15.5h4',
  shape: 'M12 20 5 13a4.6 4.6 0 0 1 7-6 4.6 4.6 0 0 1 7 6z',
  edit: PENCIL_PATH,
  illustration: PENCIL_PATH,
  photo: 'M3.5 5h17v14h-17zM4 17l5-6 4 4 2-2 5 5M16 9v.1',
  square: 'M5 5h14v14H5z',
  hex: 'm12 3 8 4.5v9L12 21l-8-4.5v-9z',
  organic: 'M12 3c5 0 9 3 9 8s-3 10-9 10-9-4-9-8S7 3 12 3zM10 3.5l1 6.5 4 3 5.5 2M11 10l-4 4-3.5 1M15 13l-2 8',
  octagon: 'M8.5 3.5h7l5 5v7l-5 5h-7l-5-5v-7z',
  triangle: 'm12 4 9 15.5H3z',
  circle: 'M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 0 0-17 0M9 12a3 3 0 1 0 6 0 3 3 0 0 0-6 0',
  plus: 'M12 6v12M6 12h12',
  minus: 'M6 12h12',
  fit: 'M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4',
  close: 'm7 7 10 10M17 7 7 17',
  again: 'M19.5 12a7.5 7.5 0 1 1-2.5-5.6L19.5 9M19.5 4v5h-5',
  scheme: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z',
  start: 'M9 6.5v11l9-5.5z',
  finish: 'm12 4.5 2.2 4.9 5.3.6-3.9 3.6 1 5.2-4.6-2.6-4.6 2.6 1-5.2L4.5 10l5.3-.6z',
  pause: 'M9 6v12M15 6v12',
  forward: 'm7 6 6 6-6 6M17 6v12',
  back: 'm17 6-6 6 6 6M7 6v12',
  arrow: 'M5 12h14M13 6l6 6-6 6',
} as const;

type IconName = keyof typeof iconPaths;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={iconPaths[name]} />
    </svg>
  );
}

export function IconButton(props: { icon: IconName; label: string; class?: string; onClick: () => void }): JSX.Element {
  return (
    <button
      type="button"
      class={`icon-button ${props.class ?? ''}`}
      aria-label={props.label}
      title={props.label}
      onClick={props.onClick}
    >
      <Icon name={props.icon} />
    </button>
  );
}
