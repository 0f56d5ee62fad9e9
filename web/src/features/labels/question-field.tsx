import type { Question } from 'mazewright';
import { readQuestions } from 'mazewright/formats';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { catalog, language } from '../../i18n/language';
import { displayRejection } from '../../store/displayed-errors';
import { serializeError } from '../../store/serialized-error';
import { FileButton } from '../files/file-button';
import './labels.css';
import { formatQuestionTable } from './question-table';

/** A text area and a file button for the option `questions`. Rejected text stays in the field, for correction. */
export function QuestionField(props: {
  questions: readonly Question[] | undefined;
  onChange: (questions: Question[] | undefined) => Promise<unknown>;
}): JSX.Element {
  const { generator, options } = catalog.value;
  const textArea = useRef<HTMLTextAreaElement>(null);
  const table = formatQuestionTable(props.questions ?? []);
  useLayoutEffect(() => {
    if (textArea.current) textArea.current.value = table;
  }, [table]);

  const submitSource = async (source: string | File): Promise<void> => {
    try {
      const content = typeof source === 'string' ? source.trim() && source : new Uint8Array(await source.arrayBuffer());
      const questions = content ? await readQuestions(content, { lang: language.peek() }) : undefined;
      // Show what was read, without the header and any skipped rows or columns.
      if (textArea.current) textArea.current.value = formatQuestionTable(questions ?? []);
      await props.onChange(questions);
    } catch (error) {
      displayRejection(serializeError(error));
    }
  };
  return (
    <>
      <label class="field question-field">
        <span>{options.labels.questions}</span>
        <textarea
          ref={textArea}
          rows={5}
          dir="auto"
          placeholder={generator.questionsExample}
          spellcheck={false}
          autocapitalize="off"
          onChange={(event) => submitSource(event.currentTarget.value)}
        />
      </label>
      <p class="hint">{generator.questionsHint}</p>
      <FileButton label={generator.openQuestions} accept=".csv,.tsv,.txt" onFile={submitSource} />
    </>
  );
}
