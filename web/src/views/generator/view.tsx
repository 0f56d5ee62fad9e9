import type { JSX } from 'preact';
import { LazyPresetGallery } from '../../features/presets/lazy-gallery';
import { SheetAgeField } from '../../features/print/age-select';
import { commonMessages, withCatalog } from '../../i18n/language';
import { CollapsibleSection, LazyComponent, RadioGroup, ViewLayout } from '../../shell/components';
import { ViewLink } from '../../shell/view-link';
import { AlgorithmField } from './algorithm-field';
import { canvasOverride } from './canvas-override';
import { DifficultyField } from './difficulty-field';
import { EndpointCanvas } from './endpoint-canvas';
import type { EndpointName } from './endpoint-marker';
import { hasEndpoints, MarkSwitches } from './mark-switches';
import { isOptionVisible } from './option-conflicts';
import { NewMazeButton, SeedField } from './seed-controls';
import { GridField, SizeFields } from './size-fields';
import { getTapTarget, isSelectionRequired, selectTapTarget } from './tap-target';

/** Lazy loaders of the collapsible sections, keyed by the translation key of each section's title. */
const sectionLoaders = {
  artwork: () => withCatalog(import('../../features/artwork/artwork-fields')),
  shape: () => withCatalog(import('../../features/mask/mask-fields')),
  appearance: () => withCatalog(import('./appearance-fields')),
  labels: () => withCatalog(import('../../features/labels/label-fields')),
  advanced: () => withCatalog(import('./advanced-options')),
  statistics: () => withCatalog(import('../../features/statistics/statistics-section')),
};

export default function GeneratorView(): JSX.Element {
  const messages = commonMessages.value;
  const visibleSections = Object.entries(sectionLoaders).filter(
    ([name]) => name !== 'labels' || isOptionVisible('labels'),
  );
  const toolbar = (
    <>
      <NewMazeButton />
      <ViewLink name="edit" class="button">
        {messages.views.edit}
      </ViewLink>
      <MarkSwitches />
    </>
  );
  return (
    <ViewLayout
      canvas={canvasOverride.value?.canvas ?? <EndpointCanvas />}
      toolbar={canvasOverride.value?.toolbar ?? toolbar}
    >
      <DifficultyField keepsAlgorithm />
      <SizeFields />
      <SheetAgeField />
      <LazyPresetGallery />
      <AlgorithmField />
      <GridField />
      <SeedField />
      {hasEndpoints() && (
        <RadioGroup<EndpointName>
          label={isSelectionRequired() ? messages.moveSelectedMarkerHint : messages.moveMarkerHint}
          value={getTapTarget()}
          options={[
            ['start', messages.start],
            ['finish', messages.finish],
          ]}
          onChange={selectTapTarget}
        />
      )}
      <div>
        {visibleSections.map(([name, loadModule]) => (
          <CollapsibleSection key={name} title={messages.sections[name as keyof typeof sectionLoaders]}>
            <LazyComponent loadModule={loadModule} />
          </CollapsibleSection>
        ))}
      </div>
    </ViewLayout>
  );
}
