import { at, sumBy } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import { describeAbility } from "@/lib/engine/resonance/abilities";
import { targetsOf } from "@/lib/engine/resonance/ability-options";
import { cardValue } from "@/lib/engine/resonance/cards";
import { describeEvent, narrator } from "@/lib/engine/resonance/log";
import { costDue, takesFormation } from "@/lib/stores/resonance/draft";
import type { TableModel } from "./table-model";

/** What to do now, or else what is going on. */
export function instructionOf({ view, prompt, cue, draft, players, near }: TableModel): string {
  const names = players.map(({ name }) => name);
  const { whose, name } = narrator(names, view.viewer);
  if (!prompt) {
    const happening =
      cue && cue.event.type !== "formation-scored" && describeEvent(cue.event, names, view.viewer);
    return happening || (view.outcome ? "The game is over." : `${whose(view.active)} turn.`);
  }
  if (prompt.kind === "order") return "Foresight: press a card to put it on top, or drag it into place.";
  if (prompt.kind === "rewind") return `${prompt.text} Picked: ${sumBy(draft.cards, cardValue)}.`;
  if (!draft.ability) {
    if (prompt.kind !== "main" || !view.lastRound) return prompt.text;
    const best = Math.max(
      ...view.seats.map((seat, index) => (index === near || seat.conceded ? 0 : seat.score)),
    );
    const gap = best - at(view.seats, near).score;
    return `Last turn: ${gap < 0 ? `you lead by ${-gap}` : `you need ${gap + 1} to lead`}. ${prompt.text}`;
  }

  const { id, target } = draft.ability;
  const ability = describeAbility(id, view.abilities);
  const due = costDue(view, draft);
  const canAim = target !== null && targetsOf(view, near, id).length > 1;
  const aim = canAim ? ` Aimed at ${name(target)}: press another opponent to change.` : "";
  if (due > 0) return `Pick ${counted(due, "card")} to pay for ${ability.name}.${aim}`;
  if (ability.cost > 0 && takesFormation(draft) && draft.cards.length === 0)
    return `${ability.name} is paid for. ${prompt.text}`;
  return aim ? `${ability.name}.${aim}` : `${ability.name}: ${ability.text}`;
}

/** What the confirm button will do. */
export function confirmLabel({ view, prompt, cue, draft, forecast }: TableModel): string {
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
      if (!prompt) return cue ? "Skip ahead" : view.outcome ? "Game over" : "Waiting";
      if (draft.ability && !takesFormation(draft))
        return `Use ${describeAbility(draft.ability.id, view.abilities).name}`;
      return forecast && draft.cards.length > 0 ? `Play for ${forecast.total}` : "Play";
  }
}
