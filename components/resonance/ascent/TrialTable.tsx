import { Scale } from "lucide-react";
import { useMemo, type ReactElement, type ReactNode } from "react";
import { useStore } from "zustand";
import { GameFrame } from "@/components/game/GameFrame";
import { GameMenu } from "@/components/game/GameMenu";
import { HintButton } from "@/components/game/HintButton";
import { counted, figure } from "@/lib/engine/core/words";
import { isTrialEvent } from "@/lib/engine/resonance/ascent/advance";
import { TRIALS } from "@/lib/engine/resonance/ascent/config";
import { describeAscentEvent } from "@/lib/engine/resonance/ascent/log";
import type { AscentAction, AscentTypes } from "@/lib/engine/resonance/ascent/types";
import { describeLaw } from "@/lib/engine/resonance/trial/text";
import type { ResonanceAction, TrialView } from "@/lib/engine/resonance/types";
import type { GameStore } from "@/lib/stores/game-store";
import { isTrial } from "@/lib/stores/resonance/landings";
import { Proclamation } from "../table/centre/Banner";
import { logLines } from "../table/log-lines";
import { Table } from "../table/Table";
import { useTableModel } from "../table/table-model";
import { Product } from "./trial/Product";
import { EngravingNote } from "./trial/EngravingNote";
import { Landings, QuarterTurnButton, Swing } from "./trial/QuarterTurn";
import { StageNote } from "./trial/StageNote";
import { Standing } from "./trial/Standing";

interface TrialTableProps {
  run: GameStore<AscentTypes>;
  /** One more control for the menu. */
  menuItem?: ReactNode;
}

function isTableAction(action: AscentAction): action is ResonanceAction {
  return action.type !== "take" && action.type !== "sell";
}

/** The whole screen for a run's present trial, frame included. */
export function TrialTable(props: TrialTableProps): ReactElement | null {
  const game = useStore(props.run, ({ view }) => view.game);
  return game && isTrial(game) ? <OpenTrial key={game.gameNumber} {...props} game={game} /> : null;
}

function OpenTrial({ run, menuItem, game }: TrialTableProps & { game: TrialView }): ReactElement {
  const { view, prompt, cue, log, players, seats, plannedMove, plan, submit, skip } = useStore(run);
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
  const { plane } = model.draft;
  const { turns } = game.trial.limits;
  const cell = view.path.at(-1);
  const heading = (
    <>
      <p className={game.turn === turns ? "text-warn" : undefined}>
        Turn {Math.max(1, game.turn)} of {turns}
      </p>
      <p>
        Trial {game.gameNumber} of {TRIALS}
        {cell && ` · ${content.cells[cell].name}`}
      </p>
    </>
  );
  const stage = (
    <>
      <StageNote teaches={seats.length > 0} />
      {cue?.event.type === "trial-opened" && <Opening game={game} />}
    </>
  );
  return (
    <GameFrame game={run} title="Ascent">
      <Table
        model={model}
        lines={lines}
        solo={{
          heading,
          stage,
          cover: plane && <Landings plane={plane} />,
          standing: <Standing />,
          readout: <Product />,
          move: <QuarterTurnButton />,
          overlay: <Swing />,
          cardNote: (card) => <EngravingNote card={card} />,
        }}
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

function Opening({ game: { options, trial } }: { game: TrialView }): ReactElement {
  const { law, limits } = trial;
  const goal = `Reach ${figure(options.target)}`;
  const time = counted(limits.turns, "turn");
  return law ? (
    <Proclamation title={law.name} icon={Scale} detail={`${describeLaw(law)} ${goal} in ${time}.`} />
  ) : (
    <Proclamation title={goal} detail={`You have ${time}.`} />
  );
}
