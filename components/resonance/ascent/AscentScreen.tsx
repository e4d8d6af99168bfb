"use client";

import { useState, type ReactElement } from "react";
import { useStore } from "zustand";
import type { EndActions } from "@/components/game/EndScreen";
import { GameFrame, type GameScreen } from "@/components/game/GameFrame";
import { RunStage } from "@/components/game/run/RunStage";
import { sumBy } from "@/lib/engine/core/list";
import { openTrial, takeAction } from "@/lib/engine/resonance/ascent/legality";
import { ascentRules } from "@/lib/engine/resonance/ascent/rules";
import type { AscentTypes } from "@/lib/engine/resonance/ascent/types";
import { useMusic } from "@/lib/stores/music";
import { ascentPresenter } from "@/lib/stores/resonance/ascent-presenter";
import { markLearned } from "@/lib/stores/runs";
import { BuildButton } from "./BuildButton";
import { zoneOf } from "./cell-looks";
import { CellRoom } from "./CellRoom";
import { PayScene } from "./PayScene";
import { PrizeScene } from "./PrizeScene";
import { RouteScene } from "./RouteScene";
import { RunBar } from "./RunBar";
import type { Run, SceneProps } from "./scene";
import { ShopScene } from "./ShopScene";
import { Summary } from "./Summary";
import { TrialTable } from "./TrialTable";

interface AscentScreenProps {
  game: Run;
  /** Left out when there is nothing to do after the run, as in a replay. */
  end?: EndActions;
  /** For a run that can be shared. */
  seed?: string | null;
}

const SCENES = { route: RouteScene, prize: PrizeScene, shop: ShopScene };

/** An ascent: its trials, the choices between them, and its summary. */
export function AscentScreen(props: AscentScreenProps): ReactElement {
  const { game } = props;
  const inTrial = useStore(game, ({ view }) => openTrial(view) !== null);
  return inTrial ? (
    <TrialTable run={game} menuItem={<BuildButton run={game} />} />
  ) : (
    <BetweenTrials {...props} />
  );
}

function BetweenTrials({ game, end, seed }: AscentScreenProps): ReactElement {
  const { view, cue, log, seats, submit } = useStore(game);
  const [scene] = view.scenes;
  const here = view.path.at(-1);
  useMusic("table", 0.1);
  const [collected, setCollected] = useState(false);
  // The run has the pay already. It is shown until the player moves on, or has chosen anything since.
  const isFresh = log.findLast(({ type }) => type !== "scene")?.type === "trial-closed";
  const payments = isFresh && !collected && seats.length > 0 ? scene?.payments : undefined;

  const take: SceneProps["take"] = (option, { card, plane } = {}) => {
    if (scene) markLearned("ascent", scene.kind);
    void submit(takeAction(view, option, card, plane));
  };
  const collect = (): void => {
    markLearned("ascent", "pay");
    setCollected(true);
  };
  const OpenScene = scene && SCENES[scene.kind];
  const bar = <RunBar game={game} uncollected={sumBy(payments ?? [], ({ credits }) => credits)} />;
  return (
    <GameFrame game={game} title="Ascent">
      <RunStage zone={zoneOf(here)} bar={bar}>
        {here && scene?.kind !== "route" && <CellRoom cell={here} />}
        {view.outcome && <Summary {...{ view, end, seed }} />}
        {payments ? (
          <PayScene run={view} payments={payments} onCollect={collect} />
        ) : (
          OpenScene && (
            <OpenScene
              // A shop stays open from one purchase to the next; any other scene is new, with nothing selected.
              key={`${view.results.length} ${view.scenes.length}`}
              {...{ view, scene, cue }}
              take={seats.length > 0 ? take : null}
            />
          )
        )}
      </RunStage>
    </GameFrame>
  );
}

export const ascentScreen: GameScreen<AscentTypes> = {
  rules: ascentRules,
  presenter: ascentPresenter,
  render: (game, end) => <AscentScreen game={game} end={end} />,
};
