import { GraduationCap, Play, SlidersHorizontal } from "lucide-react";
import { useState, type ReactElement } from "react";
import { chosenDeck, useDeckChoices } from "@/components/decks/deck-choices";
import { DeckPicker } from "@/components/decks/DeckPicker";
import { RivalGallery, type GalleryEntry } from "@/components/game/rivals/RivalGallery";
import { StartBar } from "@/components/game/rivals/StartBar";
import { PageShell } from "@/components/shell/PageShell";
import { Button, LinkButton } from "@/components/ui/Button";
import { at } from "@/lib/engine/core/list";
import { figure } from "@/lib/engine/core/words";
import { FACTIONS } from "@/lib/engine/resonance/factions";
import {
  isOpen,
  LADDER,
  ladderProgress,
  ladderRival,
  ladderXp,
  rivalToFace,
  type LadderRival,
} from "@/lib/rivals/resonance/ladder";
import { startLadderGame } from "@/lib/stores/resonance/games";
import { readSetup, withDeck, writeSetup } from "@/lib/stores/resonance/setup";
import { Emblem } from "../Emblem";
import { withTunedDecks } from "./deck-choices";

const TIERS = ["Novices", "Adepts", "Masters"];
const TIER_SIZE = Math.ceil(LADDER.length / TIERS.length);

interface LadderScreenProps {
  beaten: readonly string[];
  /** The rival and the deck to open with. */
  rival: string | null;
  deck: string | null;
  /** A game is in progress, which starting would replace. */
  unfinished: boolean;
  /** Called on starting, and on going back to the game in progress. */
  onDone: () => void;
  onCustom: () => void;
}

function stakesOf(rival: LadderRival, beaten: readonly string[]): string {
  if (!isOpen(rival, beaten)) return `Locked. Your next rival is ${rivalToFace(beaten).name}.`;
  const xp = ladderXp(rival, beaten);
  if (beaten.includes(rival.id)) return `Another win pays ${xp} XP. A loss costs nothing.`;
  const prize = rival.rung < LADDER.length ? "opens the next rung" : "completes the ladder";
  return `A win pays ${xp} XP and ${prize}. A loss costs nothing.`;
}

/** The twelve rivals, each opened by beating the one before. */
export function LadderScreen({
  beaten,
  rival: linked,
  deck,
  unfinished,
  onDone,
  onCustom,
}: LadderScreenProps): ReactElement {
  const [setup, setSetup] = useState(() => withDeck(readSetup(), deck));
  const [picked, pick] = useState(linked);
  const rival = ladderRival(picked) ?? rivalToFace(beaten);
  const seat = at(setup.seats, 0);
  const choices = withTunedDecks(useDeckChoices("resonance"), seat);
  const mine = chosenDeck(choices, seat.deck);
  const { faction, name: deckName } = rival.list;
  const progress = ladderProgress(beaten);

  const entries = LADDER.map((one): GalleryEntry<LadderRival> => ({
    rival: one,
    rung: one.rung,
    standing: beaten.includes(one.id) ? "beaten" : isOpen(one, beaten) ? "open" : "locked",
  }));
  const start = (): void => {
    writeSetup(setup);
    startLadderGame(rival, mine.deck);
    onDone();
  };
  const customise = (): void => {
    writeSetup(setup);
    onCustom();
  };

  return (
    <PageShell
      title="Quantum Resonance"
      lead={
        progress.next
          ? `Climb the ladder: ${progress.beaten} of ${LADDER.length} rivals beaten.`
          : "The ladder is yours. Any of them will take a rematch."
      }
      actions={
        <>
          <Button size="sm" icon={SlidersHorizontal} onClick={customise}>
            <span>
              Custom<span className="max-sm:sr-only"> game</span>
            </span>
          </Button>
          <LinkButton size="sm" href="/tutorial" icon={GraduationCap}>
            <span>
              Learn<span className="max-sm:sr-only"> to play</span>
            </span>
          </LinkButton>
        </>
      }
    >
      <RivalGallery
        rows={TIERS.map((label, tier) => ({
          label,
          entries: entries.slice(tier * TIER_SIZE, (tier + 1) * TIER_SIZE),
        }))}
        chosen={rival}
        onChoose={({ id }) => pick(id)}
        colour={`var(--color-${faction})`}
        eyebrow={`Rung ${rival.rung} · Race to ${figure(rival.target)}`}
        brings={
          <>
            <Emblem faction={faction} className="w-10" />
            <p>
              <b className="block font-display font-semibold">{deckName}</b>
              <span className="text-muted">
                {FACTIONS[faction].name}
                {rival.slack > 0 && " · Eases off when ahead"}
              </span>
            </p>
          </>
        }
      >
        <DeckPicker
          label="Your deck"
          choices={choices}
          value={mine.id}
          onChange={({ id }) => setSetup(withDeck(setup, id))}
        />
      </RivalGallery>
      <StartBar
        kind="game"
        icon={Play}
        note={stakesOf(rival, beaten)}
        onStart={isOpen(rival, beaten) ? start : null}
        onResume={unfinished ? onDone : undefined}
      />
    </PageShell>
  );
}
