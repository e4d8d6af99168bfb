import type { ReactElement } from "react";
import { Confirm, useSelection } from "@/components/game/run/Offer";
import { Prizes } from "@/components/game/run/Prizes";
import { RunLesson, RunScene } from "@/components/game/run/RunStage";
import { Button } from "@/components/ui/Button";
import { useJustAppeared } from "@/components/ui/press-guard";
import { buildTuning } from "@/lib/engine/combat/expedition/loadout";
import type { PublicRun, Receipt, RunOption } from "@/lib/engine/combat/expedition/types";
import { at, range } from "@/lib/engine/core/list";
import { byId } from "@/lib/engine/run/content";
import { CardReveal } from "../collection/CardReveal";
import { ModuleTile } from "./Modules";
import { Quote } from "./Quote";
import { Receipts } from "./Receipts";
import { cardOffered, moduleOffered, type SceneProps } from "./scene";
import { Ware, WareDetail } from "./Wares";

const NEXT_CARD_MS = 180;

const WORDS = {
  cards: {
    title: "Choose a card",
    verb: "Take",
    lesson: "Take a card that suits your plan, or none: a small deck draws its best cards more often.",
    usual: "It stays in your deck for the rest of the run.",
  },
  modules: {
    title: "Choose a module",
    verb: "Fit",
    lesson:
      "A module bends a rule for the whole run. Select one, fit it, and then build your deck around it.",
    usual: "It works in every fight for the rest of the run.",
  },
};

function gives(run: PublicRun, option: RunOption, receipt: Receipt): boolean {
  if (receipt.kind === "module") return moduleOffered(run, option)?.id === receipt.module;
  return receipt.kind === "card" && cardOffered(option) === receipt.card;
}

/** One of some cards or modules, or none, which is the last option. */
export function RewardScene({ view, scene, cue, choose }: SceneProps): ReactElement {
  const { kind, options, receipts } = scene;
  const { title, verb, lesson, usual } = WORDS[kind === "cards" ? kind : "modules"];
  const prizes = options.slice(0, -1);
  const [selected, select] = useSelection(range(prizes.length));
  // It comes up under a finger that is tapping to skip the end of a fight.
  const justAppeared = useJustAppeared();
  const beaten = view.fight && byId(view.config.content.hostiles, view.fight.hostile);
  const taken = cue?.event.type === "received" ? cue.event.receipt : null;
  const tuning = buildTuning(
    view,
    prizes.flatMap((option) => cardOffered(option) ?? []),
  );

  const detail =
    selected === null ? (
      <RunLesson game="expedition" topic={kind} text={lesson}>
        {usual}
      </RunLesson>
    ) : (
      <WareDetail run={view} option={at(options, selected)} />
    );
  const actions = choose && (
    <>
      <Button data-once aria-disabled={justAppeared} onClick={() => justAppeared || choose(prizes.length)}>
        {at(options, prizes.length).label}
      </Button>
      <Confirm onConfirm={selected === null ? null : () => choose(selected)}>{verb}</Confirm>
    </>
  );
  const aside = (
    <>
      {receipts && beaten?.lines && (
        <Quote speaker={beaten.id} line={beaten.lines.falls} className="text-sm text-ink/85 short:hidden" />
      )}
      <Receipts run={view} receipts={receipts} />
    </>
  );
  const eyebrow = beaten
    ? `${beaten.name} is beaten`
    : view.path.length === 0
      ? "Before you leave"
      : "A find";
  return (
    <RunScene {...{ eyebrow, title, aside, detail, actions }}>
      <Prizes shape={kind === "cards" ? "cards" : "tiles"}>
        {prizes.map((option, index) => {
          const [card, module] = [cardOffered(option), moduleOffered(view, option)];
          return (
            <Ware
              key={index}
              run={view}
              option={option}
              selected={index === selected}
              fate={taken ? (gives(view, option, taken) ? "taken" : "left") : undefined}
              onClick={() => select(index)}
            >
              {card && <CardReveal card={card} tuning={tuning} delayMs={(index + 1) * NEXT_CARD_MS} />}
              {module && <ModuleTile module={module} />}
            </Ware>
          );
        })}
      </Prizes>
    </RunScene>
  );
}
