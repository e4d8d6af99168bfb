import type { ReactElement } from "react";
import { sumBy } from "@/lib/engine/core/list";
import { counted, listed } from "@/lib/engine/core/words";
import { cardLabels, CARDS, type CardId } from "@/lib/engine/resonance/cards";
import { DEFAULT_OPTIONS, SEAT_LIMITS, TARGETS } from "@/lib/engine/resonance/config";
import { DECK_LIMITS } from "@/lib/engine/resonance/deck";
import { MATCH_RULES } from "@/lib/engine/resonance/dual/config";
import { MAX_FORMATION, scoreFormation } from "@/lib/engine/resonance/scoring";
import { TURN_RULES } from "@/lib/engine/resonance/table";
import { Callout, Definitions, Steps, TextLink, type Rulebook } from "../parts";
import { Coupling, Scoring, TheCards, WorkedExamples } from "./scoring-topics";

const PLAYERS = `${SEAT_LIMITS.min}–${SEAT_LIMITS.max} players`;
const RUN: CardId[] = ["9C", "10C", "JC"];
const runScore = (cards: CardId[]): number => scoreFormation(cards, "clubs").total;

function ATurn(): ReactElement {
  return (
    <>
      <p>
        Each player declares a faction and starts with {counted(TURN_RULES.startingHand, "card")}. The first
        player is drawn by lot.
      </p>
      <Steps
        steps={[
          ["Draw", `Draw ${TURN_RULES.draw}. An empty deck is made anew from its shuffled discards.`],
          [
            "Main",
            `Use one ability if you like, then play 1–${MAX_FORMATION} cards: your formation. You cannot pass.`,
          ],
          ["Resonance", "The formation is scored."],
          ["Discard", `If you hold more than ${TURN_RULES.handLimit} cards, choose which to let go.`],
          ["End", "The formation goes to the discard pile."],
        ]}
      />
      <Callout>
        Only {TURN_RULES.draw} cards arrive each turn, so it pays to hold some back. For the Clubs faction,{" "}
        {cardLabels(RUN)} score {sumBy(RUN, (card) => runScore([card]))} played one at a time, and{" "}
        {runScore(RUN)} together.
      </Callout>
      <p>
        Scores, formations, discard piles, cooldowns and the sizes of hands and decks are public. Hands, deck
        lists, deck order and sideboards are secret.
      </p>
    </>
  );
}

function Abilities(): ReactElement {
  return (
    <>
      <p>
        Each of the <TextLink href="/factions">four factions</TextLink> has a scoring bonus, a passive and
        three active abilities. Players may share a faction.
      </p>
      <Definitions
        entries={[
          [
            "Using one",
            "At most one a turn, in the main phase. If it needs a target, you pick the opponent. Its points are a line of their own in the score.",
          ],
          [
            "Cost",
            "Cards of your choice, discarded from your hand. You must keep a card to play, unless the ability replaces your formation.",
          ],
          ["Rest", "After use, an ability sits out the stated number of your own turns."],
        ]}
      />
    </>
  );
}

function Winning(): ReactElement {
  const shorter = TARGETS.filter((target) => target !== DEFAULT_OPTIONS.target).map(String);
  return (
    <Definitions
      entries={[
        [
          "Target",
          `${counted(DEFAULT_OPTIONS.target, "point")}, or ${listed(shorter, "or")} for a short game. A score never falls below 0.`,
        ],
        [
          "Equal turns",
          "Once someone ends a turn at the target, the round is played out, so that going first is no head start. The highest score then wins, even one pulled back under the target, and a tie plays another round. With this option off, the game ends on the spot.",
        ],
        ["Conceding", "Allowed at any time. If two or more players remain, they play on."],
      ]}
    />
  );
}

function Formats(): ReactElement {
  const { minCards, maxCards, minFactionCards, maxFactionCards, maxCopies } = DECK_LIMITS;
  const { winsNeeded, maxSwaps, sideboardSeconds } = MATCH_RULES;
  return (
    <Definitions
      entries={[
        [
          "Constructed",
          `${PLAYERS}, each with a deck of ${minCards}–${maxCards} cards: ${minFactionCards}–${maxFactionCards} of the faction's suit, and at most ${maxCopies.constructed} copies of a card.`,
        ],
        [
          "Shared Deck",
          `${PLAYERS} draw from one deck of all ${CARDS.length} cards, and share one discard pile.`,
        ],
        [
          "Dual Tesseract",
          `Two players, first to win ${winsNeeded} games. Both declare a faction at once, then build in secret to the Constructed limits from their own ${CARDS.length}, so with ${counted(maxCopies.dual, "copy", "copies")} of each card. Only the decks' sizes are shown, and the cards left over are the sideboard.`,
        ],
        [
          "Sideboarding",
          `Between the games of Dual Tesseract you have ${counted(sideboardSeconds / 60, "minute")} to swap up to ${maxSwaps} cards, one for one. The deck must stay legal; when time runs out, your last legal deck stands. The loser starts the next game.`,
        ],
      ]}
    />
  );
}

export const RESONANCE_RULEBOOK: Rulebook = {
  id: "quantum-resonance",
  title: "Quantum Resonance",
  pitch: `${PLAYERS} race to ${counted(DEFAULT_OPTIONS.target, "point")} by playing formations of cards that link up and fall into phase.`,
  playHref: "/play?setup",
  tutorialHref: "/tutorial",
  topics: [
    { id: "resonance-turn", title: "A turn", Body: ATurn },
    { id: "cards", title: "The cards", Body: TheCards },
    { id: "scoring", title: "Scoring", Body: Scoring },
    { id: "examples", title: "Worked examples", Body: WorkedExamples },
    { id: "coupling", title: "Coupling", Body: Coupling },
    { id: "abilities", title: "Abilities", Body: Abilities },
    { id: "winning", title: "Winning", Body: Winning },
    { id: "formats", title: "Formats", Body: Formats },
  ],
};
