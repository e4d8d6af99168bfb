import type { ReactElement } from "react";
import { useStore } from "zustand";
import type { EndActions } from "@/components/game/EndScreen";
import { Pay } from "@/components/game/Pay";
import type { ResonanceTypes } from "@/lib/engine/resonance/types";
import type { Reward } from "@/lib/progression/stakes";
import { RIVAL_SEAT } from "@/lib/rivals/character";
import { LADDER, ladderRival } from "@/lib/rivals/resonance/ladder";
import type { GameStore } from "@/lib/stores/game-store";
import { TableScreen } from "./TableScreen";

interface OwnTableProps {
  game: GameStore<ResonanceTypes>;
  /** What a win on the ladder paid, once it has been saved. */
  reward: Reward | null;
  end: EndActions;
}

/** A game at this screen. A win on the ladder shows its pay, and leads on to the next rival. */
export function OwnTable({ game, reward, end }: OwnTableProps): ReactElement {
  const rival = useStore(game, ({ players }) => ladderRival(players[RIVAL_SEAT]?.character));
  if (!reward || !rival) return <TableScreen game={game} end={end} />;
  const afterword = (
    <div className="mt-4 low:mt-2">
      <Pay reward={reward} />
    </div>
  );
  const onward = rival.rung < LADDER.length && { onRematch: undefined, leaveLabel: "Next rival" };
  return <TableScreen game={game} end={{ ...end, ...onward, afterword }} />;
}
