import { loadPlayable } from "@/lib/ai/registry";
import { recordMatch } from "@/lib/ai/simulate";
import { createCombatConfig } from "@/lib/engine/combat/config";
import { CONTENT, createExpeditionConfig } from "@/lib/engine/combat/expedition/content";
import { PREBUILT_DECKS as SHIPS } from "@/lib/engine/combat/prebuilt";
import { SHIP_IDS } from "@/lib/engine/combat/ships";
import type { RulesId } from "@/lib/engine/core/contract";
import type { Skill } from "@/lib/engine/core/record";
import { CONTENT as ASCENT, createAscentConfig } from "@/lib/engine/resonance/ascent/content";
import { createResonanceConfig } from "@/lib/engine/resonance/config";
import { createDualConfig } from "@/lib/engine/resonance/dual/config";
import { PREBUILT_DECKS as SUITS } from "@/lib/engine/resonance/prebuilt";

const options = { target: 300 };
const ONE_ACT = { ...CONTENT, acts: CONTENT.acts.slice(0, 1) };
const from = <T>(decks: readonly T[], start: number, count: number) =>
  Array.from({ length: count }, (_, seat) => decks[(start + seat * (1 + (start % 3))) % decks.length]!);

/** One table of each kind, with decks that vary with `n`. */
/** No run gets past its third trial. */
const ONE_CELL = {
  ...ASCENT,
  numbers: { ...ASCENT.numbers, targets: ASCENT.numbers.targets.with(2, 1_000_000_000) },
};

export const TABLES = {
  "a duel": {
    game: "combat",
    config: (n) => createCombatConfig([from(SHIPS, n, 2)[0]!, from(SHIPS, n, 2)[1]!]),
  },
  "Constructed for two": {
    game: "resonance",
    config: (n) => createResonanceConfig({ seats: from(SUITS, n, 2), options }),
  },
  "Shared Deck for four": {
    game: "resonance",
    config: (n) => createResonanceConfig({ format: "shared", seats: from(SUITS, n, 4), options }),
  },
  "a Dual Tesseract match": { game: "dual", config: () => createDualConfig({ options }) },
  "an Expedition": {
    game: "expedition",
    config: (n) => createExpeditionConfig(from(SHIP_IDS, n, 1)[0]!, 0, ONE_ACT),
  },
  "an Ascent": {
    game: "ascent",
    config: (n) => createAscentConfig(from(SUITS, n, 1)[0]!.faction, 0, ONE_CELL),
  },
} satisfies Record<string, { game: RulesId; config: (n: number) => unknown }>;

export type TableName = keyof typeof TABLES;

/** A finished game between NPCs. */
export async function playedGame(name: TableName, n = 0, skill: Skill = "easy") {
  const playable = await loadPlayable(TABLES[name].game);
  const { rules, npcs } = playable;
  const config = TABLES[name].config(n);
  const players = Array.from({ length: rules.seatCount(config) }, (_, seat) => ({
    name: `Seat ${seat}`,
    skill,
  }));
  const series = { rules, config: () => config, npcs: players.map(() => npcs[skill]), seed: `test ${n}` };
  return { ...playable, record: recordMatch(series, 0, players) };
}
