import { type AlgorithmName, optionName, type Setting } from 'mazewright';
import { findSetting } from '../store/schema';
import type { RecoveryAction, SerializedError } from '../store/serialized-error';
import { getOptionLabel } from '../views/generator/option-label';
import { catalog, commonMessages, findTranslation, formatList, interpolateMessage } from './language';

/**
 * The error causes whose translation does not identify the invalid entry of the file. The library's English text
 * (`details.fault`) is appended for them.
 */
const CAUSES_WITHOUT_LOCATION = ['invalid', 'sides-disagree'];

/** The error causes whose translation is the whole message. The file may have been chosen as an image, not as a maze. */
const FILE_TYPE_CAUSES = ['pdf', 'heic', 'metadata'];

function formatExpectedValue({ type, min = 0, max = 0, choices = [], expects }: Setting): string {
  return interpolateMessage(findTranslation(catalog.value.errors.expectedValues, type) ?? expects, {
    min,
    max,
    choices: formatList(choices),
  });
}

/** Returns the translated label of the form field for the option `name`, or undefined if there is none. */
function getFieldLabel(name: string): string | undefined {
  const { format, font } = catalog.value.export;
  const { age } = commonMessages.value;
  return (
    findTranslation({ format, font, age, sheetAge: age, ...catalog.value.book.labels }, name) ?? getOptionLabel(name)
  );
}

/** Returns the error's message in the displayed language, or its English `message` if `code` has no translation. */
export function formatErrorMessage({ code, message, details, isFromUrl, field, command }: SerializedError): string {
  const messages = commonMessages.value;
  const template = findTranslation(catalog.value.errors.codes, code);
  if (!template) return message;
  const settingName = String(details.setting);
  const otherSettingName = String(details.other);
  // If both options have the same field label, the message uses their URL parameter names instead.
  const hasSameLabel = getFieldLabel(settingName) === getFieldLabel(otherSettingName);
  const setting = field?.setting ?? findSetting(settingName);
  const localizeAlgorithmNames = (list: unknown): string =>
    String(list).replace(
      /[\w-]+/g,
      (algorithmName) => messages.algorithms[algorithmName as AlgorithmName]?.[0] ?? algorithmName,
    );
  const isIndexRequired = details.cause === 'several-mazes' && 'maxIndex' in details;
  const cause =
    findTranslation(catalog.value.errors.causes, isIndexRequired ? 'index-required' : String(details.cause)) ?? '';
  if (FILE_TYPE_CAUSES.includes(String(details.cause))) return cause;
  // Only the library's message has the page, the field and the expected value of an invalid project.
  const detailTemplate =
    (code === 'bad-project' && !cause) || CAUSES_WITHOUT_LOCATION.includes(String(details.cause)) ? '({fault})' : '';
  return interpolateMessage(
    [template, cause, detailTemplate, command && catalog.value.errors.recoveryActions.command]
      .filter(Boolean)
      .join(' '),
    {
      fault: message,
      ...details,
      setting: field?.label || (!isFromUrl && !hasSameLabel && getFieldLabel(settingName)) || optionName(settingName),
      other: (!hasSameLabel && getFieldLabel(otherSettingName)) || optionName(otherSettingName),
      font: catalog.value.export.font,
      artworkSection: messages.sections.artwork,
      lookSection: messages.sections.appearance,
      expects: setting ? formatExpectedValue(setting) : '',
      name: localizeAlgorithmNames(details.value),
      others: formatList(localizeAlgorithmNames(details.others).split(', ')),
      owner: localizeAlgorithmNames(details.owner),
      algorithm: localizeAlgorithmNames(details.algorithm),
    },
  );
}

export const getRecoveryActionLabel = ({ name }: RecoveryAction): string => catalog.value.errors.recoveryActions[name];
