import { type AlgorithmName, algorithms, markSettings } from 'mazewright';
import { findConflictingOption } from 'mazewright/internal';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { withImage } from '../../features/artwork/artwork-store';
import { UneditedOptionsNote } from '../../features/edited-maze/unedited-options-note';
import { type MetricName, metricGetters, statisticsWorker } from '../../features/statistics/metrics';
import type { MazeSample } from '../../features/statistics/worker';
import { catalog, interpolateMessage } from '../../i18n/language';
import { ViewLayout } from '../../shell/components';
import { SelectField } from '../../shell/fields';
import { runAndReportErrors } from '../../store/displayed-errors';
import { displayedMaze } from '../../store/maze/displayed-maze';
import { pickSchemaValues, selectWallOptions, toExternalOptions } from '../../store/options';
import { committedOptions } from '../../store/store';
import { NewMazeButton } from '../generator/seed-controls';
import { GridField, SizeFields } from '../generator/size-fields';
import { AlgorithmCard, COMPARED_METRICS, getAlgorithmChanges } from './card';
import './compare.css';

const MAX_COMPARED_CELLS = 500 * 500;

export default function CompareView(): JSX.Element {
  const messages = catalog.value.compare;
  const { maze, start, finish } = displayedMaze.value ?? {};
  const [samples, setSamples] = useState<Partial<Record<AlgorithmName, MazeSample>>>({});
  const [selectedSortKey, setSelectedSortKey] = useState<MetricName | ''>('');
  const algorithmNames = (Object.keys(algorithms) as AlgorithmName[]).filter(
    (name) => !findConflictingOption(getAlgorithmChanges(name), toExternalOptions(committedOptions.value)),
  );
  const isTooLarge = maze && maze.cells.length > MAX_COMPARED_CELLS;

  useEffect(() => {
    if (!maze || isTooLarge) return;
    setSamples({});
    // Queue the slow algorithms last, so that they do not delay the others.
    for (const algorithm of algorithmNames.toSorted(
      (a, b) => Number(!algorithms[b].isSlow) - Number(!algorithms[a].isSlow),
    )) {
      const options = { ...committedOptions.peek(), ...getAlgorithmChanges(algorithm) };
      runAndReportErrors(async () => {
        const sample = await statisticsWorker.call((api) =>
          api.generateSample(withImage(selectWallOptions(options)), pickSchemaValues(options, markSettings)),
        );
        setSamples((previousSamples) => ({ ...previousSamples, [algorithm]: sample }));
      });
    }
    return () => statisticsWorker.cancel();
  }, [maze, start, finish]);

  const loadedSamples = Object.values(samples);
  // `wasted` and `traps` are undefined for a maze with loops or keys.
  const sortKeys = COMPARED_METRICS.filter(
    (key) =>
      loadedSamples.length === 0 || loadedSamples.some((sample) => metricGetters[key](sample.statistics) !== undefined),
  );
  const sortKey = sortKeys.find((key) => key === selectedSortKey);
  /** Returns the value of the `sortKey` metric for the algorithm `name`, or -1 if it has none, which sorts it last. */
  const getSortValue = (name: AlgorithmName): number =>
    (sortKey && samples[name] && metricGetters[sortKey](samples[name].statistics)) ?? -1;
  const cardList = isTooLarge ? (
    <p class="cards">{interpolateMessage(messages.tooLarge, { count: MAX_COMPARED_CELLS })}</p>
  ) : (
    <ul class="cards">
      {algorithmNames
        .toSorted((a, b) => getSortValue(b) - getSortValue(a))
        .map((name) => (
          <AlgorithmCard key={name} algorithm={name} sample={samples[name]} allSamples={loadedSamples} />
        ))}
    </ul>
  );
  return (
    <ViewLayout canvas={maze && cardList}>
      <p class="hint">{messages.description}</p>
      <UneditedOptionsNote />
      <GridField />
      <SizeFields />
      <SelectField
        label={messages.sortBy}
        value={sortKey ?? ''}
        options={[
          ['', messages.defaultOrder],
          ...sortKeys.map((name) => [name, catalog.value.statistics[name]] as const),
        ]}
        onChange={(name) => setSelectedSortKey(name as MetricName)}
      />
      <NewMazeButton />
      <p class="hint">{catalog.value.statistics.modelDisclaimer}</p>
    </ViewLayout>
  );
}
