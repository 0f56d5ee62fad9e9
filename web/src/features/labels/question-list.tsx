// Shows the texts that the canvas replaces with numbers and letters.

import { hasQuestions, layOutQuestions } from 'mazewright/internal';
import type { JSX } from 'preact';
import { getMazeRenderOptions } from '../../canvas/render-options';
import type { MazeScene } from '../../canvas/scene';
import { catalog } from '../../i18n/language';
import './labels.css';

const getQuestionLayout = ({ maze, grid }: MazeScene): ReturnType<typeof layOutQuestions> | undefined =>
  hasQuestions(maze) ? layOutQuestions({ maze, grid, renderOptions: getMazeRenderOptions(maze) }) : undefined;

const renderEntry = (entry: readonly string[]): JSX.Element[] => entry.map((text) => <span key={text}>{text}</span>);

/** The numbered questions of `scene`. Renders nothing if its questions fit in their cells. */
export function QuestionList({ scene }: { scene: MazeScene }): JSX.Element | null {
  const list = getQuestionLayout(scene)?.list;
  if (!list?.length) return null;
  return (
    <ul class="question-list" aria-label={catalog.value.options.labels.questions}>
      {list.map((entry) => (
        <li key={entry[0]} class="question" dir="auto">
          {renderEntry(entry)}
        </li>
      ))}
    </ul>
  );
}

/** The question in `cell`, shown over the canvas because the player's marker covers it. */
export function CurrentQuestion({ scene, cell }: { scene: MazeScene; cell: number }): JSX.Element | null {
  const layout = getQuestionLayout(scene);
  const label = layout?.labels.find((label) => label.cell === cell);
  if (!layout || !label) return null;
  return (
    <p class="status-message question" dir="auto" aria-hidden="true">
      {renderEntry(layout.list[Number(label.text) - 1] ?? [label.text])}
    </p>
  );
}
