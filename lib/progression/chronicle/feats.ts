// What one game adds to the chronicle. It is read off the record's events, so no game is played again.

import { progressOf as expeditionProgress } from "@/lib/engine/combat/expedition/progress";
import type { ExpeditionTypes, PublicRun } from "@/lib/engine/combat/expedition/types";
import { damageDealt, ofSeat } from "@/lib/engine/combat/ship-state";
import type { CombatEvent, CombatTypes } from "@/lib/engine/combat/types";
import { baseOf } from "@/lib/engine/combat/variants";
import type { GameTypes, RulesId, Seat } from "@/lib/engine/core/contract";
import { at, sumBy } from "@/lib/engine/core/list";
import type { GameRecord } from "@/lib/engine/core/record";
import { drawLaws } from "@/lib/engine/resonance/ascent/cells";
import { isPassed, progressOf as ascentProgress } from "@/lib/engine/resonance/ascent/progress";
import type { AscentTypes, PublicAscent } from "@/lib/engine/resonance/ascent/types";
import type { DualTypes } from "@/lib/engine/resonance/dual/types";
import { RESONANCE_TIERS } from "@/lib/engine/resonance/scoring";
import type { ResonanceTypes } from "@/lib/engine/resonance/types";
import { isRun, type RunProgress } from "@/lib/engine/run/run";
import { BLANK_CHRONICLE, chronicleSchema, mergeChronicles, type Chronicle, type PastRun } from "./chronicle";

const NARROW_HULL = 5;
const LEAN_DECK = 12;

interface Played<G extends GameTypes> {
  record: GameRecord<G>;
  events: G["event"][];
  seat: Seat;
  /** By play: an opponent who gives up proves no feat. */
  won: boolean;
  endedAt: number;
}

function ofType<Event extends { type: string }, Type extends Event["type"]>(
  events: readonly Event[],
  type: Type,
): Extract<Event, { type: Type }>[] {
  return events.filter((event): event is Extract<Event, { type: Type }> => event.type === type);
}

function most(amounts: readonly number[]): number {
  return amounts.reduce((highest, amount) => Math.max(highest, amount), 0);
}

function turnsOf(events: readonly CombatEvent[], seat: Seat): CombatEvent[][] {
  const starts = events.flatMap(({ type }, index) => (type === "turn-start" ? index : []));
  return starts
    .map((start, place) => events.slice(start, starts[place + 1]))
    .filter(([first]) => first?.type === "turn-start" && first.seat === seat);
}

function duelFeats({ record, events, seat, won }: Played<CombatTypes>): Partial<Chronicle> {
  const own = events.filter((event) => "target" in event).filter(({ target }) => target === seat);
  const hulls = own.flatMap(({ after }) => after.hull ?? []);
  const lastBlow = events.findLast((event) => "damage" in event);
  const turns = turnsOf(events, seat);
  return {
    bests: {
      "duel-turn-damage": most(turns.map((turn) => damageDealt(turn, seat))),
      "duel-turn-cards": most(ofType(own, "queue").map(({ cards }) => cards.length)),
      "duel-burn": damageDealt(ofType(events, "burn"), seat),
      "duel-deployments": most(own.map(({ after }) => after.deployments?.length ?? 0)),
      ...(won && {
        "duel-won-backfires": ofType(events, "backfire").filter((event) => event.seat === seat).length,
        "duel-won-narrowly": Number((hulls.at(-1) ?? Infinity) <= NARROW_HULL),
        "duel-won-unscathed": Number(!own.some((event) => "damage" in event && event.damage.hull > 0)),
        "duel-won-by-reflect": Number(lastBlow?.type === "reflect" && lastBlow.seat === seat),
      }),
    },
    lists: {
      cards: ofType(events, "play").map(({ card }) => card),
      "winning-ships": won ? [ofSeat(record.config.decks, seat).ship] : [],
    },
  };
}

const [PERFECT] = RESONANCE_TIERS;

function formationFeats(
  { events, seat }: Pick<Played<DualTypes>, "events" | "seat">,
  game: "table" | "match",
): Chronicle["bests"] {
  const scored = ofType(events, "formation-scored").filter((event) => event.seat === seat);
  const sevens = scored.map(({ cards }) => new Set(cards.filter((card) => card.startsWith("7"))).size);
  return {
    [`${game}-formation`]: most(scored.map(({ change }) => change)),
    "table-perfect-cards": most(
      scored.map(({ cards, parts }) => (parts.resonance >= PERFECT.points ? cards.length : 0)),
    ),
    "table-sevens": most(sevens),
  };
}

/** Taken as each round opens, when everyone has had as many turns. */
function furthestBehind({ record, events, seat }: Played<ResonanceTypes>): number {
  const scores = record.players.map(() => 0);
  let furthest = 0;
  for (const event of events) {
    if (event.type === "formation-scored" || event.type === "score-changed") scores[event.seat] = event.score;
    if (event.type === "turn-started" && event.seat === record.ending?.outcome.firstMover)
      furthest = Math.max(furthest, most(scores) - at(scores, seat));
  }
  return furthest;
}

function tableFeats(played: Played<ResonanceTypes>): Partial<Chronicle> {
  const { record, events, seat, won } = played;
  if (!won) return { bests: formationFeats(played, "table") };
  return {
    bests: {
      ...formationFeats(played, "table"),
      "table-won-from-behind": furthestBehind(played),
      "table-won-without-abilities": Number(ofType(events, "ability-used").every((use) => use.seat !== seat)),
    },
    lists: { "winning-factions": [at(record.config.seats, seat).faction] },
  };
}

function matchFeats(played: Played<DualTypes>): Partial<Chronicle> {
  const { events, seat, won } = played;
  const revealed = won ? ofType(events, "factions-revealed") : [];
  return {
    bests: formationFeats(played, "match"),
    lists: { "winning-factions": revealed.map(({ factions }) => at(factions, seat)) },
  };
}

function pastRun(
  { record: { id, seed }, endedAt }: Played<GameTypes>,
  run: RunProgress & Pick<PastRun, "game" | "runner" | "kit">,
): PastRun {
  return { id, seed: seed.slice(0, 100), endedAt, ...run };
}

function expeditionFeats(played: Played<ExpeditionTypes>): Partial<Chronicle> {
  const { record, events, seat, won } = played;
  const { config } = record;
  // A ship's event has an `after` too, of its own.
  const changes = events.flatMap((event) => ("after" in event && !("target" in event) ? event.after : []));
  const { build, bestTurn, path = [], scenes = [] }: Partial<PublicRun> = Object.assign({}, ...changes);
  const ends = ofType(events, "game-over");
  const foes = ofType(events, "fight-opened").map(({ hostile }, fight) => ({
    hostile,
    end: ends[fight]?.outcome,
  }));
  const bosses = foes.filter(({ hostile }) =>
    config.content.hostiles.some(({ id, rank }) => id === hostile && rank === "boss"),
  );
  const lastFight = foes.at(-1);
  const duel = lastFight ? { outcome: lastFight.end ?? null } : null;
  const progress = expeditionProgress({
    config,
    path,
    scenes,
    duel,
    outcome: record.ending?.outcome ?? null,
  });
  const offered = changes.flatMap((change) => change.scenes ?? []).flatMap(({ options }) => options);
  const gains = offered.flatMap((option) => option.gains);
  return {
    bests: {
      "expedition-cleared": progress.cleared,
      "expedition-turn-damage": bestTurn?.damage ?? 0,
      ...(won && {
        "expedition-tiers": config.tier + 1,
        "expedition-won-lean": Number(build !== undefined && build.deck.length <= LEAN_DECK),
      }),
    },
    lists: {
      cards: [
        ...(build?.deck ?? []),
        ...gains.flatMap((gain) => (gain.kind === "card" ? gain.card : [])),
      ].map(baseOf),
      modules: [
        ...(build?.modules ?? []),
        ...gains.flatMap((gain) => (gain.kind === "module" ? gain.module : [])),
      ],
      bosses: bosses.map(({ hostile }) => hostile),
      "bosses-beaten": bosses.flatMap(({ hostile, end }) => (end?.winner === seat ? hostile : [])),
      "winning-ships": won ? [config.ship] : [],
    },
    runs: [
      pastRun(played, { ...progress, game: "expedition", runner: config.ship, kit: build?.modules ?? [] }),
    ],
  };
}

function ascentFeats(played: Played<AscentTypes>): Partial<Chronicle> {
  const { record, events, won } = played;
  const { faction, tier, content } = record.config;
  const changes = events.flatMap((event) => ("after" in event ? event.after : []));
  const { build, results = [] }: Partial<PublicAscent> = Object.assign({}, ...changes);
  const passed = results.filter(isPassed);
  const scored = ofType(events, "formation-scored");
  const planes = ofType(events, "cards-rotated").map(({ plane }) => [plane.from, plane.to].sort().join());
  const offered = changes.flatMap((change) => change.scenes ?? []).flatMap(({ options }) => options);
  const kit = build?.relics.map(({ relic }) => relic.id) ?? [];
  const laws = drawLaws(content.cells, record.seed);
  const progress = ascentProgress({
    config: record.config,
    results,
    outcome: record.ending?.outcome ?? null,
  });
  return {
    bests: {
      "ascent-cleared": passed.length,
      "ascent-formation": most(scored.map(({ change }) => change)),
      "ascent-multiplier": most(scored.map(({ reckoning }) => reckoning?.multiplier ?? 0)),
      "ascent-planes": new Set(planes).size,
      // A cell's second trial is the one under its law.
      "ascent-law-at-once": sumBy(
        passed.filter((_, trial) => trial % 2 === 1),
        ({ turns }) => Number(turns === 1),
      ),
      ...(won && { "ascent-tiers": tier + 1 }),
    },
    lists: {
      relics: [
        content.factions[faction].relic,
        ...kit,
        ...offered.flatMap(({ gains }) => gains).flatMap((gain) => (gain.kind === "relic" ? gain.relic : [])),
      ],
      laws: ofType(events, "entered").map(({ cell }) => laws[cell]),
      "winning-factions": won ? [faction] : [],
    },
    runs: [pastRun(played, { ...progress, game: "ascent", runner: faction, kit })],
  };
}

/** Each is handed only records of its own rules. */
const FEATS: Record<RulesId, (played: never) => Partial<Chronicle>> = {
  combat: duelFeats,
  expedition: expeditionFeats,
  resonance: tableFeats,
  dual: matchFeats,
  ascent: ascentFeats,
};

/** What a finished game adds for the player in `seat`. */
export function chronicleOf(record: GameRecord, seat: Seat, endedAt: number): Chronicle {
  if (!record.ending) return BLANK_CHRONICLE;
  const { winner, reason } = record.ending.outcome;
  const verdict = winner === seat ? "won" : winner === null && !isRun(record) ? "drawn" : "lost";
  const result: Chronicle = { ...BLANK_CHRONICLE, lists: { [`${record.game}-${verdict}`]: [record.id] } };
  const won = winner === seat && reason === "played";
  const played: Played<GameTypes> = { record, events: record.ending.events.flat(), seat, won, endedAt };
  try {
    const feats = chronicleSchema.parse({ ...BLANK_CHRONICLE, ...FEATS[record.game](played as never) });
    return mergeChronicles(result, feats);
  } catch {
    // Storage checks only a record's envelope. One that is damaged inside still has its result.
    return result;
  }
}
