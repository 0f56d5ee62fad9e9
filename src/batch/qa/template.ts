// Prompt templates: text in which `{name}` is replaced by a field of the question, and `{{name}}` is a literal `{name}`.

import { SettingError } from '../../core/errors.js';
import { formatSuggestion } from '../../core/suggest.js';

const FIELD_NAMES = ['maze', 'legend', 'rules', 'instruction', 'start', 'finish', 'width', 'height'] as const;

export type PromptFields = Readonly<Record<(typeof FIELD_NAMES)[number], string>>;

/** A parsed template. Each part is literal text, followed by the value of a field unless it is the last part. */
export type PromptTemplate = readonly { readonly text: string; readonly field?: keyof PromptFields }[];

/** A template is repeated in every row. */
const MAX_TEMPLATE_LENGTH = 100_000;

/** Other braces, such as those of a JSON example, are ordinary text. */
const PLACEHOLDER_PATTERN = /\{(\{\w+\})\}|\{(\w+)\}/g;

function isFieldName(name: string): name is keyof PromptFields {
  return (FIELD_NAMES as readonly string[]).includes(name);
}

/** Parses `source`. Its line breaks become `\n`, and those at its end are removed. */
export function parseTemplate(source: string): PromptTemplate {
  if (source.length > MAX_TEMPLATE_LENGTH) {
    const reason = `must have at most ${MAX_TEMPLATE_LENGTH} characters, got ${source.length}`;
    throw new SettingError('too-long', 'template', reason);
  }
  const text = source.replace(/\r\n?/g, '\n').trimEnd();
  if (text === '') throw new SettingError('bad-value', 'template', 'is empty');
  const parts: PromptTemplate[number][] = [];
  let offset = 0;
  for (const { 0: placeholder, 1: escapedText = '', 2: field, index } of text.matchAll(PLACEHOLDER_PATTERN)) {
    if (field !== undefined && !isFieldName(field)) {
      const hint = formatSuggestion(field, FIELD_NAMES) || `; use ${FIELD_NAMES.map((name) => `{${name}}`).join(', ')}`;
      const reason = `has the unknown placeholder ${placeholder} (write {${placeholder}} to keep it as text)${hint}`;
      throw new SettingError('bad-value', 'template', reason);
    }
    parts.push({ text: text.slice(offset, index) + escapedText, field });
    offset = index + placeholder.length;
  }
  return [...parts, { text: text.slice(offset) }];
}

export function assertTemplateShowsMaze(template: PromptTemplate): void {
  if (!template.some(({ field }) => field === 'maze'))
    throw new SettingError('bad-value', 'template', 'must contain the placeholder {maze}');
}

export function fillTemplate(template: PromptTemplate, fields: PromptFields): string {
  return template.reduce((prompt, { text, field }) => prompt + text + (field ? fields[field] : ''), '');
}
