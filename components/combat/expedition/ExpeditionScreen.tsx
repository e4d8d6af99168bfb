"use client";

import type { ReactElement } from "react";
import { useStore } from "zustand";
import type { EndActions } from "@/components/game/EndScreen";
import { GameFrame, type GameScreen } from "@/components/game/GameFrame";
import { RunStage } from "@/components/game/run/RunStage";
import { activeDuel, chooseAction } from "@/lib/engine/combat/expedition/legality";
import { expeditionRules } from "@/lib/engine/combat/expedition/rules";
import type { ExpeditionTypes } from "@/lib/engine/combat/expedition/types";
import { at } from "@/lib/engine/core/list";
import { expeditionPresenter } from "@/lib/stores/combat/expedition/presenter";
import { useMusic } from "@/lib/stores/music";
import { markLearned } from "@/lib/stores/runs";
import { AnomalyScene, ResultScene } from "./AnomalyScene";
import { Fight } from "./Fight";
import { RewardScene } from "./RewardScene";
import { RouteScene } from "./RouteScene";
import { RunBar } from "./RunBar";
import type { Run, SceneProps } from "./scene";
import { shownAct } from "./StarMap";
import { StationScene } from "./StationScene";
import { Summary } from "./Summary";

interface ExpeditionScreenProps {
  game: Run;
  /** Left out when there is nothing to do after the run, as in a replay. */
  end?: EndActions;
  /** For a run that can be shared. */
  seed?: string | null;
}

/** An expedition: its fights, the choices between them, and its summary. */
export function ExpeditionScreen(props: ExpeditionScreenProps): ReactElement {
  const fight = useStore(props.game, ({ view }) => (activeDuel(view) ? view.fights : null));
  return fight === null ? <BetweenFights {...props} /> : <Fight key={fight} run={props.game} />;
}

function BetweenFights({ game, end, seed }: ExpeditionScreenProps): ReactElement {
  const { view, cue, log, seats, submit } = useStore(game);
  const [scene] = view.scenes;
  const { zone } = at(view.config.content.acts, shownAct(view));
  useMusic(zone, 0.2);
  const choose: SceneProps["choose"] = (option, card) => {
    if (scene) markLearned("expedition", scene.kind);
    void submit(chooseAction(view, option, card));
  };
  return (
    <GameFrame game={game} title="Expedition">
      <RunStage zone={zone} bar={<RunBar game={game} />}>
        {view.outcome && <Summary {...{ view, log, end, seed }} />}
        {scene && (
          <OpenScene
            // A station stays open from one purchase to the next; any other scene is new, with nothing selected.
            key={scene.kind === "station" ? `station ${view.path.length}` : JSON.stringify(scene.options)}
            {...{ view, scene, cue }}
            choose={seats.length > 0 ? choose : null}
          />
        )}
      </RunStage>
    </GameFrame>
  );
}

function OpenScene({ scene, ...props }: SceneProps): ReactElement {
  switch (scene.kind) {
    case "route":
      return <RouteScene {...props} scene={scene} />;
    case "cards":
    case "modules":
      return <RewardScene {...props} scene={scene} />;
    case "station":
      return <StationScene {...props} scene={scene} />;
    case "anomaly":
      return <AnomalyScene {...props} scene={scene} />;
    case "result":
      return <ResultScene {...props} scene={scene} />;
  }
}

export const expeditionScreen: GameScreen<ExpeditionTypes> = {
  rules: expeditionRules,
  presenter: expeditionPresenter,
  render: (game, end) => <ExpeditionScreen game={game} end={end} />,
};
