import type { ReactElement } from "react";
import { CardComponent } from "@/components/combat/CardComponent";
import { shipPicture } from "@/components/space/pictures";
import { cardOf, CARDS, CATEGORIES, RARITIES, type CardId, type Category } from "@/lib/engine/combat/cards";
import { DECK_SIZE, maxCopies } from "@/lib/engine/combat/deck";
import { describeKeyword, KEYWORD_IDS } from "@/lib/engine/combat/glossary";
import { SHIPS } from "@/lib/engine/combat/ships";
import { extraShieldAgainst, TUNING } from "@/lib/engine/combat/tuning";
import { capitalised, counted, listed } from "@/lib/engine/core/words";
import { Callout, Definitions, Figures, Steps, TextLink, type Entry, type Rulebook } from "../parts";
import { damageOf, EXAMPLE_SHIP, EXCHANGES } from "./examples";

const CATEGORY_GUIDE: Record<Category, { card: CardId; role: string }> = {
  attack: { card: "guided-missile", role: "Deals damage." },
  defense: { card: "shield-plating", role: "Blocks and repairs." },
  tactical: { card: "engine-boost", role: "Helps your ship or hinders theirs." },
  deployment: { card: "deploy-fighter-drone", role: "Stays out and acts each turn." },
  alien: {
    card: "void-cannon",
    role: "Strong, but may backfire.",
  },
};
const LASTING_GUIDE: { card: CardId; kind: string; role: string }[] = [
  {
    card: "arc-coil",
    kind: "A system",
    role: `Stays for the whole duel. A ship has room for ${TUNING.maxSystems}.`,
  },
  { card: "logic-bomb", kind: "Sabotage", role: "The answer to a system." },
  { card: "proximity-mine", kind: "A mine", role: "Wait it out, or raise a Barrier before you attack." },
  { card: "siege-mortar", kind: "A charged shot", role: "You have one turn to shoot it down or brace." },
];
const LAYERS = ["armour", "barrier", "shield", "hull"] as const;

function ATurn(): ReactElement {
  return (
    <>
      <p>
        A coin picks the first player, and the second gets extra shield to make up for it:{" "}
        {listed(SHIPS.map(({ id, name }) => `${extraShieldAgainst(id, TUNING)} against a ${name}`))}. Each
        side opens one card short of a full hand.
      </p>
      <Steps
        steps={[
          [
            "Draw",
            "Draw a card, unless your hand is full. An empty deck is made anew from its shuffled discards.",
          ],
          ["Energy", "Gain your ship's energy, plus or minus any effects."],
          ["Play", "Queue any cards you can pay for, in any order. Jettison others for free."],
          ["Resolve", "The queue resolves in order. Then your systems and deployments act."],
          ["End", "Unused energy is lost."],
        ]}
      />
      <Callout>
        Until you end the turn you can reorder the queue or take cards back, and the screen shows what it will
        do. Cards and energy gained while it resolves are for your next turn.
      </Callout>
      <p>Everything is public but hands, deck lists, deck order and a queue that is still being planned.</p>
    </>
  );
}

function TheCards(): ReactElement {
  return (
    <>
      <ul className="grid grid-cols-2 gap-3 text-sm leading-snug sm:grid-cols-5">
        {CATEGORIES.map((category) => (
          <li key={category}>
            <CardComponent card={CATEGORY_GUIDE[category].card} className="mb-2" />
            <strong>{capitalised(category)}.</strong> {CATEGORY_GUIDE[category].role}
          </li>
        ))}
      </ul>
      <p>
        A deck is exactly {DECK_SIZE} of the {CARDS.length} cards. Winning against the computer earns more for{" "}
        <TextLink href="/cards/combat">your collection</TextLink>, and any prebuilt deck can be borrowed for
        practice, which pays nothing.
      </p>
      <Figures
        label="Rarities"
        columns={["Rarity", "Cards", "Energy cost", "Copies in a deck"]}
        rows={RARITIES.map((rarity) => {
          const cards = CARDS.filter((card) => card.rarity === rarity);
          const costs = cards.map((card) => card.cost);
          const ends = new Set([Math.min(...costs), Math.max(...costs)]);
          return [
            capitalised(rarity),
            cards.length,
            [...ends].join("–"),
            Math.max(...cards.map(({ id }) => maxCopies(id))),
          ];
        })}
      />
    </>
  );
}

function DamageRules(): ReactElement {
  const names = (cards: CardId[], joiner: string): string => cards.map((id) => cardOf(id).name).join(joiner);
  return (
    <>
      <p>
        Each hit meets <strong>armour</strong>, which cuts it by a flat amount, then <strong>barrier</strong>,
        then <strong>shield</strong>, and what is left comes off the <strong>hull</strong>. Shield does not
        come back by itself, and repairs stop at the ship&apos;s maximum. Here is what each layer takes when
        one fresh {EXAMPLE_SHIP.name} attacks another.
      </p>
      <Figures
        label="Where damage goes"
        columns={["You play", ...LAYERS.map(capitalised)]}
        rows={EXCHANGES.map((exchange) => {
          const damage = damageOf(exchange);
          return [
            <>
              {names(exchange.attack, ", then ")}
              <span className="block text-muted">
                against {names(exchange.defence, " and ") || "no defence"}
              </span>
            </>,
            ...LAYERS.map((layer) => damage[layer]),
          ];
        })}
      />
    </>
  );
}

function Triggers(): ReactElement {
  return (
    <>
      <ul className="grid grid-cols-2 gap-3 text-sm leading-snug sm:grid-cols-4">
        {LASTING_GUIDE.map(({ card, kind, role }) => (
          <li key={card}>
            <CardComponent card={card} className="mb-2" />
            <strong>{kind}.</strong> {role}
          </li>
        ))}
      </ul>
      <p>
        A sentence that starts with &ldquo;when&rdquo; is a trigger. It fires at once, and one that waits for
        a card fires before that card does anything. One trigger can set off another, but never itself. Its
        shots pass Evasion and draw no Reflect, like a deployment&apos;s.
      </p>
      <Callout>
        The forecast includes every trigger, theirs too. A number on a system or deployment says how often
        your turn would set it off.
      </Callout>
    </>
  );
}

function Ships(): ReactElement {
  return (
    <Figures
      label="Ships"
      columns={["Ship", "Hull", "Shield", "Energy", "Hand"]}
      rows={SHIPS.map(({ id, name, style, hull, shield, energyPerTurn, handSize }) => [
        <span key={id} className="flex items-center gap-3">
          <img
            src={shipPicture(id)}
            alt=""
            loading="lazy"
            className="h-16 w-24 object-contain max-sm:hidden"
          />
          <span className="text-muted">
            <strong className="block">{name}</strong> {style}
          </span>
        </span>,
        hull,
        shield,
        energyPerTurn,
        handSize,
      ])}
    />
  );
}

function Keywords(): ReactElement {
  return (
    <Definitions
      entries={KEYWORD_IDS.map((id) => describeKeyword(id)).map(({ name, text }): Entry => [name, text])}
    />
  );
}

function Winning(): ReactElement {
  return (
    <Definitions
      entries={[
        [
          "Win",
          "The duel ends the moment a hull reaches 0. Nothing more resolves, so two ships never go down together.",
        ],
        [
          "Draw",
          `If both ships still fly after ${counted(TUNING.turnLimit, "turn")}, counting both sides', it is a draw and nobody is paid.`,
        ],
        ["Surrender", "Allowed at any time, and counts as a loss. A loss costs you nothing."],
      ]}
    />
  );
}

export const COMBAT_RULEBOOK: Rulebook = {
  id: "card-combat",
  title: "Card Combat",
  pitch: "Two ships trade turns, spending energy on cards until one hull gives out.",
  playHref: "/combat?setup",
  tutorialHref: "/tutorial/combat",
  topics: [
    { id: "combat-turn", title: "A turn", Body: ATurn },
    { id: "combat-cards", title: "Cards and decks", Body: TheCards },
    { id: "damage", title: "Damage", Body: DamageRules },
    { id: "triggers", title: "Systems and triggers", Body: Triggers },
    { id: "ships", title: "Ships", Body: Ships },
    { id: "keywords", title: "Keywords", Body: Keywords },
    { id: "combat-winning", title: "Winning", Body: Winning },
  ],
};
