import { chooseForBuild, expeditionNpcs } from "@/lib/ai/combat/expedition/npcs";
import { chooseAtRandom, pilotOf } from "@/lib/ai/combat/expedition/pilots";
import { expeditionSeries } from "@/lib/ai/combat/expedition/series";
import { plannedTurn } from "@/lib/ai/combat/expedition/tactics";
import { playMatch } from "@/lib/ai/simulate";
import { cardKeywords } from "@/lib/engine/combat/card-text";
import { CARD_IDS } from "@/lib/engine/combat/cards";
import { namedCard } from "@/lib/engine/combat/effects";
import { CONTENT } from "@/lib/engine/combat/expedition/content";
import { RANKS, type Rank } from "@/lib/engine/combat/expedition/content-schema";
import { buildTuning, kitOf, modulesOf } from "@/lib/engine/combat/expedition/loadout";
import { currentStop } from "@/lib/engine/combat/expedition/map";
import type { ExpeditionView } from "@/lib/engine/combat/expedition/types";
import type { KeywordId } from "@/lib/engine/combat/glossary";
import { SHIP_IDS } from "@/lib/engine/combat/ships";
import type { CombatDraft, CombatView } from "@/lib/engine/combat/types";
import { baseOf } from "@/lib/engine/combat/variants";
import { at, range, sumBy, without } from "@/lib/engine/core/list";
import { pick, type Rng } from "@/lib/engine/core/rng";
import { byId } from "@/lib/engine/run/content";
import { RUNNER } from "@/lib/engine/run/run";
import { scaled } from "./combat/duels";
import { tryItems } from "./expedition-items";
import type { Pool, Section } from "./runner";
import { climbTiers, comparePilots, printBuilds, type RunReport } from "./runs";

/** Plans against any turn of the hostile's pattern, rather than the one that it shows. */
function blindTurn(duel: CombatView, { config, fight }: ExpeditionView, rng: Rng): CombatDraft {
  const { moves, pattern, second } = byId(config.content.hostiles, fight?.hostile ?? "");
  const names = pick(rng, fight?.phase === 2 && second ? second.pattern : pattern);
  const ready = names.flatMap((name) => moves.filter((move) => move.name === name).map(namedCard));
  return plannedTurn({ ...duel, ships: [duel.ships[0], { ...duel.ships[1], ready }] });
}

const PILOTS = {
  easy: expeditionNpcs.easy,
  normal: expeditionNpcs.normal,
  "normal, blind to the shown turn": pilotOf(blindTurn, chooseForBuild),
  "normal, with random picks": pilotOf(plannedTurn, chooseAtRandom),
};

interface Order {
  pilot: keyof typeof PILOTS;
  tier: number;
  run: number;
}

interface FightReport {
  hostile: string;
  rank: Rank;
  act: number;
  turns: number;
  cards: number;
  hullLost: number;
  lost: boolean;
}

export interface Flight extends RunReport {
  fights: FightReport[];
}

/** Tuning used others. */
const SEED = "check";

/** What a build can be about, by the keywords on its cards and modules. */
const THEMES: Record<string, KeywordId[]> = {
  Barrier: ["barrier"],
  Burn: ["burn"],
  Drones: ["deploy"],
  Jettison: ["jettison"],
  Aliens: ["backfire", "stable"],
  Focus: ["focus"],
  Evasion: ["evasion"],
  Energy: ["nextEnergy", "spare-energy"],
  Recoil: ["recoil"],
};

export function flyRun({ pilot, tier, run }: Order): Flight {
  const ship = at(SHIP_IDS, run % SHIP_IDS.length);
  const report: Flight = {
    seed: `${SEED}/${run}`,
    starter: ship,
    won: false,
    items: [],
    themes: {},
    fights: [],
  };
  let hull = 0;
  const { winner } = playMatch(
    expeditionSeries(PILOTS[pilot], ship, tier, SEED),
    run,
    ({ action }, { state, events }) => {
      const { config, build, fight, duel } = state;
      if (fight && events.some(({ type }) => type === "fight-opened")) {
        const { rank } = byId(config.content.hostiles, fight.hostile);
        report.fights.push({
          hostile: fight.hostile,
          rank,
          act: currentStop(state)?.act ?? 0,
          turns: 0,
          cards: 0,
          hullLost: 0,
          lost: false,
        });
        hull = build.hull;
      }
      const current = report.fights.at(-1);
      if (action.type === "turn" && current && duel) {
        current.turns++;
        current.cards += without(action.play, duel.ships[RUNNER].ready).length;
        current.hullLost = hull - duel.ships[RUNNER].hull;
        current.lost = duel.outcome !== null && duel.outcome.winner !== RUNNER;
      }
      if (!state.outcome) return;
      const added = without(build.deck.map(baseOf), kitOf(config).deck);
      const tuning = buildTuning(state, added);
      const keywords = [...added, ...modulesOf(state).map(namedCard)].map((card) =>
        cardKeywords(card, tuning),
      );
      report.items = [...new Set(added), ...build.modules];
      for (const [theme, ids] of Object.entries(THEMES))
        report.themes[theme] = keywords.filter((some) => some.some(({ id }) => ids.includes(id))).length;
    },
  );
  return { ...report, won: winner === RUNNER };
}

function fly(pool: Pool, pilot: Order["pilot"], tier: number, runs: number): Promise<Flight[]> {
  return pool.map(
    import.meta.url,
    flyRun,
    range(runs).map((run) => ({ pilot, tier, run })),
  );
}

function paceOf(fights: readonly FightReport[]): Record<string, string | number> {
  const turns = sumBy(fights, (fight) => fight.turns);
  return {
    fights: fights.length,
    turns: (turns / fights.length).toFixed(1),
    "cards a turn": (sumBy(fights, ({ cards }) => cards) / turns).toFixed(2),
    "hull lost": (sumBy(fights, ({ hullLost }) => hullLost) / fights.length).toFixed(1),
    "runs ended": fights.filter(({ lost }) => lost).length,
  };
}

async function measurePilots(pool: Pool, runs: number): Promise<void> {
  const normal = await comparePilots(PILOTS, (pilot) => fly(pool, pilot, 0, runs));
  const fights = normal.flatMap((report) => report.fights);
  const groups = range(CONTENT.acts.length).flatMap((act) =>
    RANKS.map((rank) => [
      `act ${act + 1} ${rank}`,
      paceOf(fights.filter((fight) => fight.act === act && fight.rank === rank)),
    ]),
  );
  console.table({
    ...Object.fromEntries(groups),
    "acts 2 and 3": paceOf(fights.filter(({ act }) => act === 1 || act === 2)),
  });
  printBuilds(normal, [...CARD_IDS, ...CONTENT.modules.map(({ id }) => id)]);
}

export const sections: Section[] = [
  {
    id: "expedition",
    title: "Expedition: pilots, ships and fights at tier 0",
    run: (pool, scale) => measurePilots(pool, scaled(400, scale)),
  },
  {
    id: "expedition-tiers",
    title: "Expedition: normal at each tier",
    run: (pool, scale) => climbTiers((tier) => fly(pool, "normal", tier, scaled(400, scale))),
  },
  {
    id: "expedition-items",
    title: "Expedition: hull that each card and module saves in a boss fight",
    onRequest: true,
    run: (pool, scale) => tryItems(pool, scaled(16, scale)),
  },
];
