import { at, range } from "@/lib/engine/core/list";
import { createRng, pick, random, shuffled } from "@/lib/engine/core/rng";
import { LANES, RANKS, type Content, type StopKind } from "./content-schema";
import type { PublicRun, Stop } from "./types";

const MIDDLE_LANE = 1;

/** The whole star map. Each act has a stream of its own. */
export function drawMap({ acts, hostiles }: Content, seed: string): Stop[] {
  const map: Stop[] = [];
  let previous: Stop[] = [];
  for (const [act, { rows }] of acts.entries()) {
    const rng = createRng(seed, `map/${act}`);
    const waiting = shuffled(
      rng,
      hostiles.filter((hostile) => hostile.acts.includes(act)),
    );
    // Each is met once before any is met again.
    const nextHostile = (kind: StopKind): string | null => {
      if (!RANKS.some((rank) => rank === kind)) return null;
      const index = waiting.findIndex(({ rank }) => rank === kind);
      waiting.push(...waiting.splice(index, 1));
      return at(waiting, waiting.length - 1).id;
    };

    const kindsByRow = [...rows.map((sets) => shuffled(rng, pick(rng, sets))), ["boss" as const]];
    for (const [row, kinds] of kindsByRow.entries()) {
      const stops = kinds.map((kind, index): Stop => {
        const lane = kinds.length === 1 ? MIDDLE_LANE : index;
        return { id: map.length + index, act, row, lane, kind, hostile: nextHostile(kind), next: [] };
      });
      link(previous, stops, () => random(rng) < 0.5);
      map.push(...stops);
      previous = stops;
    }
  }
  return map;
}

/** Every stop leads straight on, and each pair of lanes has one crossing, so that no two lines meet. */
function link(from: readonly Stop[], to: readonly Stop[], flip: () => boolean): void {
  if (from.length < LANES || to.length < LANES) {
    for (const stop of from) stop.next = to.map(({ id }) => id);
    return;
  }
  for (const stop of from) stop.next = [at(to, stop.lane).id];
  for (const lane of range(LANES - 1)) {
    const [start, end] = flip() ? [lane, lane + 1] : [lane + 1, lane];
    const stop = at(from, start);
    stop.next = [...stop.next, at(to, end).id].sort((a, b) => a - b);
  }
}

/** Null before the first stop. */
export function currentStop({ map, path }: Pick<PublicRun, "map" | "path">): Stop | null {
  return map[path.at(-1) ?? -1] ?? null;
}

export function nextStops(run: Pick<PublicRun, "map" | "path">): number[] {
  return currentStop(run)?.next ?? range(LANES);
}
