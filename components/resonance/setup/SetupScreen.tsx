import { ChevronLeft, Play, UserPlus } from "lucide-react";
import { useState, type ReactElement } from "react";
import { chosenDeck, useDeckChoices, type DeckChoice } from "@/components/decks/deck-choices";
import { PageShell } from "@/components/shell/PageShell";
import { Button } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/Dialog";
import { at } from "@/lib/engine/core/list";
import { SEAT_LIMITS } from "@/lib/engine/resonance/config";
import {
  defaultSeat,
  playersOf,
  readSetup,
  seatsOf,
  startTable,
  withDeck,
  writeSetup,
  type SeatSetup,
  type Setup,
} from "@/lib/stores/resonance/setup";
import { withTunedDecks } from "./deck-choices";
import { FormatPicker } from "./FormatPicker";
import { OptionsPanel } from "./OptionsPanel";
import { SeatCard } from "./SeatCard";

interface SetupScreenProps {
  /** A deck to open with, from the Deck Builder. */
  deck: string | null;
  /** A game is in progress, which starting would replace. */
  unfinished: boolean;
  /** Called on starting, and on going back to the game in progress. */
  onDone: () => void;
  onLadder: () => void;
}

/** Any format, any decks, and any mix of people and NPCs. */
export function SetupScreen({ deck, unfinished, onDone, onLadder }: SetupScreenProps): ReactElement {
  const [setup, setSetup] = useState(() => withDeck(readSetup(), deck));
  const [confirming, setConfirming] = useState(false);
  const choices = useDeckChoices("resonance");
  const choicesFor = (seat: SeatSetup): DeckChoice<"resonance">[] => withTunedDecks(choices, seat);
  const seats = seatsOf(setup);
  const players = playersOf(seats);
  const flexible = setup.format !== "dual";

  const change = (changes: Partial<Setup>): void => {
    setSetup({ ...setup, ...changes });
    writeSetup({ ...setup, ...changes });
  };
  const start = (): void => {
    writeSetup(setup);
    startTable(
      setup,
      seats.map((seat) => chosenDeck(choicesFor(seat), seat.deck).deck),
    );
    onDone();
  };

  return (
    <PageShell
      title="Quantum Resonance"
      lead="A custom game: any format, any decks, and up to four people or NPCs."
      actions={
        <>
          <Button icon={ChevronLeft} onClick={onLadder}>
            Rivals
          </Button>
          {unfinished && <Button onClick={onDone}>Back to your game</Button>}
        </>
      }
    >
      <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_19rem]">
        <div className="space-y-4">
          <FormatPicker value={setup.format} onChange={(format) => change({ format })} />
          <div className="grid gap-3 sm:grid-cols-2">
            {seats.map((seat, index) => (
              <SeatCard
                key={index}
                index={index}
                seat={seat}
                name={at(players, index).name}
                format={setup.format}
                choices={choicesFor(seat)}
                named={seat.skill === null && seats.filter(({ skill }) => skill === null).length > 1}
                onChange={(changes) => change({ seats: setup.seats.with(index, { ...seat, ...changes }) })}
                onRemove={
                  index > 0 && seats.length > SEAT_LIMITS.min
                    ? () => change({ seats: seats.toSpliced(index, 1) })
                    : undefined
                }
              />
            ))}
          </div>
          {flexible && seats.length < SEAT_LIMITS.max && (
            <Button
              tone="ghost"
              icon={UserPlus}
              className="w-full border-dashed border-line!"
              onClick={() => change({ seats: [...seats, defaultSeat(seats.length)] })}
            >
              Add a seat
            </Button>
          )}
        </div>
        <div className="contents lg:sticky lg:top-4 lg:block lg:space-y-4">
          <OptionsPanel setup={setup} onChange={change} />
          <Button
            tone="primary"
            size="lg"
            icon={Play}
            className="sticky bottom-3 z-10 w-full"
            onClick={unfinished ? () => setConfirming(true) : start}
          >
            {flexible ? "Start game" : "Start match"}
          </Button>
        </div>
      </div>
      {confirming && (
        <ConfirmDialog
          title="Abandon your game?"
          confirmLabel="Abandon and start"
          onConfirm={start}
          onClose={() => setConfirming(false)}
        >
          <p>You have a game in progress. Starting this one deletes it.</p>
        </ConfirmDialog>
      )}
    </PageShell>
  );
}
