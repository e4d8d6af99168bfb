import { expect, it } from "vitest";
import { createTaskQueue } from "@/lib/engine/core/task-queue";

it("starts each task only once the one before has settled, even by failing", async () => {
  const runExclusive = createTaskQueue();
  const log: string[] = [];
  const failing = runExclusive(async () => {
    await new Promise((resolve) => setTimeout(resolve));
    log.push("first");
    throw new Error("failed");
  });
  const next = runExclusive(() => log.push("second"));
  await expect(failing).rejects.toThrow("failed");
  await expect(next).resolves.toBe(2);
  expect(log).toEqual(["first", "second"]);
});
