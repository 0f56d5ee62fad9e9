import type { Maze } from 'mazewright';
import { GenerationReplay } from 'mazewright/internal';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { getArticlePath } from '../../articles/paths';
import { withImage } from '../../features/artwork/artwork-store';
import { UneditedOptionsNote } from '../../features/edited-maze/unedited-options-note';
import { catalog, language } from '../../i18n/language';
import type { AnimationMessages } from '../../locales/types';
import { ViewLayout } from '../../shell/components';
import { useAsyncResult } from '../../shell/hooks';
import { displayedMaze, displayedMazeKey } from '../../store/maze/displayed-maze';
import { selectWallOptions } from '../../store/options';
import { committedOptions } from '../../store/store';
import { AlgorithmField, getSelectedAlgorithm } from '../generator/algorithm-field';
import { formatMazeCaption } from '../generator/caption';
import { EndpointCanvas } from '../generator/endpoint-canvas';
import { AnimationModeField, GifDownloadButton, MazeOptionsSection, MazeTooLargeNotice } from './controls';
import { AlgorithmArticle, type AlgorithmSteps, StepsAndLegend } from './explanation';
import { getExtraStepText } from './extra-step';
import { PlaybackControls } from './playback-controls';
import { ReplayPlayer } from './player';
import { ReplayCanvas } from './replay-canvas';
import { useAutoplay } from './use-autoplay';
import { animationWorker, MAX_ANIMATED_CELLS } from './worker-client';

/** Records the generation of the current maze and returns its player, or `false` if the run is too long to animate. */
async function createGenerationPlayer(maze: Maze): Promise<ReplayPlayer<GenerationReplay> | false> {
  animationWorker.cancel();
  if (maze.cells.length > MAX_ANIMATED_CELLS) return false;
  const recording = await animationWorker.call((api) =>
    api.recordGeneration(withImage(selectWallOptions(committedOptions.peek()))),
  );
  return recording ? new ReplayPlayer(new GenerationReplay(recording)) : false;
}

function GenerationCanvas({ player }: { player: ReplayPlayer<GenerationReplay> }): JSX.Element {
  const { replay } = player;
  const { maze, grid } = replay;
  const baseScene = useMemo(() => ({ maze, grid }), [maze]);
  return (
    <ReplayCanvas
      replay={replay}
      position={player.position.value}
      baseScene={baseScene}
      label={formatMazeCaption(baseScene)}
    />
  );
}

/** Animates and explains the generation of the current maze. */
export function GenerationAnimation({ messages }: { messages: AnimationMessages }): JSX.Element {
  const maze = displayedMaze.value?.maze;
  const player = useAsyncResult(() => maze && createGenerationPlayer(maze), [maze]);
  useAutoplay(player);

  const replay = player ? player.replay : undefined;
  const algorithm = replay?.algorithm ?? getSelectedAlgorithm();
  const description = messages.algorithms[algorithm];
  const algorithmSteps: AlgorithmSteps = {
    steps: description.steps,
    extraStep: replay?.hasEdits ? getExtraStepText(replay.maze, catalog.value) : undefined,
  };
  const canvas = player === false ? <EndpointCanvas /> : player && maze && <GenerationCanvas player={player} />;
  const toolbar =
    player === false ? (
      <MazeTooLargeNotice messages={messages} />
    ) : (
      player && <PlaybackControls player={player} algorithmSteps={algorithmSteps} messages={messages} />
    );
  const sections = (['origin', 'appearance', 'complexity'] as const).map(
    (sectionName) => [messages.headings[sectionName], description[sectionName]] as const,
  );
  return (
    <ViewLayout canvas={canvas} toolbar={toolbar}>
      <AnimationModeField messages={messages} />
      <UneditedOptionsNote />
      <AlgorithmField />
      <StepsAndLegend
        algorithmSteps={algorithmSteps}
        player={player || undefined}
        legend={replay?.legend}
        messages={messages}
      />
      <a class="article-link" href={getArticlePath(language.value, algorithm)}>
        {messages.readArticle}
      </a>
      {!committedOptions.value.edited && (
        <GifDownloadButton
          messages={messages}
          exportInput={replay && maze && { maze, recipe: displayedMazeKey.value }}
        />
      )}
      <div>
        <MazeOptionsSection messages={messages} />
        <AlgorithmArticle sections={[...sections, [messages.headings.perfect, messages.perfectMazeDefinition]]} />
      </div>
    </ViewLayout>
  );
}
