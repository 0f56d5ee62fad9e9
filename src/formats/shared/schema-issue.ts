import * as v from 'valibot';
import { quoteValue } from '../../core/errors.js';

/**
 * Returns the first field of `input` that violates `schema`, such as `pages[0].caption`, and the reason. Each message
 * of `schema` must describe the expected value.
 */
export function describeSchemaIssue(
  schema: v.GenericSchema,
  input: unknown,
): { fieldPath: string; reason: string } | undefined {
  const [issue] = v.safeParse(schema, input, { abortEarly: true }).issues ?? [];
  if (!issue) return undefined;
  const fieldPath = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
  const reason = issue.input === undefined ? 'is missing' : `must be ${issue.message}, got ${quoteValue(issue.input)}`;
  return { fieldPath: fieldPath.slice(1), reason: issue.expected === 'never' ? 'is not a known field' : reason };
}
