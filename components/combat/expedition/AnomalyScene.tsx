import { useState, type ReactElement, type ReactNode } from "react";
import { Confirm, Price } from "@/components/game/run/Offer";
import { RunLesson, RunScene } from "@/components/game/run/RunStage";
import { cardPicture } from "@/components/space/pictures";
import { useShortcuts } from "@/components/ui/keys";
import { useJustAppeared } from "@/components/ui/press-guard";
import { cardText } from "@/lib/engine/combat/card-text";
import { cardOf } from "@/lib/engine/combat/cards";
import { namedCard } from "@/lib/engine/combat/effects";
import type { Anomaly, Answer } from "@/lib/engine/combat/expedition/content-schema";
import { serviceOf, choiceRefusal } from "@/lib/engine/combat/expedition/legality";
import { buildTuning } from "@/lib/engine/combat/expedition/loadout";
import { gainsText, traitText } from "@/lib/engine/combat/expedition/text";
import type { PublicRun } from "@/lib/engine/combat/expedition/types";
import { at } from "@/lib/engine/core/list";
import { byId } from "@/lib/engine/run/content";
import { CardPicker } from "./CardPicker";
import { Receipts } from "./Receipts";
import type { SceneProps } from "./scene";
import styles from "./scenes.module.css";

const LESSON = "Each answer says all that it gives and costs. One of them is always safe.";

/** A short story, and the answers to it. */
export function AnomalyScene({ view, scene, choose }: SceneProps<"anomaly">): ReactElement {
  const anomaly = byId(view.config.content.anomalies, scene.anomaly);
  const [picking, setPicking] = useState<number | null>(null);
  // An answer is taken with one press, so not with one that was meant for the map.
  const justAppeared = useJustAppeared();
  const pickingFor = picking === null ? undefined : at(scene.options, picking);
  const service = pickingFor && serviceOf(pickingFor);

  const answer = (index: number): void => {
    const option = scene.options[index];
    if (!choose || !option || justAppeared || choiceRefusal(view, option)) return;
    if (serviceOf(option)) setPicking(index);
    else choose(index);
  };
  useShortcuts((key) => answer(Number(key) - 1));

  return (
    <Story anomaly={anomaly} text={anomaly.text}>
      <ol aria-label="Answers" className={styles.answers}>
        {scene.options.map((option, index) => {
          const refusal = choiceRefusal(view, option);
          return (
            <li key={index}>
              <button
                type="button"
                data-once
                data-refused={refusal !== null}
                aria-disabled={!choose || justAppeared || refusal !== null}
                onClick={() => answer(index)}
              >
                <b>
                  {option.label}
                  {option.price && (
                    <span className="flex items-center gap-1 text-warn">
                      <Price credits={option.price} />
                    </span>
                  )}
                </b>
                <Consequences run={view} answer={at(anomaly.answers, index)} />
                {refusal && <span className="text-warn"> {refusal.message}</span>}
              </button>
            </li>
          );
        })}
      </ol>
      <RunLesson game="expedition" topic="anomaly" text={LESSON} />
      {picking !== null && service && (
        <CardPicker
          run={view}
          service={service}
          price={pickingFor.price}
          onPick={(card) => choose?.(picking, card)}
          onClose={() => setPicking(null)}
        />
      )}
    </Story>
  );
}

/** The rules of each card and module that some gains name. */
function namedRules(run: PublicRun, gains: Answer["gains"]): string[] {
  return gains.flatMap((gain) => {
    if (gain.kind === "module") {
      const fitted = byId(run.config.content.modules, gain.module);
      return `${fitted.name}: ${traitText(fitted)}`;
    }
    if (gain.kind !== "card") return [];
    const card = namedCard(gain);
    return `${cardOf(card).name}: ${cardText(card, buildTuning(run, [card]))}`;
  });
}

function Consequences({ run, answer: { gains, risk } }: { run: PublicRun; answer: Answer }): ReactElement {
  const { content } = run.config;
  const rules = namedRules(run, [...gains, ...(risk?.gains ?? [])]);
  return (
    <span>
      {risk && `${100 - risk.chance}%: `}
      {gainsText(content, gains) || "Nothing happens."}
      {risk && <span className="text-bad">{` ${risk.chance}%: ${gainsText(content, risk.gains)}`}</span>}
      {rules.length > 0 && <span className="text-muted"> ({rules.join(" ")})</span>}
    </span>
  );
}

/** What came of an answer. */
export function ResultScene({ view, scene, choose }: SceneProps<"result">): ReactElement {
  const anomaly = byId(view.config.content.anomalies, at(view.met, view.met.length - 1));
  return (
    <Story anomaly={anomaly} text={scene.text}>
      <Receipts run={view} receipts={scene.receipts} />
      {choose && <Confirm onConfirm={() => choose(0)}>{at(scene.options, 0).label}</Confirm>}
    </Story>
  );
}

function Story({
  anomaly,
  text,
  children,
}: {
  anomaly: Anomaly;
  text: string;
  children: ReactNode;
}): ReactElement {
  return (
    <RunScene eyebrow="Anomaly" title={anomaly.name}>
      <div className={styles.story}>
        <img src={cardPicture(anomaly.card)} alt="" className={styles.vision} />
        <div className={styles.page}>
          <p className={styles.tale}>{text}</p>
          {children}
        </div>
      </div>
    </RunScene>
  );
}
