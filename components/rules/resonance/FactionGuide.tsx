import { FlaskConical, Hourglass, Layers, Play } from "lucide-react";
import type { ReactElement } from "react";
import { CardFan } from "@/components/resonance/gallery/CardFan";
import { labHref } from "@/components/resonance/lab/formation";
import { LinkButton } from "@/components/ui/Button";
import { SuitIcon } from "@/components/ui/SuitIcon";
import { counted } from "@/lib/engine/core/words";
import {
  ABILITY_NAMES,
  describeAbility,
  FACTION_ABILITIES,
  SHARED_ABILITY_NUMBERS,
  type AbilityId,
} from "@/lib/engine/resonance/abilities";
import { cardAt, cardLabels, KING_VALUE, SUIT_INFO } from "@/lib/engine/resonance/cards";
import { DUAL_ABILITY_NUMBERS } from "@/lib/engine/resonance/dual/config";
import { FACTIONS } from "@/lib/engine/resonance/factions";
import type { PrebuiltDeck } from "@/lib/engine/resonance/prebuilt";
import { scoreFormation } from "@/lib/engine/resonance/scoring";
import { PALETTES } from "@/lib/faces/suits";
import { showcaseOf } from "./showcase";

const COURT_VALUES = [KING_VALUE - 2, KING_VALUE - 1, KING_VALUE];

/** One faction: its court, its powers, a formation that shows them, and its prebuilt deck. */
export function FactionGuide({ deck }: { deck: PrebuiltDeck }): ReactElement {
  const { faction } = deck;
  const { name, playstyle, bonus, passive } = FACTIONS[faction];
  const { main, deep } = PALETTES[faction];
  const suit = SUIT_INFO[faction];
  return (
    <article
      id={faction}
      aria-label={name}
      className="panel grid scroll-mt-4 gap-x-8 gap-y-5 p-4 sm:p-6 lg:grid-cols-[21rem_1fr]"
      style={{
        background: `radial-gradient(38rem 28rem at 10% 10rem, ${deep}, var(--color-deep))`,
        borderColor: `${main}44`,
      }}
    >
      <div className="flex flex-col gap-4">
        <header>
          <p className="eyebrow">
            <SuitIcon suit={faction} decorative /> {suit.name} · the {suit.axis} axis
          </p>
          <h2 className="font-display text-3xl font-bold" style={{ color: main }}>
            {name}
          </h2>
          <p className="mt-1">{playstyle}</p>
        </header>
        <CardFan
          cards={COURT_VALUES.map((value) => cardAt(faction, value).id)}
          className="my-auto [--card:8.5rem] sm:[--card:10rem]"
        />
      </div>
      <div className="flex min-w-0 flex-col gap-4">
        <dl className="grid gap-3 sm:grid-cols-[1fr_2fr]">
          <div>
            <dt className="eyebrow">Scoring bonus</dt>
            <dd>{bonus}</dd>
          </div>
          <div>
            <dt className="eyebrow">Passive · {passive.name}</dt>
            <dd>{passive.text}</dd>
          </div>
        </dl>
        <ul aria-label="Active abilities" className="grid flex-1 gap-3 sm:grid-cols-3">
          {FACTION_ABILITIES[faction].map((id) => (
            <Ability key={id} id={id} colour={main} />
          ))}
        </ul>
        <InPlay deck={deck} />
      </div>
    </article>
  );
}

const OTHER_FORMATS = { "Shared Deck": SHARED_ABILITY_NUMBERS, "Dual Tesseract": DUAL_ABILITY_NUMBERS };

function Ability({ id, colour }: { id: AbilityId; colour: string }): ReactElement {
  const { name, text, costText, cooldownText } = describeAbility(id);
  const differences = Object.entries(OTHER_FORMATS).flatMap(([format, numbers]) => {
    const there = describeAbility(id, numbers);
    const changed = [
      there.text !== text && there.text,
      there.costText !== costText && `${there.costText}.`,
      there.cooldownText !== cooldownText && `${there.cooldownText}.`,
    ].filter(Boolean);
    return changed.length > 0 ? `In ${format}: ${changed.join(" ")}` : [];
  });
  return (
    <li className="flex flex-col gap-1 rounded-xl border border-white/8 bg-void/55 p-3 text-sm">
      <h3 className="font-display text-lg font-semibold" style={{ color: colour }}>
        {name}
      </h3>
      <p className="flex-1">{text}</p>
      <p className="mt-1 flex flex-wrap gap-x-3 gap-y-1 text-xs text-muted *:flex *:items-center *:gap-1">
        <span>
          <Layers aria-hidden className="size-3.5" /> {costText}
        </span>
        <span>
          <Hourglass aria-hidden className="size-3.5" /> {cooldownText}
        </span>
      </p>
      {differences.map((difference) => (
        <p key={difference} className="text-xs text-muted">
          {difference}
        </p>
      ))}
    </li>
  );
}

function InPlay({ deck }: { deck: PrebuiltDeck }): ReactElement {
  const { cards, boosts } = showcaseOf(deck);
  const score = scoreFormation(cards, deck.faction);
  return (
    <div className="grid gap-4 text-sm sm:grid-cols-2 *:flex *:flex-col *:items-start *:gap-1">
      <div>
        <h3 className="eyebrow">For example</h3>
        <p className="flex-1">
          {cardLabels(cards)} scores {score.total}, of which {score.faction} is the faction&apos;s bonus.
          {boosts.map(({ ability, total }) => ` With ${ABILITY_NAMES[ability]} it scores ${total}.`)}
        </p>
        <LinkButton icon={FlaskConical} href={labHref(cards, deck.faction)} prefetch={false} className="mt-1">
          Open in the lab
        </LinkButton>
      </div>
      <div>
        <h3 className="eyebrow">Prebuilt deck · {counted(deck.cards.length, "card")}</h3>
        <p className="flex-1">{deck.strategy}</p>
        <LinkButton
          tone="primary"
          icon={Play}
          href={`/play?deck=${deck.id}`}
          prefetch={false}
          className="mt-1"
        >
          Play {deck.name}
        </LinkButton>
      </div>
    </div>
  );
}
