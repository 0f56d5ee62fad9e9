// Formats the HTML that shows a maze with `<maze-generator>`.

import { markSettings, optionName, pictureSettings } from 'mazewright';
import { findArtworkOption } from 'mazewright/internal';
import { COLOR_OPTION_NAMES, MAZE_OPTION_NAMES } from '../../embed/attributes';
import { isEncodedMask } from '../../store/mask-codec';
import {
  type AppOptions,
  hasImpliedEndpoints,
  pickSchemaValues,
  serializeOptionValue,
  toExternalOptions,
} from '../../store/options';
import { mazeSchema } from '../../store/schema';

/** The render options that the element has. The others apply only to a file, except `icons`. */
const RENDER_OPTION_NAMES = [...MAZE_OPTION_NAMES, ...Object.values(COLOR_OPTION_NAMES)].filter(
  (name): name is keyof typeof pictureSettings & typeof name => name in pictureSettings,
);

const attributeSchema = {
  ...mazeSchema,
  ...markSettings,
  ...Object.fromEntries(RENDER_OPTION_NAMES.map((name) => [name, pictureSettings[name]])),
};

/** Escapes `text` for a double-quoted attribute. Unlike `escapeXml`, it preserves control characters, as a seed needs. */
const escapeAttributeValue = (text: string): string =>
  text.replace(/[<>&"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);

function formatAttribute(name: string, value: unknown): string[] {
  // HTML uses `style` for CSS declarations.
  const attributeName = optionName(name === 'style' ? 'mazeStyle' : name);
  if (typeof value === 'boolean') return value ? [attributeName] : [];
  return [`${attributeName}="${escapeAttributeValue(serializeOptionValue(value))}"`];
}

/** Returns the names of the options in `appOptions` that the element cannot reproduce. */
export function findUnsupportedOptions(appOptions: AppOptions): string[] {
  const { mask, maskText, icons, edited } = appOptions;
  if (edited) return ['edited'];
  // HTML cannot represent U+0000, even as a character reference.
  const namesWithNul = Object.entries(pickSchemaValues(appOptions, attributeSchema)).flatMap(([name, value]) =>
    String(value).includes('\0') ? [name] : [],
  );
  const artworkOption = findArtworkOption(appOptions);
  return [
    ...(maskText || isEncodedMask(mask) ? ['mask'] : []),
    ...(artworkOption ? [artworkOption] : []),
    ...(icons ? ['icons'] : []),
    ...namesWithNul,
  ];
}

/** Returns a script tag for `scriptUrl`, and the element. `findUnsupportedOptions(appOptions)` must be empty. */
export function formatEmbedCode(appOptions: AppOptions, scriptUrl: string): string {
  // The element shows endpoints only on request, even where the web app implies them.
  const endpoints = appOptions.endpoints || hasImpliedEndpoints(appOptions);
  const options = pickSchemaValues(toExternalOptions({ ...appOptions, endpoints }), attributeSchema);
  const attributes = Object.entries(options).flatMap(([name, value]) => formatAttribute(name, value));
  return `<script src="${escapeAttributeValue(scriptUrl)}"></script>\n<${['maze-generator', ...attributes].join(' ')}></maze-generator>`;
}
