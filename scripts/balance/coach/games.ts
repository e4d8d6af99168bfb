import { redealer } from "@/lib/ai/game-review";
import { playOut } from "@/lib/ai/play-out";
import { loadNpcs } from "@/lib/ai/registry";
import { raceIn, type Race } from "@/lib/ai/resonance/prospects";
import { loadCoach } from "@/lib/ai/review";
import { recordMatch } from "@/lib/ai/simulate";
import type { GameTypes, Outcome, Seat } from "@/lib/engine/core/contract";
import { range, sumBy } from "@/lib/engine/core/list";
import { createRng, random } from "@/lib/engine/core/rng";
import type { ResonanceState } from "@/lib/engine/resonance/types";
import { TABLES, type Calibrated } from "./tables";

/** Games between `normal` NPCs at one random table, whose matchup is measured once, as a review measures it. */
export interface Sitting {
  game: Calibrated;
  seed: string;
  games: number;
  /** The share of plays that are looked at. */
  share: number;
  /** Further games played on from each of those with the same hands, where they cost less than the coach's answer. */
  playOns: number;
}

/** Something known before a play, with how often the seat that made it then won. */
export interface Sighting<T> {
  seen: T;
  result: number;
  /** Names the game, since its positions share one result. */
  deal: string;
}

type Look<T> = (state: GameTypes["state"], seat: Seat, form: number[], winChance: () => number) => T;

async function watch<T>(
  { game, seed, games, share, playOns }: Sitting,
  look: Look<T>,
): Promise<Sighting<T>[]> {
  const [coach, { normal }] = await Promise.all([loadCoach(game), loadNpcs(game)]);
  const { rules, strategy, commentator, oddsmaker } = coach;
  const rng = createRng(seed, "calibration");
  const config = TABLES[game](rng);
  const seats = range(rules.seatCount(config));
  const players = seats.map(() => ({ name: "NPC", skill: null }));
  const record = recordMatch(
    { rules, config: () => config, npcs: seats.map(() => normal), seed },
    0,
    players,
  );
  const deal = redealer(coach, record, rng);
  const wager = { player: strategy.playout, rng };
  const { form } = oddsmaker.matchup(deal, { ...wager, seat: 0, form: [] });

  return range(games).flatMap((number) => {
    const sightings: { seat: Seat; seen: T; outcomes: Outcome[] }[] = [];
    const visit = (state: GameTypes["state"]): void => {
      const [seat] = rules.waitingOn(state);
      if (seat === undefined || commentator.moment(rules.view(state, seat)) === null || random(rng) >= share)
        return;
      const seen = look(state, seat, form, () => oddsmaker.winChance(state, { ...wager, seat, form }));
      const outcomes = range(playOns).map(() =>
        playOut(rules, oddsmaker.reshuffled(state, rng), normal, rng),
      );
      sightings.push({ seat, seen, outcomes });
    };
    const start = deal();
    visit(start);
    const outcome = playOut(rules, start, normal, rng, (_, { state }) => visit(state));
    return sightings.map(({ seat, seen, outcomes }) => ({
      seen,
      result:
        sumBy([outcome, ...outcomes], ({ winner }) => (winner === null ? 0.5 : Number(winner === seat))) /
        (playOns + 1),
      deal: `${seed}/${number}`,
    }));
  });
}

export function winChances(sitting: Sitting): Promise<Sighting<number>[]> {
  return watch(sitting, (_state, _seat, _form, winChance) => winChance());
}

export function races(sitting: Sitting): Promise<Sighting<{ race: Race; seat: Seat }>[]> {
  return watch(sitting, (state, seat, form) => ({ race: raceIn(state as ResonanceState, form), seat }));
}
