/** Returns a function that runs each task after the earlier ones have settled, and resolves to its result. */
export function createTaskQueue(): <Result>(task: () => Result | Promise<Result>) => Promise<Result> {
  let lastTask: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = lastTask.then(task);
    lastTask = result.catch(() => {});
    return result;
  };
}
