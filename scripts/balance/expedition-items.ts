import { PILOT_NETWORK, expeditionNpcs } from "@/lib/ai/combat/expedition/npcs";
import { expeditionSeries } from "@/lib/ai/combat/expedition/series";
import { expectedCost, fightCost } from "@/lib/ai/combat/expedition/strength";
import { Z_95 } from "@/lib/ai/interval";
import { meanOf } from "@/lib/ai/search";
import { playMatch } from "@/lib/ai/simulate";
import { CARD_IDS } from "@/lib/engine/combat/cards";
import { CONTENT } from "@/lib/engine/combat/expedition/content";
import { openFight } from "@/lib/engine/combat/expedition/fight";
import { perform, withReceipt } from "@/lib/engine/combat/expedition/flow";
import { currentStop } from "@/lib/engine/combat/expedition/map";
import { expeditionRules } from "@/lib/engine/combat/expedition/rules";
import type { ExpeditionState, Receipt } from "@/lib/engine/combat/expedition/types";
import { SHIP_IDS } from "@/lib/engine/combat/ships";
import { at, maxBy, range } from "@/lib/engine/core/list";
import { createRng } from "@/lib/engine/core/rng";
import { RUNNER } from "@/lib/engine/run/run";
import type { Pool } from "./runner";

const RUNS = 60;
/** Builds are tried on the bosses of the act after their own, where there is hull to save. */
const LAST_ACT_BUILT = 1;

type Item = Extract<Receipt, { kind: "card" | "upgrade" | "remove" | "module" }>;

/** The states of one run each time that it is about to move on, early in the sector. */
export function buildsOf(run: number): ExpeditionState[] {
  const states: ExpeditionState[] = [];
  playMatch(
    expeditionSeries(expeditionNpcs.normal, at(SHIP_IDS, run % SHIP_IDS.length), 0, "items"),
    run,
    (_move, { state }) => {
      if (state.scenes[0]?.kind === "route" && (currentStop(state)?.act ?? 0) <= LAST_ACT_BUILT)
        states.push(state);
    },
  );
  return states;
}

function holding(state: ExpeditionState, item: Item): ExpeditionState {
  return { ...state, build: withReceipt(state.build, item) };
}

function bossFight(start: ExpeditionState, fight: number): number {
  const act = (currentStop(start)?.act ?? 0) + 1;
  const stop = at(
    start.map.filter((one) => one.act === act && one.kind === "boss"),
    0,
  );
  const bosses = CONTENT.hostiles.filter(({ rank, acts }) => rank === "boss" && acts.includes(act));
  const step = { state: { ...start, seed: `items/fight/${fight}`, path: [stop.id] }, events: [] };
  openFight(step, at(bosses, fight % bosses.length).id);
  const rng = createRng("items");
  for (
    let { state } = step;
    state.duel;
    state = perform(state, expeditionNpcs.normal(expeditionRules.view(state, RUNNER), rng)).state
  ) {
    // What is left of the boss counts too, or a build that loses either way would show nothing.
    if (state.duel.outcome) return fightCost(start, state.duel) + state.duel.ships[1].hull / 4;
  }
  throw new Error("The fight did not open.");
}

export function tryItem({
  item,
  state,
  fights,
}: {
  item: Item;
  state: ExpeditionState;
  fights: number;
}): ReturnType<typeof meanOf> {
  return meanOf(
    range(fights).map((fight) => bossFight(state, fight) - bossFight(holding(state, item), fight)),
  );
}

/** Each card and module, added to the build that the pilot expects it to help most, on the same deals with and without it. */
export async function tryItems(pool: Pool, fights: number): Promise<void> {
  const states = (await pool.map(import.meta.url, buildsOf, range(RUNS))).flat();
  const items = [
    ...CARD_IDS.map((card): Item => ({ kind: "card", card })),
    ...CONTENT.modules.map(({ id }): Item => ({ kind: "module", module: id })),
  ];
  const cost = (state: ExpeditionState): number =>
    expectedCost(PILOT_NETWORK, state, { act: 2, hostile: null });
  const trials = items.map((item) => {
    const lacking = states.filter(
      ({ build }) => item.kind !== "module" || !build.modules.includes(item.module),
    );
    return { item, fights, state: maxBy(lacking, (state) => cost(state) / cost(holding(state, item))) };
  });
  const results = await pool.map(import.meta.url, tryItem, trials);
  const groups: Record<string, string[]> = {
    "Surely helps": [],
    "Helps, within noise": [],
    "Was not seen to help": [],
  };
  results.forEach(({ mean, standardError }, index) => {
    const item = at(items, index);
    const group = mean > Z_95 * standardError ? 0 : mean > 0 ? 1 : 2;
    at(Object.values(groups), group).push(
      `${item.kind === "module" ? item.module : item.card} ${mean.toFixed(0)}`,
    );
  });
  for (const [name, some] of Object.entries(groups))
    console.log(`${name} (${some.length}): ${some.join(", ")}`);
}
