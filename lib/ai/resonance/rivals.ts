import type { Npc } from "@/lib/ai/npc";
import { at } from "@/lib/engine/core/list";
import { pick, random } from "@/lib/engine/core/rng";
import { draftAction, fallback, promptOf } from "@/lib/engine/resonance/prompt";
import { opponentsOf, placeInRound } from "@/lib/engine/resonance/table";
import type { ResonanceTypes, ResonanceView } from "@/lib/engine/resonance/types";
import { LADDER, type LadderRival } from "@/lib/rivals/resonance/ladder";
import { cardsIn, formationsOf } from "./formations";
import { resonanceNpcs } from "./npcs";

const { easy, normal, hard } = resonanceNpcs;

/** Plays any formation that it holds. */
const hasty: Npc<ResonanceTypes> = (view, rng) => {
  const prompt = promptOf(view);
  if (prompt?.kind !== "main") return fallback(view);
  const { mask } = pick(
    rng,
    formationsOf(prompt.from, at(view.seats, view.active).faction, view.options.scoring),
  );
  return draftAction(view, { cards: cardsIn(prompt.from, mask), ability: null });
};

/** By focus. */
const MINDS = [hasty, easy, normal, hard];

/** The active seat's lead, with each opponent's score scaled to the number of turns that this seat has had. */
function leadInPace(view: ResonanceView): number {
  const { active, round, seats } = view;
  const paces = opponentsOf(view, active).map((seat) => {
    const hasMoved = placeInRound(view, seat) < placeInRound(view, active);
    return at(seats, seat).score * (hasMoved ? (round - 1) / round : 1);
  });
  return at(seats, active).score - Math.max(0, ...paces);
}

/** Draws for each turn which mind plays it. A lead costs focus, and falling behind never adds any. */
export function rivalNpc({ focus, slack }: Pick<LadderRival, "focus" | "slack">): Npc<ResonanceTypes> {
  return (view, rng) => {
    // An ability, once begun, is finished properly.
    if (view.choice !== "main") return (focus > MINDS.indexOf(normal) ? hard : normal)(view, rng);
    const now = Math.max(0, focus - (slack * Math.max(0, leadInPace(view))) / 100);
    return at(MINDS, Math.floor(now + random(rng)))(view, rng);
  };
}

export const RIVAL_NPCS = new Map(LADDER.map((rival) => [rival.id, rivalNpc(rival)]));
