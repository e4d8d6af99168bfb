import type { Viewer } from "@/lib/engine/core/contract";
import { sumBy } from "@/lib/engine/core/list";
import { counted, figure } from "@/lib/engine/core/words";
import { byId } from "@/lib/engine/run/content";
import { RUNNER } from "@/lib/engine/run/run";
import { cardLabels } from "../cards";
import { describeEvent } from "../log";
import { isTrialEvent } from "./advance";
import { TRIALS, type Content, type Prize } from "./config";
import { isPassed } from "./progress";
import type { AscentEvent, AscentRunEvent } from "./types";

export function describePrize({ kind, amount }: Prize): string {
  return {
    credits: counted(amount, "credit"),
    relic: `One of ${amount} rare relics`,
    engraving: `One of ${amount} engravings`,
    card: `One of ${amount} engraved cards`,
    remove: `Remove up to ${counted(amount, "card")}`,
    rotate: `Turn up to ${counted(amount, "card")} for good`,
  }[kind];
}

function describeTaking(
  { gain, card, became }: Extract<AscentRunEvent, { type: "taken" }>,
  content: Content,
): string {
  const [before, after] = [card, became].map((id) => cardLabels(id ? [id] : []));
  switch (gain.kind) {
    case "relic":
      return `take ${byId(content.relics, gain.relic).name}`;
    case "card":
      return `add ${cardLabels([gain.card])} to your deck`;
    case "engraving":
      return `engrave ${before} as ${byId(content.engravings, gain.engraving).name}`;
    case "remove":
      return `remove ${before} from your deck`;
    case "rotate":
      return `turn ${before} to ${after} for good`;
    default:
      return "have the shop restocked";
  }
}

/** A sentence for the log and the screen reader, or null for an event that needs none. */
export function describeAscentEvent(event: AscentEvent, content: Content, viewer: Viewer): string | null {
  if (isTrialEvent(event)) return event.type === "game-ended" ? null : describeEvent(event, ["You"], viewer);
  switch (event.type) {
    case "entered":
      return `You enter ${content.cells[event.cell].name}.`;
    case "taken":
      return `You ${describeTaking(event, content)}${event.price > 0 ? `, for ${counted(event.price, "credit")}` : ""}.`;
    case "sold":
      return `You sell ${byId(content.relics, event.relic).name} for ${counted(event.price, "credit")}.`;
    case "trial-opened":
      return `Trial ${event.trial + 1} of ${TRIALS} begins.`;
    case "trial-closed": {
      const { score, target } = event.result;
      const pay = sumBy(event.payments, ({ credits }) => credits);
      const verdict = `You ${isPassed(event.result) ? "pass" : "fall short"} with ${figure(score)} of ${figure(target)}`;
      return `${verdict}${pay > 0 ? `, and are paid ${counted(pay, "credit")}` : ""}.`;
    }
    case "run-ended":
      return event.outcome.winner === RUNNER ? "You have crossed all eight cells." : "The ascent is over.";
    default:
      return null;
  }
}
