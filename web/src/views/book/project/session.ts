import { computed, signal } from '@preact/signals';
import { drawSeed } from 'mazewright';
import type { BookProject, ProjectEdit } from 'mazewright/formats';
import { createTaskQueue } from '../../../shell/task-queue';
import { type ProjectSummary, type StoredProject, writeStoredProject } from './database';
import { createEditHistory, type HistoryAction, reduceEditHistory } from './edit-history';
import { applyProjectPatch } from './patch';
import { callWithProject, type ProjectVersion } from './project-worker';

/** Returns the edit for the page at `index` of `project`, or undefined for no change. */
export type EditFactory = (
  index: number,
  project: BookProject,
) => ProjectEdit | undefined | Promise<ProjectEdit | undefined>;

interface TextDraft {
  readonly text: string;
  readonly isRejected?: boolean;
}

/** A project that this tab has opened: its edit history, and its state in IndexedDB. */
export class ProjectSession {
  /** The key in IndexedDB and in the URL. It changes when a conflict makes this session a copy. */
  readonly id = signal(drawSeed());
  readonly history;
  readonly pendingTaskCount = signal(0);
  readonly storedProject = signal<StoredProject | undefined>(undefined);
  readonly hasSaveFailed = signal(false);
  /** The version that the user downloaded last. Closing the tab does not lose it. */
  readonly downloadedProject = signal<BookProject | undefined>(undefined);
  /** The id of the other tab's version, from a conflict until the user chooses a version. */
  readonly conflictingId = signal<string | undefined>(undefined);
  readonly project = computed(() => this.history.value.version.project);
  /** By page id: the text of a text page or a certificate that is being typed, or that the library has rejected. */
  readonly textDrafts = signal<ReadonlyMap<string, TextDraft>>(new Map());
  private readonly activeDrafts = computed(() =>
    this.project.value.pages.flatMap(({ id }) => this.textDrafts.value.get(id) ?? []),
  );
  readonly hasRejectedText = computed(() => this.activeDrafts.value.some(({ isRejected }) => isRejected));
  readonly isSaved = computed(
    () =>
      this.pendingTaskCount.value === 0 &&
      this.activeDrafts.value.length === 0 &&
      this.storedProject.value?.project === this.project.value,
  );

  private modifiedAt = Date.now();
  private isCopy?: boolean;
  private readonly enqueueEdit = createTaskQueue();
  private readonly enqueueSave = createTaskQueue();

  constructor(
    version: ProjectVersion,
    readonly sourceSettings: ProjectSummary['sourceSettings'],
    stored?: StoredProject & ProjectSummary,
  ) {
    this.history = signal(createEditHistory(version));
    if (!stored) return;
    this.id.value = stored.id;
    this.storedProject.value = stored;
    this.modifiedAt = stored.modifiedAt;
    this.isCopy = stored.isCopy;
  }

  getSummary(): ProjectSummary {
    const { project, layout } = this.history.value.version;
    const { isCopy, modifiedAt, sourceSettings } = this;
    const title = project.options.title as string | undefined;
    return { id: this.id.value, title, isCopy, pageCount: layout.pageCount, modifiedAt, sourceSettings };
  }

  /** Returns whether closing the tab would lose a change. */
  hasUnsavedWork(): boolean {
    return (
      this.pendingTaskCount.peek() > 0 ||
      this.activeDrafts.peek().length > 0 ||
      (!this.isSaved.peek() && this.downloadedProject.peek() !== this.project.peek())
    );
  }

  /** Sets or, if `draft` is undefined, removes the draft of a page. */
  setTextDraft(pageId: string, draft: TextDraft | undefined): void {
    const drafts = new Map(this.textDrafts.peek());
    if (draft) drafts.set(pageId, draft);
    else drafts.delete(pageId);
    this.textDrafts.value = drafts;
  }

  selectPage(index: number): void {
    this.dispatch({ type: 'select', index });
  }

  /** Runs `task` after all earlier edits. */
  enqueueTask<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    this.pendingTaskCount.value++;
    return this.enqueueEdit(task).finally(() => this.pendingTaskCount.value--);
  }

  /**
   * Applies an edit to the page that is selected now, wherever earlier edits move it. Resolves to whether the project
   * changed.
   */
  editProject(createEdit: EditFactory): Promise<boolean> {
    const pageId = this.project.peek().pages[this.history.peek().selectedIndex].id;
    return this.enqueueTask(async () => {
      const project = this.project.peek();
      const index = project.pages.findIndex(({ id }) => id === pageId);
      const edit = index >= 0 && (await createEdit(index, project));
      if (!edit) return false;
      const { patch, layout } = await callWithProject(project, (api) => api.editProject(edit));
      return this.dispatch({ type: 'edit', version: { project: applyProjectPatch(project, patch), layout }, index });
    });
  }

  /** Undoes or redoes one edit. Resolves to whether there was one. */
  restoreVersion(type: 'undo' | 'redo'): Promise<boolean> {
    return this.enqueueTask(() => this.dispatch({ type }));
  }

  /** Stores the current version after any write in progress. A failure sets `hasSaveFailed`. */
  saveProject(): Promise<void> {
    return this.enqueueSave(async () => {
      this.hasSaveFailed.value = await this.writeProject().then(
        () => false,
        () => true,
      );
    });
  }

  private async writeProject(): Promise<void> {
    const [project, base] = [this.project.peek(), this.storedProject.peek()];
    if (project === base?.project) return;
    this.storedProject.value = await writeStoredProject(this.getSummary(), project, base);
    if (this.storedProject.peek()) return;
    // Store this version as a copy before the user chooses, so that closing the tab loses neither version.
    this.conflictingId.value = this.id.peek();
    this.id.value = drawSeed();
    this.isCopy = true;
    await this.writeProject();
  }

  /** Returns whether `action` changed the project. */
  private dispatch(action: HistoryAction<ProjectVersion>): boolean {
    const previousProject = this.project.peek();
    this.history.value = reduceEditHistory(this.history.peek(), action);
    if (this.project.peek() === previousProject) return false;
    this.modifiedAt = Date.now();
    this.saveProject();
    return true;
  }
}
