import type { ReactElement } from "react";
import { useStore } from "zustand";
import { hostilePicture } from "@/components/space/pictures";
import type { Hostile } from "@/lib/engine/combat/expedition/content-schema";
import { STOP_NAMES } from "@/lib/engine/combat/expedition/text";
import { styled } from "../arena/layout";
import styles from "./entrance.module.css";
import { Quote } from "./Quote";
import type { Run } from "./scene";

const SECOND_PHASE = "Down to half hull, it changes its pattern.";

/** A hostile's arrival, and a boss's second phase, for as long as playback dwells on them. */
export function Entrance({ run, hostile }: { run: Run; hostile: Hostile }): ReactElement {
  const { id, name, rank, hint, lines, paint } = hostile;
  const cue = useStore(run, ({ cue: now }) =>
    now?.event.type === "fight-opened" || now?.event.type === "second-phase" ? now : null,
  );
  const raging = useStore(run, ({ view }) => view.fight?.phase === 2);
  const line = raging ? lines?.rages : lines?.enters;
  const text = raging ? SECOND_PHASE : hint;
  return (
    <>
      <p role="status" className="sr-only">
        {name}. {line && `“${line}”`} {text}
      </p>
      {cue && (
        <div
          key={cue.key}
          aria-hidden
          data-size={rank === "boss" && !raging ? "full" : "band"}
          data-raging={raging}
          className={styles.entrance}
          style={styled({ "--glow": paint.glow, "--length": `${cue.holdMs}ms` })}
        >
          <div className={styles.band}>
            <div className={styles.words}>
              <p className={styles.rank}>{raging ? "Second phase" : STOP_NAMES[rank]}</p>
              <p className={styles.name}>{name}</p>
              {line && <Quote speaker={id} line={line} className={styles.line} />}
              <p className={styles.hint}>{text}</p>
            </div>
            <img src={hostilePicture(id, raging ? 2 : 1)} alt="" className={styles.ship} />
          </div>
        </div>
      )}
    </>
  );
}
