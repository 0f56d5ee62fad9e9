import type { Position } from 'mazewright';
import { endpointNames } from 'mazewright/internal';
import type { JSX } from 'preact';
import { commonMessages } from '../../i18n/language';

/** Returns `endpoints` with `endpoint` at `index`. If there is no start yet, it becomes the start. */
export function withEndpoint<Endpoint>(endpoints: readonly Endpoint[], index: number, endpoint: Endpoint): Endpoint[] {
  return endpoints.toSpliced(index, 1, endpoint);
}

export function EndpointPrompt({ text, isRequired }: { text: string; isRequired?: boolean }): JSX.Element {
  return (
    <p class={isRequired ? 'warning-text' : 'hint'} role="status">
      {text}
    </p>
  );
}

export interface EndpointFieldsProps {
  /** The endpoints that are set: none, the start, or the start and the finish. */
  readonly endpoints: readonly Position[];
  /** The text below each field. */
  readonly hints?: readonly (string | undefined)[];
  /**
   * Called when the field at `index` changes. Unparsable text gives the position `[-1, -1]`, which is outside every
   * maze.
   */
  readonly onMoveEndpoint: (index: number, position: Position) => void;
}

function parsePosition(text: string): Position {
  const coordinates = text
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  return coordinates.length >= 2 && coordinates.every(Number.isInteger)
    ? (coordinates as unknown as Position)
    : [-1, -1];
}

export function EndpointFields({ endpoints, hints, onMoveEndpoint }: EndpointFieldsProps): JSX.Element {
  return (
    <div class="input-grid">
      {endpointNames.map((name, index) => (
        <div key={name}>
          <label class="field">
            <span>{commonMessages.value[name]}</span>
            <input
              type="text"
              dir="ltr"
              placeholder="X,Y"
              value={endpoints[index]?.join() ?? ''}
              onChange={({ currentTarget }) => onMoveEndpoint(index, parsePosition(currentTarget.value))}
            />
          </label>
          {hints?.[index] && <p class="hint">{hints[index]}</p>}
        </div>
      ))}
    </div>
  );
}
