export type TaskQueue = <T>(task: () => T | Promise<T>) => Promise<T>;

/** Runs tasks one at a time, in the order given. One that fails rejects only its own promise. */
export function createTaskQueue(): TaskQueue {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const done = last.then(task);
    last = done.catch(() => {});
    return done;
  };
}
