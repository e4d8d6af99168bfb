import type { Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import type { Refusal } from "@/lib/engine/core/result";
import { counted } from "@/lib/engine/core/words";
import {
  ABILITY_NAMES,
  abilitiesOf,
  abilityOf,
  describeAbility,
  numbersOf,
  type AbilityId,
  type AbilityInfo,
} from "./abilities";
import type { Situation, Threat } from "./abilities/ability";
import { CENTER_VALUE } from "./cards";
import { FACTIONS } from "./factions";
import { opponentsOf, placeInRound } from "./table";
import type { PublicSeat, ResonanceView } from "./types";

export interface AbilityOption extends AbilityInfo {
  /** Own turns that it still sits out, counting the current one if it has yet to use an ability. */
  restingFor: number;
  /** Activated by itself, before the formation is chosen. */
  alone: boolean;
  targeted: boolean;
  /** The opponents that it can be aimed at now. */
  targets: Seat[];
  /** Why it cannot be used now. */
  refusal: Refusal | null;
}

/** These show cards, so the player chooses a formation only after seeing them. */
export function isUsedAlone(id: AbilityId): boolean {
  return abilityOf(id).timing === "alone";
}

export function isTargeted(id: AbilityId): boolean {
  return abilityOf(id).target !== undefined;
}

export function abilityOptions(view: ResonanceView, seat: Seat): AbilityOption[] {
  return abilitiesOf(at(view.seats, seat).faction, view.abilities).map((id) => ({
    ...describeAbility(id, view.abilities),
    restingFor: restingFor(view, seat, id),
    alone: isUsedAlone(id),
    targeted: isTargeted(id),
    targets: targetsOf(view, seat, id),
    refusal: abilityRefusal(view, seat, id),
  }));
}

export function restingFor(view: ResonanceView, seat: Seat, id: AbilityId): number {
  const chanceGone =
    seat === view.active
      ? view.used !== null || (view.phase !== "draw" && view.phase !== "main")
      : placeInRound(view, seat) < placeInRound(view, view.active);
  const nextChance = chanceGone ? view.round + 1 : view.round;
  return Math.max(0, (at(view.seats, seat).readyIn[id] ?? 0) - nextChance);
}

export function targetsOf(view: ResonanceView, seat: Seat, id: AbilityId): Seat[] {
  return isTargeted(id) ? opponentsOf(view, seat).filter((other) => !targetRefusal(view, id, other)) : [];
}

/** Why this seat cannot use the ability now, whatever it picks to go with it. */
export function abilityRefusal(view: ResonanceView, seat: Seat, id: AbilityId): Refusal | null {
  const { faction, handSize, locked } = at(view.seats, seat);
  const ability = abilityOf(id);
  const { name } = ability;
  const numbers = view.abilities[id];
  if (!numbers) return { code: "not-in-game", message: `${name} is not part of this game.` };
  if (ability.faction !== faction)
    return { code: "wrong-faction", message: `${FACTIONS[faction].name} do not have ${name}.` };
  const resting = restingFor(view, seat, id);
  if (resting > 0) return { code: "resting", message: `${name} rests for ${counted(resting, "more turn")}.` };
  if (view.active === seat && view.used) return { code: "ability-used", message: "Only one ability a turn." };
  if (view.active !== seat || view.choice !== "main")
    return { code: "not-main", message: "Abilities are used in your Main phase." };

  const { cost } = numbers;
  if (handSize - (locked ? 1 : 0) <= cost)
    return {
      code: "cannot-pay",
      message: `${name} costs ${counted(cost, "card")} and must leave one to play.`,
    };
  const refusal = ability.refusal?.(view);
  if (refusal) return refusal;
  if (!isTargeted(id) || targetsOf(view, seat, id).length > 0) return null;
  const opponents = opponentsOf(view, seat);
  return opponents.length === 1
    ? targetRefusal(view, id, at(opponents, 0))
    : { code: "bad-target", message: `No opponent can be the target of ${name} now.` };
}

/** Why a targeted ability cannot be aimed at this opponent. */
export function targetRefusal(view: ResonanceView, id: AbilityId, target: Seat): Refusal | null {
  const message = targetProblem(view, id, target);
  return message === null ? null : { code: "bad-target", message };
}

function targetProblem(view: ResonanceView, id: AbilityId, target: Seat): string | null {
  const seat = view.seats[target];
  if (!seat || seat.conceded || target === view.active)
    return `${ABILITY_NAMES[id]} needs an opponent as its target.`;
  const aim = abilityOf(id).target;
  if (hasBedrockAgainst(id, seat))
    return `${ABILITY_NAMES[id]} cannot touch the cards of ${FACTIONS.clubs.name}.`;
  if (aim?.loss && seat.shielded) return "That opponent is Unshakeable until their next turn.";
  return (
    aim?.problem?.(seat) ?? (aim?.loss && seat.score === 0 ? "That opponent has no points to lose." : null)
  );
}

function hasBedrockAgainst(id: AbilityId, { faction }: PublicSeat): boolean {
  return faction === "clubs" && abilityOf(id).target?.touchesCards === true;
}

export function situationOf(view: ResonanceView): Situation {
  const own = at(view.seats, view.active);
  const threatsFrom = ({ faction, readyIn }: PublicSeat): Threat[] =>
    abilitiesOf(faction, view.abilities).flatMap((id) => {
      const numbers = numbersOf(id, view.abilities);
      const loss = abilityOf(id).target?.loss?.(numbers, CENTER_VALUE * numbers.cost, own);
      return loss === undefined || hasBedrockAgainst(id, own) ? [] : { loss, readyIn: readyIn[id] ?? 0 };
    });
  return {
    view,
    threats: () => opponentsOf(view, view.active).flatMap((seat) => threatsFrom(at(view.seats, seat))),
  };
}
