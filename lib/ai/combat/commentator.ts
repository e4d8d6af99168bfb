import { cardOf } from "@/lib/engine/combat/cards";
import { KEYWORD_NAMES, percent } from "@/lib/engine/combat/glossary";
import { activeStatuses } from "@/lib/engine/combat/ship-state";
import type {
  CombatAction,
  CombatDraft,
  CombatTypes,
  CombatView,
  ShipState,
} from "@/lib/engine/combat/types";
import { maxBy, without } from "@/lib/engine/core/list";
import { capitalised, counted, listed } from "@/lib/engine/core/words";
import type { Commentator } from "../coach";
import { reasonFrom } from "../reason";
import { combatHabit, names, putToWork, turnOf } from "./habits";
import { combatStrategy } from "./npcs";

/** How many of the most promising plays are looked through for the one that hits hardest. */
const PLAYS_IN_SIGHT = 8;

function draftOf(action: CombatAction): CombatDraft {
  return action.type === "turn" ? action : { play: [], jettison: [] };
}

function newStatuses(better: ShipState, played: ShipState): string {
  const gained = activeStatuses(better).filter(
    ({ status, amount }) => status !== "barrier" && status !== "nextEnergy" && amount > played[status],
  );
  return listed(gained.map(({ status }) => KEYWORD_NAMES[status]));
}

function compare(view: CombatView, betterAction: CombatAction, playedAction: CombatAction): string {
  const [better, played] = [turnOf(view, draftOf(betterAction)), turnOf(view, draftOf(playedAction))];
  const { winChance, lossChance, nextTurnEnergy, draws, backfireChance } = better.preview;
  if (winChance > played.preview.winChance) {
    return winChance === 1
      ? "It wins the duel on the spot."
      : `It has a ${percent(winChance)} chance to win on the spot.`;
  }
  const damage = better.damage - played.damage;
  const defense = better.toughness - played.toughness;
  const energy = nextTurnEnergy - played.preview.nextTurnEnergy;
  const drained = played.foe.nextEnergy - better.foe.nextEnergy;
  const deployed = without(putToWork(better), putToWork(played));
  const works = ({ deployments, systems }: ShipState): typeof deployed =>
    [...deployments, ...systems].map(({ card }) => card);
  const removed = without(works(played.foe), works(better.foe));
  const boons = newStatuses(better.own, played.own);
  const banes = newStatuses(better.foe, played.foe);
  const saved = without(better.kept, played.kept);
  const cleared = without(better.jettison, played.jettison);
  return reasonFrom(
    [
      lossChance < played.preview.lossChance && "is less likely to destroy your own ship",
      damage > 0 && `deals ${damage} more damage`,
      backfireChance < played.preview.backfireChance && "runs less risk of a backfire",
      deployed.length > 0 && `puts ${names(deployed)} to work for the turns to come`,
      removed.length > 0 && `gets rid of their ${names(removed)}`,
      defense > 0 && `leaves you able to take ${defense} more damage`,
      energy > 0 && `gives you ${energy} more energy next turn`,
      drained > 0 && `takes ${drained} energy from their next turn`,
      banes !== "" && `puts ${banes} on their ship`,
      boons !== "" && `gives you ${boons}`,
      draws > played.preview.draws && `draws ${counted(draws - played.preview.draws, "more card")}`,
      saved.length > 0 && `keeps ${names(saved)} for a better moment`,
      cleared.length > 0 &&
        damage <= 0 &&
        `clears ${names(cleared)} out of your hand to make room for new cards`,
    ],
    [damage < 0 && `deals ${-damage} less damage now`, defense < 0 && `gives up ${-defense} defense`],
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
  habit: (view, better, played) => combatHabit(view, draftOf(better), draftOf(played)),
  tempting: (view) =>
    maxBy(combatStrategy.candidates(view, PLAYS_IN_SIGHT), (action) => turnOf(view, draftOf(action)).damage),
};
