import type { Order } from "./runner";

process.on("message", async ({ moduleUrl, name, input }: Order) => {
  const jobs: Record<string, ((input: unknown) => unknown) | undefined> = await import(moduleUrl);
  const job = jobs[name];
  if (!job) throw new Error(`${moduleUrl} does not export ${name}.`);
  process.send?.({ output: await job(input) });
});
