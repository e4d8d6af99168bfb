import { Bot, User, X } from "lucide-react";
import type { ReactElement } from "react";
import { chosenDeck, type DeckChoice } from "@/components/decks/deck-choices";
import { DeckPicker } from "@/components/decks/DeckPicker";
import { IconButton } from "@/components/ui/Button";
import { Choice } from "@/components/ui/Choice";
import { SuitIcon } from "@/components/ui/SuitIcon";
import { SKILLS, type Skill } from "@/lib/engine/core/record";
import { capitalised } from "@/lib/engine/core/words";
import { CARD_IDS, cardsOfSuit, sortCards } from "@/lib/engine/resonance/cards";
import { FACTION_IDS, FACTIONS } from "@/lib/engine/resonance/factions";
import { MAX_NAME_LENGTH, type SeatSetup, type Setup } from "@/lib/stores/resonance/setup";
import { factionStyle } from "../Emblem";
import { CardBanner } from "./CardBanner";

const FAN_SIZE = 5;
const PLAYED_BY = [...SKILLS, "person" as const].map((value) => ({ value, label: capitalised(value) }));
const FACTION_OPTIONS = FACTION_IDS.map((value) => ({
  value,
  label: <SuitIcon suit={value} size="1.2em" />,
}));

interface SeatCardProps {
  index: number;
  seat: SeatSetup;
  /** What the table will call this seat. */
  name: string;
  /** People give their names when there are several. */
  named: boolean;
  format: Setup["format"];
  choices: readonly DeckChoice<"resonance">[];
  onChange: (changes: Partial<SeatSetup>) => void;
  onRemove?: () => void;
}

export function SeatCard({
  index,
  seat,
  name,
  named,
  format,
  choices,
  onChange,
  onRemove,
}: SeatCardProps): ReactElement {
  const choice = chosenDeck(choices, seat.deck);
  const { faction, cards } =
    format === "constructed" ? choice.deck : { faction: seat.faction, cards: CARD_IDS };
  const fan = sortCards([...new Set(cardsOfSuit(cards, faction))]).slice(-FAN_SIZE);
  const Icon = seat.skill ? Bot : User;

  return (
    <section
      aria-label={`Seat ${index + 1}`}
      className="panel relative overflow-hidden"
      style={factionStyle(faction)}
    >
      <CardBanner
        cards={format === "dual" ? fan.map(() => "back") : fan}
        className="h-24 border-b border-white/8"
      />
      {onRemove && (
        <IconButton
          icon={X}
          label={`Remove seat ${index + 1}`}
          className="absolute top-1 right-1"
          onClick={onRemove}
        />
      )}
      <div className="space-y-3 p-4 pt-3">
        <div className="flex min-h-10 items-center gap-2.5">
          <Icon aria-hidden className="size-5 shrink-0 text-muted" />
          {named ? (
            <input
              aria-label="Name"
              placeholder={name}
              maxLength={MAX_NAME_LENGTH}
              value={seat.name}
              onChange={(event) => onChange({ name: event.target.value })}
              className="field w-0 flex-1 font-display font-semibold"
            />
          ) : (
            <h2 className="font-display text-lg font-semibold">
              {name} {seat.skill && <span className="eyebrow ml-1">NPC</span>}
            </h2>
          )}
        </div>
        {index > 0 && (
          <Choice<Skill | "person">
            label="Played by"
            hideLabel
            value={seat.skill ?? "person"}
            options={PLAYED_BY}
            onChange={(value) => onChange({ skill: value === "person" ? null : value })}
          />
        )}
        {format === "constructed" && (
          <DeckPicker
            label="Deck"
            hideLabel
            choices={choices}
            value={choice.id}
            onChange={({ id }) => onChange({ deck: id })}
          />
        )}
        {format === "shared" && (
          <Choice
            label="Faction"
            hideLabel
            value={faction}
            options={FACTION_OPTIONS}
            onChange={(next) => onChange({ faction: next })}
          />
        )}
        {format === "dual" ? (
          <p className="text-sm text-muted">
            Factions are declared and decks are built once the match begins.
          </p>
        ) : (
          (format === "shared" || index === 0) && (
            <p className="text-sm text-muted">
              <b className="font-semibold text-(--faction)">{FACTIONS[faction].name}.</b>{" "}
              {format === "shared" ? FACTIONS[faction].playstyle : FACTIONS[faction].passive.text}
            </p>
          )
        )}
      </div>
    </section>
  );
}
