// Formats the CLI command and the JavaScript code that reproduce the displayed maze.

import { generateSettings, markSettings, pictureSettings } from 'mazewright';
import { type FormatName, formats } from 'mazewright/formats';
import { estimateMaxLabelLength, findLabelOption, findWorksheetOption } from 'mazewright/internal';
import { findArtworkFile } from '../../features/artwork/artwork-store';
import { getIconNames } from '../../features/icons/icon-store';
import { formatQuestionTable } from '../../features/labels/question-table';
import { formatCommandLine, formatGenerateCommand } from '../../store/cli-command';
import { decodeMask, getEncodedMaskSize, isEncodedMask } from '../../store/mask-codec';
import { type AppOptions, hasImpliedEndpoints, pickSchemaValues, selectWallOptions } from '../../store/options';
import { isFileName } from '../../store/schema';
import { customFont } from './custom-font';
import { filterOptionsForFormat, getMazeFileName, hasSidecarFiles } from './file-export';

export const MASK_FILE_NAME = 'mask.txt';
/** The `json` file from which the snippets read an edited maze, which no options can generate. */
export const EDITED_MAZE_FILE_NAME = 'maze.json';
const MAX_INLINE_MASK_CELLS = 120 * 120;

/** Returns the rows of a drawn `mask` in the CLI's text format: `#` for a cell inside the mask, `.` for one outside. */
export function formatMaskRows(mask: string): string[] {
  const { width, height, cells } = decodeMask(mask);
  const getRow = (y: number): Uint8Array => cells.subarray(y * width, (y + 1) * width);
  return Array.from({ length: height }, (_, y) => Array.from(getRow(y), (isInside) => (isInside ? '#' : '.')).join(''));
}

/** Returns whether `mask` is a drawn mask that is too large to inline in a snippet. */
export function needsMaskFile(mask: string | undefined): mask is string {
  return (
    isEncodedMask(mask) && getEncodedMaskSize(mask).width * getEncodedMaskSize(mask).height > MAX_INLINE_MASK_CELLS
  );
}

const getFontFileName = (format: FormatName): string | undefined =>
  format === 'pdf' ? customFont.value?.name : undefined;

/** Returns the CLI command that exports the maze as `format`. Questions and a small drawn mask are passed in here-documents. */
export function formatCliSnippet(format: FormatName, appOptions: AppOptions): string {
  const { mask, questions } = appOptions;
  const extension = formats[format].extensions[0];
  const [impliedFormat] = Object.entries(formats).find(([, { extensions }]) => extensions.includes(extension)) ?? [];
  const formatOptions = {
    ...filterOptionsForFormat(format, appOptions),
    format: impliedFormat === format ? undefined : format,
  };
  const outputName = getMazeFileName(format, appOptions);
  const font = getFontFileName(format);
  if (appOptions.edited) {
    const { solution, format } = formatOptions;
    const options = { solution, ...pickSchemaValues(formatOptions, pictureSettings), format, font };
    return formatCommandLine(`convert ${EDITED_MAZE_FILE_NAME}`, options, outputName);
  }
  const maskRows = isEncodedMask(mask) && !needsMaskFile(appOptions.mask) && formatMaskRows(mask);
  const [maskFile, questionFile] = maskRows ? ['-', '/dev/fd/3'] : [MASK_FILE_NAME, '-'];
  return [
    formatGenerateCommand(formatOptions, outputName, maskFile, font, questionFile),
    maskRows && " <<'MASK'",
    questions && ` ${maskRows ? 3 : ''}<<'QUESTIONS'`,
    maskRows && `\n${maskRows.join('\n')}\nMASK`,
    questions && `\n${formatQuestionTable(questions)}\nQUESTIONS`,
  ]
    .filter(Boolean)
    .join('');
}

/** Formats `values` as a JavaScript object literal, and appends `extraEntries` verbatim. */
function formatObjectLiteral(values: object, ...extraEntries: string[]): string {
  const entries = Object.entries(values).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  const body = [...entries, ...extraEntries].join(', ');
  return body ? `{ ${body} }` : '{}';
}

/** Returns the source of a Node.js module that generates or reads the maze with the library and exports it as `format`. */
export function formatCodeSnippet(format: FormatName, appOptions: AppOptions): string {
  const formatOptions = filterOptionsForFormat(format, appOptions);
  const { edited } = appOptions;
  const {
    size,
    mask,
    maskText,
    reveal,
    sheetAge,
    paper: _paper,
    illustration,
    photo,
    ...generateOptions
  } = selectWallOptions(edited ? {} : formatOptions);
  const shapeOptionName = reveal ? 'reveal' : 'mask';
  const markOptions = pickSchemaValues(formatOptions, markSettings);
  const hasMarks = Object.keys(markOptions).length > 0 || hasImpliedEndpoints(appOptions) || Boolean(maskText);
  const usesMaskFile = needsMaskFile(mask);
  const maskTextExpression = usesMaskFile
    ? `await readFile("${MASK_FILE_NAME}", "utf8")`
    : isEncodedMask(mask) && `\`\n${formatMaskRows(mask).join('\n')}\n\``;
  const { icons: _, ...renderOptions } = pickSchemaValues(formatOptions, pictureSettings);
  const iconExpressions = getIconNames(formatOptions).map((name) =>
    isFileName(name) ? `await readIcon(await readFile(${JSON.stringify(name)}))` : JSON.stringify(name),
  );
  const readsIcons = getIconNames(formatOptions).some(isFileName);
  const { grid, invert, unicursal } = generateSettings;
  const textMaskOptions = {
    ...pickSchemaValues(generateOptions, { grid, invert, unicursal }),
    ...size,
    ...(sheetAge && { age: sheetAge }),
    ...(findLabelOption(generateOptions) && { labelLength: estimateMaxLabelLength(generateOptions) }),
  };
  const [artworkOption, artworkFileName] = (!edited && findArtworkFile(appOptions)) || [];
  const artworkReader = artworkOption && (photo ? 'readPhoto' : 'readIllustration');
  const artworkExpression = artworkReader
    ? `await ${artworkReader}(await readFile(${JSON.stringify(artworkFileName)}))`
    : illustration && `await emojiIllustration(${JSON.stringify(illustration)})`;
  const artworkName = photo ? 'photo' : 'illustration';
  const generateOptionsLiteral = edited
    ? `await readFile("${EDITED_MAZE_FILE_NAME}")`
    : artworkExpression
      ? formatObjectLiteral({ ...generateOptions, ...size }, artworkName)
      : maskTextExpression || maskText
        ? formatObjectLiteral(generateOptions, shapeOptionName)
        : formatObjectLiteral({ ...generateOptions, ...size, ...(mask && { [shapeOptionName]: mask }) });
  // The GIF writer regenerates the maze to animate it. A maze does not always store all of its options, so pass them in
  // the `recipe` option.
  const needsRecipe = format === 'gif' && !formatOptions.solver;
  const writeOptionsLiteral = formatObjectLiteral(
    renderOptions,
    ...(iconExpressions.length > 0 ? [`icons: [${iconExpressions.join(', ')}]`] : []),
    ...(needsRecipe ? ['recipe'] : []),
    ...(hasMarks ? ['...marks'] : []),
  );
  const generatorName = edited ? 'fromJson' : findWorksheetOption(generateOptions) ? 'generateWorksheet' : 'generate';
  const generatorCall = artworkExpression ? 'await generateImageMaze' : generatorName;
  const coreImports = [
    !artworkExpression && generatorName,
    hasMarks && 'markMaze',
    maskTextExpression && 'maskFromText',
  ].filter(Boolean);
  const outputName = getMazeFileName(format, appOptions);
  const fontFileName = getFontFileName(format);
  const hostArgument = fontFileName ? `, { font: () => readFile(${JSON.stringify(fontFileName)}) }` : '';
  const trailingArguments =
    writeOptionsLiteral === '{}' && !hostArgument ? '' : `, ${writeOptionsLiteral}${hostArgument}`;
  const writesMultipleFiles = hasSidecarFiles(format, appOptions);
  const formatImports = [
    artworkExpression && (artworkReader ?? 'emojiIllustration'),
    artworkExpression && 'generateImageMaze',
    readsIcons && 'readIcon',
    maskText && 'textMask',
    writesMultipleFiles ? 'toFiles' : 'toBytes',
  ].filter(Boolean);
  const writeStatements = writesMultipleFiles
    ? [
        `const files = await toFiles("${format}", maze, "${outputName}"${trailingArguments});`,
        'for (const { name, bytes } of files) await writeFile(name, bytes);',
      ]
    : [
        `const bytes = await toBytes("${format}", maze${trailingArguments});`,
        `await writeFile("${outputName}", bytes);`,
      ];
  const lines = [
    `import { ${edited || usesMaskFile || readsIcons || artworkReader || fontFileName ? 'readFile, ' : ''}writeFile } from "node:fs/promises";`,
    coreImports.length > 0 && `import { ${coreImports.join(', ')} } from "mazewright";`,
    `import { ${formatImports.join(', ')} } from "mazewright/formats";`,
    '',
    maskTextExpression && `const ${shapeOptionName} = maskFromText(${maskTextExpression});`,
    Boolean(maskText) &&
      `const mask = await textMask(${JSON.stringify(maskText)}, ${formatObjectLiteral(textMaskOptions)});`,
    Boolean(artworkExpression) && `const ${artworkName} = ${artworkExpression};`,
    needsRecipe && `const recipe = ${generateOptionsLiteral};`,
    `const maze = ${generatorCall}(${needsRecipe ? 'recipe' : generateOptionsLiteral});`,
    hasMarks && `const marks = markMaze(maze, ${formatObjectLiteral(markOptions)});`,
    ...writeStatements,
  ];
  return lines.filter((line) => line !== false).join('\n');
}
