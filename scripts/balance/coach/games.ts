import { redealer } from "@/lib/ai/game-review";
import { playOut } from "@/lib/ai/play-out";
import { loadNpcs } from "@/lib/ai/registry";
import { raceIn, type Race } from "@/lib/ai/resonance/prospects";
import { loadCoach } from "@/lib/ai/review";
import { recordMatch } from "@/lib/ai/simulate";
import type { GameTypes, Seat } from "@/lib/engine/core/contract";
import { range } from "@/lib/engine/core/list";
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
}

/** Something known before a play, with how that game then ended for the seat that made it. */
export interface Sighting<T> {
  seen: T;
  result: number;
  /** Names the game, since its positions share one result. */
  deal: string;
}

type Look<T> = (state: GameTypes["state"], seat: Seat, form: number[], winChance: () => number) => T;

async function watch<T>({ game, seed, games, share }: Sitting, look: Look<T>): Promise<Sighting<T>[]> {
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
    const sightings: { seat: Seat; seen: T }[] = [];
    const visit = (state: GameTypes["state"]): void => {
      const [seat] = rules.waitingOn(state);
      if (seat === undefined || commentator.moment(rules.view(state, seat)) === null || random(rng) >= share)
        return;
      sightings.push({
        seat,
        seen: look(state, seat, form, () => oddsmaker.winChance(state, { ...wager, seat, form })),
      });
    };
    const start = deal();
    visit(start);
    const { winner } = playOut(rules, start, normal, rng, (_, { state }) => visit(state));
    return sightings.map(({ seat, seen }) => ({
      seen,
      result: winner === null ? 0.5 : Number(winner === seat),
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
