import type { ReactElement } from "react";
import { Leave, Offer, useSelection } from "@/components/game/run/Offer";
import { RunLesson, RunScene } from "@/components/game/run/RunStage";
import { at, range } from "@/lib/engine/core/list";
import { TRIALS_IN_CELL } from "@/lib/engine/resonance/ascent/config";
import { choiceRefusal } from "@/lib/engine/resonance/ascent/legality";
import { currentCell } from "@/lib/engine/resonance/ascent/trials";
import { cellTitle } from "./cell-looks";
import { NextTrial } from "./NextTrial";
import type { SceneProps } from "./scene";
import styles from "./scenes.module.css";
import { useTaking } from "./use-taking";
import { WareFace, wareOf, type Ware } from "./Wares";

const LESSON =
  "Targets climb fast, and relics are how you keep up: buy those that reward what you already play.";

const SHELVES: Record<string, Ware["kind"][]> = {
  "Relics for sale": ["relic"],
  "Engravings and cards": ["engraving", "card"],
  Services: ["remove", "rotate", "restock"],
};

/** Wares and services. The last option leaves. */
export function ShopScene(props: SceneProps): ReactElement {
  const { view, scene, take } = props;
  const wares = scene.options.flatMap((option) => wareOf(option) ?? []);
  const [selected, select] = useSelection(range(wares.length));
  const { detail, confirm } = useTaking(props, selected, "Buy");

  const lesson = (
    <RunLesson game="ascent" topic="shop" text={LESSON}>
      Select a ware to see what it does. To sell a relic of yours, press it above.
    </RunLesson>
  );
  const actions = take && (
    <>
      <Leave onLeave={() => take(wares.length)}>
        {view.results.length % TRIALS_IN_CELL === 0 ? "To the map" : "Next trial"}
      </Leave>
      {confirm}
    </>
  );
  return (
    <RunScene
      eyebrow={cellTitle(view, currentCell(view))}
      title="The Exchange"
      aside={<NextTrial run={view} />}
      detail={detail ?? lesson}
      actions={actions}
    >
      <div className={styles.shop}>
        {Object.entries(SHELVES).map(([shelf, kinds]) => (
          <ul key={shelf} aria-label={shelf}>
            {wares.map((ware, index) => {
              const option = at(scene.options, index);
              return (
                kinds.includes(ware.kind) && (
                  // New wares are dealt in, and a service keeps its place and the focus.
                  <li key={JSON.stringify(ware)} data-ware={ware.kind}>
                    <Offer
                      option={option}
                      refusal={choiceRefusal(view, option)}
                      selected={index === selected}
                      onClick={() => select(index)}
                    >
                      <WareFace run={view} ware={ware} />
                    </Offer>
                  </li>
                )
              );
            })}
          </ul>
        ))}
      </div>
    </RunScene>
  );
}
