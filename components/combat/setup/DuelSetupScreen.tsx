"use client";

import { GraduationCap, Play, Route, Swords } from "lucide-react";
import { useState, type ReactElement } from "react";
import { chosenDeck, useDeckChoices } from "@/components/decks/deck-choices";
import { DeckPicker } from "@/components/decks/DeckPicker";
import { expeditionAddress } from "@/components/game/links";
import { PageShell } from "@/components/shell/PageShell";
import { Button, LinkButton } from "@/components/ui/Button";
import { Choice } from "@/components/ui/Choice";
import { ConfirmDialog } from "@/components/ui/Dialog";
import { percent } from "@/lib/engine/combat/glossary";
import { SKILLS, type Skill } from "@/lib/engine/core/record";
import { capitalised } from "@/lib/engine/core/words";
import { winPay } from "@/lib/progression/rewards";
import { callSign, lastSetup, NPC_RANKS, type DuelSetup } from "@/lib/stores/combat/setup";
import { RankBadge } from "../hud/RankBadge";
import { ShipCard } from "./ShipCard";

const SKILL_OPTIONS = SKILLS.map((skill) => ({ value: skill, label: capitalised(skill) }));

const SKILL_BLURBS: Record<Skill, string> = {
  easy: "Plays on impulse, unless it sees a kill.",
  normal: "Weighs every play it has this turn.",
  hard: "Guesses at your cards and plans ahead.",
};

interface DuelSetupScreenProps {
  /** A deck to start with, in place of the last one played. */
  deck: string | null;
  onStart: (setup: DuelSetup) => void;
  /** Given while an unfinished duel is waiting, which a new one would replace. */
  onResume?: () => void;
}

export function DuelSetupScreen({ deck, onStart, onResume }: DuelSetupScreenProps): ReactElement {
  const [setup, setSetup] = useState(() => ({ ...lastSetup(), ...(deck && { deck }) }));
  const [confirming, setConfirming] = useState(false);
  const myChoices = useDeckChoices("combat");
  const foeChoices = useDeckChoices("combat", { prebuiltOnly: true });
  const mine = chosenDeck(myChoices, setup.deck);
  const foe = chosenDeck(foeChoices, setup.foeDeck);
  const { skill } = setup;
  const change = (choice: Partial<DuelSetup>): void => setSetup({ ...setup, ...choice });
  const { xp, credits, dropChance } = winPay(skill);

  return (
    <PageShell
      title="Card Combat"
      lead="Two ships, twenty cards each. Break their hull before they break yours."
      actions={
        <>
          <LinkButton href={expeditionAddress()} icon={Route}>
            Expedition
          </LinkButton>
          <LinkButton href="/tutorial/combat" icon={GraduationCap}>
            Learn to play
          </LinkButton>
        </>
      }
    >
      <div className="grid gap-4 md:grid-cols-2">
        <ShipCard side="near" ship={mine.deck.ship} name="You">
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
        </ShipCard>
        <ShipCard
          side="far"
          ship={foe.deck.ship}
          name={callSign(foe.deck.ship, skill)}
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
      <div className="sticky bottom-0 -mx-4 mt-2 flex flex-wrap items-center justify-end gap-x-4 gap-y-2 px-4 py-3 max-lg:bg-void/95 short:py-1.5">
        <p className="flex-1 basis-64 text-sm text-muted">
          {mine.borrowed
            ? "Practice: this deck is borrowed, so a win pays nothing."
            : `A win pays ${xp} XP and ${credits} credits, with a ${percent(dropChance)} chance of a card. A loss costs nothing.`}
        </p>
        {onResume && (
          <Button size="lg" icon={Play} className="max-sm:flex-1" onClick={onResume}>
            Resume
          </Button>
        )}
        <Button
          tone="primary"
          size="lg"
          icon={Swords}
          className="max-sm:flex-1 sm:min-w-56"
          onClick={() => (onResume ? setConfirming(true) : onStart(setup))}
        >
          Start duel
        </Button>
      </div>
      {confirming && (
        <ConfirmDialog
          title="Abandon your unfinished duel?"
          confirmLabel="Abandon and start"
          onConfirm={() => onStart(setup)}
          onClose={() => setConfirming(false)}
        >
          <p>Only one duel is kept at a time.</p>
        </ConfirmDialog>
      )}
    </PageShell>
  );
}
