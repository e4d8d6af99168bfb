import { useMemo, type ReactElement, type ReactNode } from "react";
import { useStore } from "zustand";
import { GameFrame } from "@/components/game/GameFrame";
import { GameMenu } from "@/components/game/GameMenu";
import { HintButton } from "@/components/game/HintButton";
import { isTrialEvent } from "@/lib/engine/resonance/ascent/advance";
import { describeAscentEvent } from "@/lib/engine/resonance/ascent/log";
import type { AscentAction, AscentTypes } from "@/lib/engine/resonance/ascent/types";
import type { ResonanceAction, ResonanceView } from "@/lib/engine/resonance/types";
import type { GameStore } from "@/lib/stores/game-store";
import { logLines } from "../table/log-lines";
import { Table } from "../table/Table";
import { useTableModel } from "../table/table-model";

interface TrialTableProps {
  run: GameStore<AscentTypes>;
  /** One more control for the menu. */
  menuItem?: ReactNode;
}

function isTableAction(action: AscentAction): action is ResonanceAction {
  return action.type !== "take" && action.type !== "sell";
}

/** The whole screen for a run's present trial, frame included. Give it a new key for each trial. */
export function TrialTable(props: TrialTableProps): ReactElement | null {
  const game = useStore(props.run, ({ view }) => view.game);
  return game && <OpenTrial {...props} game={game} />;
}

function OpenTrial({ run, menuItem, game }: TrialTableProps & { game: ResonanceView }): ReactElement {
  const { view, prompt, cue, log, players, plannedMove, plan, submit, skip } = useStore(run);
  const { content } = view.config;
  const events = useMemo(
    () =>
      log.slice(
        Math.max(
          0,
          log.findLastIndex(({ type }) => type === "trial-opened"),
        ),
      ),
    [log],
  );
  const lines = useMemo(
    () => logLines(events, (event) => describeAscentEvent(event, content, view.viewer), view.viewer),
    [events, content, view.viewer],
  );
  const model = useTableModel({
    view: game,
    prompt: prompt && "from" in prompt ? prompt : null,
    cue: cue && isTrialEvent(cue.event) ? { ...cue, event: cue.event } : null,
    log: useMemo(() => events.filter(isTrialEvent), [events]),
    plannedMove: plannedMove && isTableAction(plannedMove) ? plannedMove : null,
    ...{ players, plan, submit, skip },
  });
  return (
    <GameFrame game={run} title="Ascent">
      <Table
        model={model}
        lines={lines}
        menu={
          <GameMenu game={run} lines={lines} isRun>
            {menuItem}
          </GameMenu>
        }
        hint={<HintButton game={run} onHint={(action) => isTableAction(action) && model.suggest(action)} />}
      />
    </GameFrame>
  );
}
