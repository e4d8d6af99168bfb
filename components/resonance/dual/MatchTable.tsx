import { useMemo, type ReactElement, type ReactNode } from "react";
import { useStore } from "zustand";
import type { LogLine } from "@/components/game/GameLog";
import { HintButton } from "@/components/game/HintButton";
import { Table } from "@/components/resonance/table/Table";
import { useTableModel } from "@/components/resonance/table/table-model";
import { isGameEvent } from "@/lib/engine/resonance/dual/advance";
import { winsOf } from "@/lib/engine/resonance/dual/match";
import type { DualAction, DualTypes } from "@/lib/engine/resonance/dual/types";
import type { ResonanceAction, ResonanceView } from "@/lib/engine/resonance/types";
import type { GameStore } from "@/lib/stores/game-store";

interface MatchTableProps {
  match: GameStore<DualTypes>;
  /** The game being played, or the last one finished. */
  game: ResonanceView;
  lines: readonly LogLine[];
  menu: ReactNode;
}

function isTableAction(action: DualAction): action is ResonanceAction {
  return action.type === "play" || action.type === "activate" || action.type === "choose";
}

/** The ordinary table, fed with the part of a match that is one game. */
export function MatchTable({ match, game, lines, menu }: MatchTableProps): ReactElement {
  const { view, prompt, cue, log, players, plannedMove, plan, submit, skip } = useStore(match);
  const model = useTableModel({
    view: game,
    prompt: prompt && "from" in prompt ? prompt : null,
    cue: cue && isGameEvent(cue.event) ? { ...cue, event: cue.event } : null,
    log: useMemo(() => log.filter(isGameEvent), [log]),
    players,
    plannedMove: plannedMove && isTableAction(plannedMove) ? plannedMove : null,
    plan,
    submit,
    skip,
  });
  const wins = model.near === 0 ? winsOf(view) : winsOf(view).toReversed();
  const hint = (
    <HintButton game={match} onHint={(action) => isTableAction(action) && model.suggest(action)} />
  );
  return (
    <Table
      model={model}
      lines={lines}
      menu={menu}
      hint={hint}
      match={`Game ${game.gameNumber} (${wins.join("–")})`}
    />
  );
}
