import type { ReactElement } from "react";
import { Leave, Offer, useSelection } from "@/components/game/run/Offer";
import { Prizes } from "@/components/game/run/Prizes";
import { RunLesson, RunScene } from "@/components/game/run/RunStage";
import { at, range } from "@/lib/engine/core/list";
import { sameJson } from "@/lib/engine/core/same-json";
import { currentCell } from "@/lib/engine/resonance/ascent/trials";
import { cellTitle } from "./cell-looks";
import type { SceneProps } from "./scene";
import { useTaking } from "./use-taking";
import { WareFace, wareOf, type Ware } from "./Wares";

const LESSON = "A cell gives a prize for being crossed: select one, and it is yours for the rest of the run.";

const TITLES: Record<Ware["kind"], string> = {
  relic: "Choose a relic",
  engraving: "Choose an engraving",
  card: "Choose a card",
  remove: "Remove a card",
  rotate: "Turn a card for good",
  restock: "Restock",
};

/** One of a few free wares, or none, which is the last option. */
export function PrizeScene(props: SceneProps): ReactElement {
  const { view, scene, cue, take } = props;
  const wares = scene.options.flatMap((option) => wareOf(option) ?? []);
  const [selected, select] = useSelection(range(wares.length), wares.length === 1 ? 0 : null);
  const { detail, confirm } = useTaking(props, selected, "Take");
  const taken = cue?.event.type === "taken" ? cue.event.gain : null;
  const kind = wares[0]?.kind;
  const left = view.scenes.filter((waiting) => waiting.kind === "prize").length;

  const lesson = (
    <RunLesson game="ascent" topic="prize" text={LESSON}>
      Select one. It is free, and lasts for the rest of the run.
    </RunLesson>
  );
  const actions = take && (
    <>
      <Leave onLeave={() => take(wares.length)}>Skip</Leave>
      {confirm}
    </>
  );
  return (
    <RunScene
      eyebrow={`Prize of ${cellTitle(view, currentCell(view))}${left > 1 ? ` · up to ${left}` : ""}`}
      title={kind ? TITLES[kind] : "Nothing is left to give"}
      detail={detail ?? lesson}
      actions={actions}
    >
      <Prizes shape={kind === "card" ? "cards" : "tiles"}>
        {wares.map((ware, index) => (
          <Offer
            key={index}
            option={at(scene.options, index)}
            selected={index === selected}
            fate={taken ? (sameJson(taken, ware) ? "taken" : "left") : undefined}
            onClick={() => select(index)}
          >
            <WareFace run={view} ware={ware} />
          </Offer>
        ))}
      </Prizes>
    </RunScene>
  );
}
