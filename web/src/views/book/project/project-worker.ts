import type { Remote } from 'comlink';
import type { BookProject } from 'mazewright/formats';
import { WorkerClient } from '../../../store/maze/worker-client';
import { createExportWorker } from '../../export/file-export';
import type { ExportWorkerApi } from '../../export/worker';
import type { ProjectLayout } from '../worker-api';
import { createProjectPatch } from './patch';

/** One state of a project, with its page numbers. */
export interface ProjectVersion {
  readonly project: BookProject;
  readonly layout: ProjectLayout;
}

/** The worker for projects. Unlike `bookWorker`, it is never cancelled, so every call settles. */
export const projectWorker = new WorkerClient<ExportWorkerApi>(createExportWorker);

/** The project that each worker has a copy of. A worker that is restarted after an error has none. */
const projectsByWorker = new WeakMap<object, BookProject>();

/** Updates the worker's copy to `project`, then calls `invokeApi`, which must make its call synchronously. */
export function callWithProject<Result>(
  project: BookProject,
  invokeApi: (api: Remote<ExportWorkerApi>) => Promise<Result>,
): Promise<Result> {
  return projectWorker.call((api) => {
    const workerProject = projectsByWorker.get(api);
    if (workerProject !== project) api.patchProject(createProjectPatch(workerProject, project));
    projectsByWorker.set(api, project);
    return invokeApi(api);
  });
}

export async function layOutProject(project: BookProject): Promise<ProjectVersion> {
  return { project, layout: await callWithProject(project, (api) => api.getProjectLayout()) };
}

/** Runs an edit and discards the result. The first edit is otherwise three times slower, while its code loads and compiles. */
export function warmUpEditing(project: BookProject): void {
  const index = project.pages.findIndex(({ type, locked }) => type === 'puzzle' && !locked);
  // A real edit reports the same error.
  if (index >= 0) callWithProject(project, (api) => api.editProject({ type: 'regenerate', index })).catch(() => {});
}
