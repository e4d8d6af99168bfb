import type { ReactElement } from "react";
import { CardFace } from "@/components/resonance/CardFace";
import { CardFan } from "@/components/resonance/gallery/CardFan";
import { degrees, signed } from "@/components/resonance/gallery/Coordinates";
import { EXAMPLES, labHref, type Example } from "@/components/resonance/lab/formation";
import { PhaseDial } from "@/components/resonance/PhaseDial";
import { ScoreBreakdown } from "@/components/resonance/ScoreBreakdown";
import { Tesseract } from "@/components/resonance/Tesseract";
import { SuitIcon } from "@/components/ui/SuitIcon";
import { capitalised } from "@/lib/engine/core/words";
import {
  ACE_VALUE,
  cardAt,
  cardLabels,
  cardOf,
  CARDS,
  CENTER_VALUE,
  KING_VALUE,
  RANKS,
  SUIT_INFO,
  SUITS,
  type CardId,
} from "@/lib/engine/resonance/cards";
import {
  coupling,
  couplingBand,
  distance,
  STRONG_COUPLING,
  WEAK_COUPLING,
} from "@/lib/engine/resonance/coupling";
import { scoringRules, twoPlaces } from "@/lib/engine/resonance/explain";
import { GEOMETRIC } from "@/lib/engine/resonance/geometry";
import { RESONANCE_TIERS, SCORE_PARTS, scoreFormation, SCORINGS } from "@/lib/engine/resonance/scoring";
import { ROSETTA } from "@/lib/faces/face";
import { Callout, Definitions, Figures, TextLink, type Entry } from "../parts";

function WorkedExample({ name, lesson, cards, faction }: Example): ReactElement {
  return (
    <figure aria-label={name} className="panel grid items-center gap-x-6 gap-y-2 p-4 md:grid-cols-2">
      <figcaption className="text-sm md:col-span-2">
        <span className="block font-display text-lg font-semibold text-ink">{name}</span>
        {lesson} Played by the {SUIT_INFO[faction].name} faction.{" "}
        <TextLink href={labHref(cards, faction)}>Change it in the lab</TextLink>
      </figcaption>
      <div className="flex items-center justify-around">
        <CardFan cards={cards} className="[--card:3.5rem] sm:[--card:5.25rem]" />
        <PhaseDial cards={cards} className="w-36 shrink-0 sm:w-44" />
      </div>
      <ScoreBreakdown cards={cards} faction={faction} className="leading-snug text-ink" />
    </figure>
  );
}

const SPECIMEN = cardOf("10D");
const COUPLED_PAIRS: [CardId, CardId][] = [
  ["7S", "7H"],
  ["5S", "6S"],
  ["6S", "8H"],
  ["KS", "KH"],
  ["AS", "KS"],
];

export function TheCards(): ReactElement {
  return (
    <>
      <p>
        The {CARDS.length} cards live in a tesseract, a cube with four dimensions. Each suit lies along one
        axis, from the Ace at {signed(cardAt("spades", ACE_VALUE).coordinate)} to the King at{" "}
        {signed(cardAt("spades", KING_VALUE).coordinate)}, and the four {CENTER_VALUE}s meet at the centre.
        Each card also has a <strong>phase</strong>, a direction on a dial: one value up is 1/{RANKS.length}{" "}
        of a turn further.
      </p>
      <div className="grid gap-3 md:grid-cols-2">
        <Tesseract selected={[SPECIMEN.id]} className="panel min-h-104 bg-void bg-none pb-3" />
        <div className="space-y-3">
          <Figures
            label="The suits' axes"
            columns={["Axis", "Ace", "King", "Ace's phase"]}
            rows={SUITS.map((suit) => [
              <>
                <SuitIcon suit={suit} /> {capitalised(SUIT_INFO[suit].axis)}
              </>,
              ...SUIT_INFO[suit].poles,
              degrees(cardAt(suit, ACE_VALUE)),
            ])}
          />
          <div className="panel flex items-center gap-4 p-3 text-sm leading-snug">
            <CardFace card={SPECIMEN.id} className="w-32 shrink-0" />
            <ul className="space-y-2">
              <li>
                <strong>Top right:</strong> its place on its axis, {signed(SPECIMEN.coordinate)}.
              </li>
              <li>
                <strong>The arrow and the ring:</strong> its phase, {degrees(SPECIMEN)} clockwise from the
                top. Cards whose arrows are alike in direction and colour resonate. θ is the same angle in
                radians.
              </li>
              <li>
                <strong>{ROSETTA}</strong> is on every card, and no rule uses it.
              </li>
            </ul>
          </div>
        </div>
      </div>
    </>
  );
}

export function Scoring(): ReactElement {
  const rules = {
    ...scoringRules("spades"),
    faction: (
      <>
        A bonus that depends on <TextLink href="/factions">your faction</TextLink>.
      </>
    ),
  };
  return (
    <>
      <p>
        A formation scores the sum of six parts, in whatever order you picked its cards. A{" "}
        <strong>link</strong> is two neighbouring values of one suit. A second copy of a card makes no second
        link, and King to Ace is none.
      </p>
      <Definitions entries={SCORE_PARTS.map((part): Entry => [capitalised(part), rules[part]])} />
      <p>
        <strong>Coherence</strong> says how well the phases agree. Draw each card as an arrow of length 1 that
        points along its phase, and average the arrows. The result is 1 long if they all agree and 0 if they
        cancel out. Only the highest step reached is paid.
      </p>
      <Figures
        label="Resonance"
        columns={["Step", "Coherence", "Points"]}
        rows={RESONANCE_TIERS.map(({ name, coherence, points }) => [
          name,
          `${coherence} or more`,
          `+${points}`,
        ])}
      />
    </>
  );
}

export function WorkedExamples(): ReactElement {
  return (
    <>
      {EXAMPLES.map((example) => (
        <WorkedExample key={example.name} {...example} />
      ))}
    </>
  );
}

export function Coupling(): ReactElement {
  const geometric = scoringRules("spades", "geometric");
  return (
    <>
      <Callout>
        In a standard game coupling scores nothing. Cluster and chain count links and matching values, however
        near or far the cards lie. Distance and coupling earn points only at a table that turns on geometric
        scoring.
      </Callout>
      <p>
        The <strong>coupling</strong> of two cards is 1 ÷ (1 + their distance in the tesseract). It is strong
        above {STRONG_COUPLING}, weak below {WEAK_COUPLING} and moderate between.
      </p>
      <Figures
        label="Couplings"
        columns={["Cards", "Distance", "Coupling", "Band"]}
        rows={COUPLED_PAIRS.map((pair) => [
          cardLabels(pair),
          distance(...pair).toFixed(2),
          twoPlaces(coupling(...pair)),
          couplingBand(coupling(...pair)),
        ])}
      />
      <p>
        <strong>Geometric scoring</strong> replaces two parts and leaves the other four alone. Both round
        down, and both are 0 for a single card.
      </p>
      <Definitions
        entries={[
          [
            "Cluster",
            `${geometric.cluster} Each card scores ${GEOMETRIC.clusterMultiplier} × (1 − the cards' mean distance from their middle), never less than 0.`,
          ],
          ["Chain", geometric.chain],
        ]}
      />
      <Figures
        label="The examples under both kinds of scoring"
        columns={["Total for", ...SCORINGS.map(capitalised)]}
        rows={EXAMPLES.map(({ name, cards, faction }) => [
          <TextLink key={name} href={labHref(cards, faction, "geometric")}>
            {name}
          </TextLink>,
          ...SCORINGS.map((scoring) => scoreFormation(cards, faction, scoring).total),
        ])}
      />
    </>
  );
}
