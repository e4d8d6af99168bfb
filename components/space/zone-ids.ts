/** The regions of space, from the easiest to the hardest. Each has its own sky. */
export const ZONE_IDS = ["haven", "belt", "ember", "rift"] as const;
export type ZoneId = (typeof ZONE_IDS)[number];
