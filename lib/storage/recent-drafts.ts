import type { Format } from "./format";
import { readEntry, writeEntry } from "./local-entry";

/** Enough for every seat and tab that can be in the middle of something at once. */
const DRAFTS_KEPT = 8;

export interface RecentDrafts<T> {
  find(owner: string): T | undefined;
  keep(draft: T): void;
}

/** Work in progress, one draft to each owner, in one entry. The oldest drop out, so nothing has to clear them. */
export function recentDrafts<T extends { owner: string }>(
  name: string,
  format: Format<T[]>,
): RecentDrafts<T> {
  const all = (): T[] => readEntry(name, format) ?? [];
  return {
    find: (owner) => all().find((draft) => draft.owner === owner),
    keep(draft) {
      const others = all().filter(({ owner }) => owner !== draft.owner);
      writeEntry(name, format, [draft, ...others].slice(0, DRAFTS_KEPT));
    },
  };
}
