import * as z from "zod/mini";

export const idSchema = z.string().check(z.regex(/^[a-z][a-z0-9-]{0,39}$/, "Not an id"));
export const textSchema = z.string().check(z.maxLength(400));

export function listSchema<T extends z.ZodMiniType>(item: T, least: number, most: number): z.ZodMiniArray<T> {
  return z.array(item).check(z.minLength(least), z.maxLength(most));
}

/** For ids that the config's schema has shown to be in the content. */
export function byId<T extends { id: string }>(items: readonly T[], id: string): T {
  const item = items.find((one) => one.id === id);
  if (!item) throw new RangeError(`This run has no ${id}.`);
  return item;
}
