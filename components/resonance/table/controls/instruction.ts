import type { Seat } from "@/lib/engine/core/contract";
import { at, sumBy } from "@/lib/engine/core/list";
import { counted, figure } from "@/lib/engine/core/words";
import { ABILITY_NAMES, describeAbility } from "@/lib/engine/resonance/abilities";
import { targetsOf } from "@/lib/engine/resonance/ability-options";
import { leadOf } from "@/lib/engine/resonance/advice";
import { cardLabels, cardValue, type CardId } from "@/lib/engine/resonance/cards";
import { describeEvent, narrator } from "@/lib/engine/resonance/log";
import type { ResonancePreview, ResonanceView, TrialView } from "@/lib/engine/resonance/types";
import type { Plane } from "@/lib/engine/resonance/trial/types";
import { costDue, takesFormation } from "@/lib/stores/resonance/draft";
import { isTrial, landingIn } from "@/lib/stores/resonance/landings";
import type { TableModel } from "../table-model";

/** What to do now, or else what is going on. */
export function instructionOf({ view, prompt, cue, draft, forecast, players, near }: TableModel): string {
  const names = players.map(({ name }) => name);
  const { whose, name } = narrator(names, view.viewer);
  if (!prompt) {
    // A trial's count, turns and verdict are all on the table already.
    if (view.trial && (view.outcome || !cue || ["formation-scored", "turn-started"].includes(cue.event.type)))
      return "";
    const happening =
      cue && cue.event.type !== "formation-scored" && describeEvent(cue.event, names, view.viewer);
    if (view.trial) return happening || "";
    return happening || (view.outcome ? "The game is over." : `${whose(view.active)} turn.`);
  }
  if (prompt.kind === "order" && view.used)
    return `${ABILITY_NAMES[view.used.id]}: press a card to put it on top, or drag it into place.`;
  if (prompt.kind === "rewind") return `${prompt.text} Picked: ${sumBy(draft.cards, cardValue)}.`;
  if (draft.plane && isTrial(view)) return turningNote(view, draft.cards, draft.plane);
  const note =
    forecast &&
    (isTrial(view) ? targetNote(view, forecast) : view.lastRound && lastTurnNote(view, near, forecast));
  const race = note ? `${note} ` : "";
  if (!draft.ability) return race && draft.cards.length > 0 ? race.trim() : race + prompt.text;

  const { id, target } = draft.ability;
  const ability = describeAbility(id, view.abilities);
  const due = costDue(view, draft);
  const canAim = target !== null && targetsOf(view, near, id).length > 1;
  const aim = canAim ? ` Aimed at ${name(target)}: press another opponent to change.` : "";
  if (due > 0) return `Pick ${counted(due, "card")} to pay for ${ability.name}.${aim}`;
  if (ability.cost > 0 && takesFormation(draft) && draft.cards.length === 0)
    return `${ability.name} is paid for. ${prompt.text}`;
  if (race && !forecast?.refusal) return `${race}${ability.name}.${aim}`;
  return aim ? `${ability.name}.${aim}` : `${ability.name}: ${ability.text}`;
}

/** Where the race stands, or once something is picked, where that would leave it with every passive counted. */
function lastTurnNote(view: ResonanceView, seat: Seat, { changes, total }: ResonancePreview): string {
  const lead = leadOf(view, seat, changes);
  const place = lead === 0 ? "level" : `${Math.abs(lead)} ${lead > 0 ? "ahead" : "behind"}`;
  return `Last turn: ${total === 0 ? "you are" : "this leaves you"} ${place}.`;
}

/** Said when the picks would pass the trial, and all through its last turn. */
function targetNote({ seats, options, turn, trial }: TrialView, { total }: ResonancePreview): string | null {
  const short = options.target - at(seats, 0).score - total;
  if (short <= 0) return "This reaches the target.";
  if (turn < trial.limits.turns) return null;
  return total === 0
    ? `Last turn: you need ${figure(short)}.`
    : `Last turn: this falls ${figure(short)} short, and ends the run.`;
}

function turningNote(view: TrialView, cards: readonly CardId[], plane: Plane): string {
  const landing = landingIn(view, cards, plane);
  const most = view.trial.limits.rotationCards;
  if (!landing)
    return `Pick ${most > 1 ? "up to " : ""}${counted(most, "card")} to turn. A tag shows the most that turning it adds now.`;
  const { best } = landing;
  return `Once turned, ${cardLabels(best.cards)} scores ${figure(best.total)}.`;
}

/** What the confirm button will do. */
export function confirmLabel({ view, prompt, cue, draft, forecast, skipToResult }: TableModel): string {
  switch (prompt?.kind) {
    case "order":
      return "Put back";
    case "lock":
      return "Lock it";
    case "discard":
      return "Discard";
    case "rewind":
      return draft.cards.length > 0 ? "Take back" : "Take none";
    default:
      if (skipToResult) return "Skip to the result";
      if (!prompt) return cue ? "Skip ahead" : view.outcome ? "Game over" : "Waiting";
      if (draft.plane && isTrial(view)) {
        const landed = landingIn(view, draft.cards, draft.plane)?.landed;
        return landed && landed.length <= 2 ? `Turn to ${cardLabels(landed)}` : "Turn";
      }
      if (draft.ability && !takesFormation(draft)) return `Use ${ABILITY_NAMES[draft.ability.id]}`;
      return forecast && draft.cards.length > 0 ? `Play for ${figure(forecast.total)}` : "Play";
  }
}
