import type { ComponentProps, ReactElement } from "react";
import { Offer } from "@/components/game/run/Offer";
import { Tip } from "@/components/ui/Tip";
import { cardKeywords, cardText } from "@/lib/engine/combat/card-text";
import { cardOf } from "@/lib/engine/combat/cards";
import { buildTuning } from "@/lib/engine/combat/expedition/loadout";
import { gainsText, traitText } from "@/lib/engine/combat/expedition/text";
import type { PublicRun, RunOption } from "@/lib/engine/combat/expedition/types";
import { describeKeyword, KEYWORD_IDS, KEYWORD_NAMES, type Keyword } from "@/lib/engine/combat/glossary";
import { baseOf } from "@/lib/engine/combat/variants";
import { cardOffered, moduleOffered } from "./scene";

interface WareWords {
  name: string | null;
  text: string;
  keywords: Keyword[];
}

/** A card, a module or a service, as it would be for this build. */
function wordsOf(run: PublicRun, option: RunOption): WareWords {
  const { content } = run.config;
  const [card, module] = [cardOffered(option), moduleOffered(run, option)];
  if (card) {
    const tuning = buildTuning(run, [card]);
    const held = run.build.deck.filter((one) => baseOf(one) === baseOf(card)).length;
    const text = `${cardText(card, tuning)}${held > 0 ? ` (${held} in your deck.)` : ""}`;
    return { name: cardOf(card).name, text, keywords: cardKeywords(card, tuning) };
  }
  if (!module) return { name: null, text: gainsText(content, option.gains), keywords: [] };
  const text = traitText(module);
  const named = KEYWORD_IDS.filter((id) => text.toLowerCase().includes(KEYWORD_NAMES[id].toLowerCase()));
  return { name: module.name, text, keywords: named.map((id) => describeKeyword(id, content.tuning)) };
}

interface WareProps {
  run: PublicRun;
  option: RunOption;
}

/** An `Offer` whose keywords are explained on hover, focus or a long press. */
export function Ware({ run, ...offer }: WareProps & ComponentProps<typeof Offer>): ReactElement {
  const { keywords } = wordsOf(run, offer.option);
  if (keywords.length === 0) return <Offer {...offer} />;
  const meanings = keywords.map(({ id, name, text }) => (
    <p key={id} className="not-first:mt-1.5">
      <b className="font-display text-[#ffe2a1]">{name}.</b> {text}
    </p>
  ));
  return (
    <Tip content={meanings}>
      <Offer {...offer} />
    </Tip>
  );
}

/** The footer's words for the selected ware. */
export function WareDetail({ run, option }: WareProps): ReactElement {
  const { name, text } = wordsOf(run, option);
  return (
    <span>
      {name && <b className="font-display text-[1.1em] text-ink">{name}. </b>}
      {text}
    </span>
  );
}
