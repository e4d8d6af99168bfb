import { cardOf, type CardId } from "@/lib/engine/combat/cards";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { KEYWORD_NAMES, percent } from "@/lib/engine/combat/glossary";
import { activeStatuses, damageTotal, otherSeat } from "@/lib/engine/combat/ship-state";
import type {
  CombatAction,
  CombatDraft,
  CombatPreview,
  CombatTypes,
  CombatView,
  ShipState,
} from "@/lib/engine/combat/types";
import { at, tally, without } from "@/lib/engine/core/list";
import { capitalised, counted, listed } from "@/lib/engine/core/words";
import type { Commentator } from "../coach";
import { reasonFrom } from "../reason";

function draftOf(action: CombatAction): CombatDraft {
  return action.type === "turn" ? action : { play: [], jettison: [] };
}

function names(cards: readonly CardId[]): string {
  return listed(
    [...tally(cards)].map(([id, copies]) => (copies > 1 ? `${copies} × ` : "") + cardOf(id).name),
  );
}

function newStatuses(better: ShipState, played: ShipState): string {
  const gained = activeStatuses(better).filter(
    ({ status, amount }) => status !== "barrier" && amount > played[status],
  );
  return listed(gained.map(({ status }) => KEYWORD_NAMES[status]));
}

function compare(view: CombatView, betterAction: CombatAction, playedAction: CombatAction): string {
  const [betterDraft, playedDraft] = [draftOf(betterAction), draftOf(playedAction)];
  const [better, played] = [combatRules.preview(view, betterDraft), combatRules.preview(view, playedDraft)];
  if (better.winChance > played.winChance) {
    return better.winChance === 1
      ? "It wins the duel on the spot."
      : `It has a ${percent(better.winChance)} chance to win on the spot.`;
  }
  const own = ({ ships }: CombatPreview): ShipState => at(ships, view.active);
  const foe = ({ ships }: CombatPreview): ShipState => at(ships, otherSeat(view.active));
  const toughness = ({ hull, shield, barrier }: ShipState): number => hull + shield + barrier;
  const kept = ({ play, jettison }: CombatDraft): CardId[] => without(view.hand, [...play, ...jettison]);

  const damage = damageTotal(better.dealt) - damageTotal(played.dealt);
  const defence = toughness(own(better)) - toughness(own(played));
  const energy = better.nextTurnEnergy - played.nextTurnEnergy;
  const deployed = without(
    own(better).deployments.map(({ card }) => card),
    own(played).deployments.map(({ card }) => card),
  );
  const boons = newStatuses(own(better), own(played));
  const banes = newStatuses(foe(better), foe(played));
  const saved = without(kept(betterDraft), kept(playedDraft));
  const cleared = without(betterDraft.jettison, playedDraft.jettison);
  return reasonFrom(
    [
      better.lossChance < played.lossChance && "is less likely to destroy your own ship",
      damage > 0 && `deals ${damage} more damage`,
      deployed.length > 0 && `puts ${names(deployed)} to work for the turns to come`,
      defence > 0 && `leaves you able to take ${defence} more damage`,
      energy > 0 && `gives you ${energy} more energy next turn`,
      banes !== "" && `puts ${banes} on their ship`,
      boons !== "" && `gives you ${boons}`,
      better.draws > played.draws && `draws ${counted(better.draws - played.draws, "more card")}`,
      better.backfireChance < played.backfireChance && "runs less risk of a backfire",
      cleared.length > 0 && `clears ${names(cleared)} out of your hand to make room for new cards`,
      saved.length > 0 && `keeps ${names(saved)} for a better moment`,
    ],
    [damage < 0 && `deals ${-damage} less damage now`, defence < 0 && `gives up ${-defence} defence`],
  );
}

export const combatCommentator: Commentator<CombatTypes> = {
  playouts: 300,
  moment: ({ turn }) => `Turn ${turn}`,
  describe(_view, action) {
    const { play, jettison } = draftOf(action);
    const queue = play.length > 0 ? play.map((id) => cardOf(id).name).join(", then ") : "play nothing";
    return capitalised(jettison.length > 0 ? `${queue}; jettison ${names(jettison.toSorted())}` : queue);
  },
  compare,
};
