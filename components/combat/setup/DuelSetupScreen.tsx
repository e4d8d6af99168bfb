"use client";

import { ChevronLeft, GraduationCap, SlidersHorizontal, Swords } from "lucide-react";
import { useState, type ReactElement } from "react";
import { chosenDeck, useDeckChoices } from "@/components/decks/deck-choices";
import { DeckPicker } from "@/components/decks/DeckPicker";
import { StartBar } from "@/components/game/rivals/StartBar";
import { useStartQuery } from "@/components/game/use-local-games";
import { PageShell } from "@/components/shell/PageShell";
import { Button, LinkButton } from "@/components/ui/Button";
import { Choice } from "@/components/ui/Choice";
import { percent } from "@/lib/engine/combat/glossary";
import { SKILLS, type Skill } from "@/lib/engine/core/record";
import { capitalised } from "@/lib/engine/core/words";
import { winPay } from "@/lib/progression/rewards";
import { duellistFor, DUELLISTS, type Duellist } from "@/lib/rivals/combat/duellists";
import { lastSetup, NPC_RANKS, type DuelSetup } from "@/lib/stores/combat/setup";
import { RankBadge } from "../hud/RankBadge";
import { DuellistGallery } from "./DuellistGallery";
import { ShipCard } from "./ShipCard";

const SKILL_OPTIONS = SKILLS.map((skill) => ({ value: skill, label: capitalised(skill) }));

const SKILL_BLURBS: Record<Skill, string> = {
  easy: "Plays on impulse, unless it sees a kill.",
  normal: "Weighs every play it has this turn.",
  hard: "Guesses at your cards and plans ahead.",
};

interface DuelSetupScreenProps {
  onStart: (setup: DuelSetup) => void;
  /** Given while an unfinished duel is waiting, which a new one would replace. */
  onResume?: () => void;
}

function facing({ deck, skill }: Duellist): Pick<DuelSetup, "foeDeck" | "skill"> {
  return { foeDeck: deck, skill };
}

/** The gallery of rivals or, one step further in, any deck at any skill. */
export function DuelSetupScreen({ onStart, onResume }: DuelSetupScreenProps): ReactElement {
  const { custom, setCustom, ...query } = useStartQuery();
  const [deck] = useState(query.deck);
  const [choices, setSetup] = useState(() => {
    const linked = DUELLISTS.find(({ id }) => id === query.rival);
    return { ...lastSetup(), ...(deck && { deck }), ...(linked && facing(linked)) };
  });
  const myChoices = useDeckChoices("combat");
  const foeChoices = useDeckChoices("combat", { prebuiltOnly: true });
  const rival = duellistFor(chosenDeck(foeChoices, choices.foeDeck).deck.ship, choices.skill);
  // In the gallery, a rival flies their own deck.
  const setup = custom ? choices : { ...choices, ...facing(rival) };
  const mine = chosenDeck(myChoices, setup.deck);
  const foe = chosenDeck(foeChoices, setup.foeDeck);
  const { skill } = setup;
  const change = (choice: Partial<DuelSetup>): void => setSetup({ ...setup, ...choice });
  const { xp, credits, dropChance } = winPay(skill);

  const myDeck = (
    <>
      <DeckPicker
        label="Your deck"
        choices={myChoices}
        value={mine.id}
        onChange={({ id }) => change({ deck: id })}
      />
      {deck === setup.deck && mine.id !== deck && (
        <p role="status" className="text-sm text-warn">
          The deck in your link is missing or cannot be played here, so another has been chosen.
        </p>
      )}
    </>
  );

  return (
    <PageShell
      title="Card Combat"
      lead={custom ? "A custom duel: any deck, at any skill." : "Break their hull before they break yours."}
      actions={
        <>
          <Button
            size="sm"
            icon={custom ? ChevronLeft : SlidersHorizontal}
            onClick={() => setCustom(!custom)}
          >
            {custom ? (
              "Rivals"
            ) : (
              <span>
                Custom<span className="max-sm:sr-only"> duel</span>
              </span>
            )}
          </Button>
          <LinkButton size="sm" href="/tutorial/combat" icon={GraduationCap}>
            <span>
              Learn<span className="max-sm:sr-only"> to play</span>
            </span>
          </LinkButton>
        </>
      }
    >
      {!custom ? (
        <DuellistGallery
          chosen={rival}
          deckName={foe.deck.name}
          onChoose={(picked) => change(facing(picked))}
        >
          {myDeck}
        </DuellistGallery>
      ) : (
        <div className="grid gap-4 md:grid-cols-2">
          <ShipCard side="near" ship={mine.deck.ship} name="You">
            {myDeck}
          </ShipCard>
          <ShipCard
            side="far"
            ship={foe.deck.ship}
            name={rival.name}
            badge={<RankBadge rank={NPC_RANKS[skill]} />}
          >
            <DeckPicker
              label="Opponent's deck"
              choices={foeChoices}
              value={foe.id}
              onChange={({ id }) => change({ foeDeck: id })}
            />
            <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
              <Choice
                hideLabel
                label="Opponent's skill"
                value={skill}
                options={SKILL_OPTIONS}
                onChange={(value) => change({ skill: value })}
              />
              <p className="flex-1 basis-40 text-sm text-muted">{SKILL_BLURBS[skill]}</p>
            </div>
          </ShipCard>
        </div>
      )}
      <StartBar
        kind="duel"
        icon={Swords}
        note={
          mine.borrowed
            ? "Practice: this deck is borrowed, so a win pays nothing."
            : `A win pays ${xp} XP and ${credits} credits, with a ${percent(dropChance)} chance of a card. A loss costs nothing.`
        }
        onStart={() => onStart(setup)}
        onResume={onResume}
      />
    </PageShell>
  );
}
