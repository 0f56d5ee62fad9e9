// Displays what `readMaze` assumed about the open file, with a control that overrides each assumption.

import type { Assumptions, EndpointEvidence } from 'mazewright/formats';
import { endpointNames } from 'mazewright/internal';
import type { JSX } from 'preact';
import { catalog, interpolateMessage } from '../../i18n/language';
import { CollapsibleSection, RadioGroup } from '../../shell/components';
import { EndpointFields, type EndpointFieldsProps, EndpointPrompt } from './endpoint-fields';
import { SymbolsForm } from './file-input';
import { type OpenedFile, openFile, userEndpoints } from './opened-file';
import type { FileRoute } from './worker';

const MAX_LISTED_EVIDENCE = 6;

type WallShade = Assumptions['walls'];

export function WallShadeField(props: {
  walls: WallShade;
  color?: string;
  onChange: (walls: WallShade) => void;
}): JSX.Element {
  const messages = catalog.value.assumptions;
  const { walls, color, onChange } = props;
  const swatch = color && <span class="wall-color" title={color} style={{ background: color }} />;
  const options = (['dark', 'light'] as const).map(
    (value) => [value, messages[value], value === walls && swatch] as const,
  );
  return <RadioGroup<WallShade> label={messages.walls} value={walls} options={options} onChange={onChange} />;
}

function EvidenceList({ evidence }: { evidence: readonly EndpointEvidence[] }): JSX.Element {
  const messages = catalog.value.assumptions;
  const items = evidence
    .slice(0, MAX_LISTED_EVIDENCE)
    .map(({ kind, position }) =>
      interpolateMessage(messages.evidence[kind], { position: String(kind === 'line' ? position[1] : position) }),
    );
  if (evidence.length > items.length)
    items.push(interpolateMessage(messages.moreEvidence, { count: evidence.length - items.length }));
  return (
    <div class="hint">
      <p>{messages.ambiguousEndpoints}</p>
      <ul>
        {items.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
    </div>
  );
}

/**
 * Warns that the start and the finish may be swapped. Rendered above the report, because on a phone the assumptions
 * panel is out of view.
 */
export function DirectionWarning({ route }: { route?: FileRoute | null }): JSX.Element | null {
  return route?.isUnordered ? <EndpointPrompt text={catalog.value.assumptions.unknownDirection} isRequired /> : null;
}

/**
 * Shows the assumptions about the open file and the controls that override them. `route` is null while the endpoints
 * are missing, and undefined while it is being computed.
 */
export function AssumptionsPanel(props: OpenedFile & EndpointFieldsProps & { route?: FileRoute | null }): JSX.Element {
  const messages = catalog.value.assumptions;
  const { file, options, analysis, route, endpoints, onMoveEndpoint } = props;
  const { wallSymbol = options.wallSymbol, walls = options.walls, wallColor, crosses } = analysis.assumptions;
  const sourceHints = endpointNames.map((name) => {
    const source = route?.assumptions[name];
    return source && messages.endpointSources[source];
  });
  const swapEndpoints = ({ inFile }: FileRoute): void => {
    userEndpoints.value = [inFile.finish, inFile.start];
  };
  return (
    <section class="stack assumptions" aria-label={messages.title}>
      <h3>{messages.title}</h3>
      {route === null && analysis.unexplained.length > 0 && <EvidenceList evidence={analysis.unexplained} />}
      <EndpointFields endpoints={endpoints} hints={sourceHints} onMoveEndpoint={onMoveEndpoint} />
      {route && (
        <button type="button" onClick={() => swapEndpoints(route)}>
          {messages.swapEndpoints}
        </button>
      )}
      {analysis.image && (
        // The endpoint options are dropped, because swapping walls and floor would put them inside walls.
        <WallShadeField walls={walls} color={wallColor} onChange={(newWalls) => openFile(file, { walls: newWalls })} />
      )}
      {crosses && <p class="warning-text">{messages.crossingWarnings[crosses]}</p>}
      {wallSymbol && (
        <CollapsibleSection title={interpolateMessage(messages.wallSymbol, { symbol: wallSymbol })}>
          <SymbolsForm file={file} initialValues={{ ...options, wallSymbol }} />
        </CollapsibleSection>
      )}
    </section>
  );
}
