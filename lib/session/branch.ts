import type { GameTypes, Seat } from "@/lib/engine/core/contract";
import type { GameRecord, Player } from "@/lib/engine/core/record";

/** A new, unfinished game with the record's deal and first `position` actions, played from `seat` against NPCs. */
export function branchOf<G extends GameTypes>(
  record: GameRecord<G>,
  id: string,
  position: number,
  seat: Seat,
): GameRecord<G> {
  const { ending, ...start } = record;
  const displaced = record.players[seat];
  const standIn: Player = displaced?.skill ? displaced : { name: "Stand-in", skill: "normal" };
  const players = record.players.map((player, index): Player => {
    if (index === seat) return player.skill ? { name: "You", skill: null } : player;
    return player.skill ? player : standIn;
  });
  return { ...start, id, players, actions: record.actions.slice(0, position) };
}
