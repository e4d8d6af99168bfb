import { capitalised, counted, figure, listed, signed } from "@/lib/engine/core/words";
import { CENTER_VALUE, RANKS, SUIT_INFO, SUITS } from "../cards";
import { RESONANCE_TIERS, type ScorePart } from "../scoring";
import type { Boon, CardFilter, Condition, Count, Deed, Engraving, Law, Measure, Perk, Relic } from "./terms";

const rank = (value: number): string => RANKS[value - 1] ?? "";

/** "held Spade", "cards from 2 to 6". */
function cardsOf(
  { suits, from, to, odd, held, turned, engraved, linked }: CardFilter,
  plural: boolean,
): string {
  const either = (flag: boolean | undefined, yes: string, no: string): string[] =>
    flag === undefined ? [] : [flag ? yes : no];
  const s = plural ? "s" : "";
  const nouns = suits?.map((suit) => SUIT_INFO[suit].singular + s) ?? [`card${s}`];
  const words = [
    ...either(held, "held", "newly drawn"),
    ...either(turned, "turned", "unturned"),
    ...either(engraved, "engraved", "unengraved"),
    ...either(linked, "linked", "unlinked"),
    ...either(odd, "odd", "even"),
  ];
  if (from && from === to)
    return [...words, `${from === 1 ? "Ace" : from === 13 ? "King" : rank(from)}${s}`].join(" ");
  const values =
    from && to
      ? `from ${rank(from)} to ${rank(to)}`
      : from
        ? `of ${rank(from)} or higher`
        : to
          ? `of ${rank(to)} or lower`
          : "";
  return [...words, listed(nouns, plural ? "and" : "or"), values].join(" ").trim();
}

/** What is counted: one of it, and several. */
const NOUNS: Record<Exclude<Count, "cards" | "kept">, [one: string, many: string]> = {
  age: ["turn that a played card was held", "turns held in all"],
  distance: [`step that a played card lies from ${CENTER_VALUE}`, `steps from ${CENTER_VALUE} in all`],
  links: ["link", "links"],
  run: ["card of its longest run", "cards in one run"],
  pairs: ["pair of one value in different suits", "pairs of one value in different suits"],
  twins: ["pair of identical cards", "pairs of identical cards"],
  mirrors: ["pair of cards that add up to 14", "pairs of cards that add up to 14"],
  suits: ["suit", "suits"],
  resonance: ["level of resonance", "levels of resonance"],
  echoes: [
    "card that repeats a value of your last formation",
    "cards that repeat a value of your last formation",
  ],
  turn: ["turn of the trial so far", "turns"],
  "turns-left": ["turn still to come", "turns still to come"],
  rotations: ["quarter turn made in this trial", "quarter turns made in this trial"],
  "rotations-left": ["quarter turn left", "quarter turns left"],
  ability: ["ability", "abilities"],
  credits: ["credit you have", "credits you have"],
  deck: ["card in your deck", "cards in your deck"],
  "free-slots": ["empty place for a relic", "empty places for relics"],
  charges: ["charge", "charges"],
};

function nounOf({ count, which = {} }: Measure, plural: boolean): string {
  if (count === "cards") return cardsOf(which, plural);
  return count === "kept" ? `${cardsOf(which, plural)} left in hand` : NOUNS[count][plural ? 1 : 0];
}

function each(measure: Measure): string {
  return measure.every
    ? `for every ${measure.every} ${nounOf(measure, true)}`
    : `for each ${nounOf(measure, false)}`;
}

function tierName(level: number): string {
  return RESONANCE_TIERS.at(-level)?.name ?? "";
}

function when(condition: Condition): string {
  const { count, least, most } = condition;
  if (count === "resonance")
    return least
      ? `in ${tierName(least)}${least < RESONANCE_TIERS.length ? " or better" : ""}`
      : most
        ? `below ${tierName(most + 1)}`
        : "with no resonance";
  if (count === "turn")
    return least ? `from turn ${least} on` : most === 1 ? "on the first turn" : `in the first ${most} turns`;
  if (count === "turns-left" && most === 0) return "on the last turn";
  if (count === "suits" && most === 1) return "all in one suit";
  if (count === "suits" && least === SUITS.length) return "with all four suits";
  if (count === "ability") return least ? "with an ability" : "without an ability";
  if (most === 0) return `with no ${nounOf(condition, true)}`;
  if (most === undefined && least === 1) {
    const noun = nounOf(condition, false);
    return `with ${/^[aeiouA]/.test(noun) ? "an" : "a"} ${noun}`;
  }
  const amount = least === most ? `exactly ${least}` : least ? `${least} or more` : `at most ${most}`;
  return `with ${amount} ${nounOf(condition, (most ?? least) !== 1)}`;
}

function conditionsOf(conditions: readonly Condition[] = []): string {
  return conditions.map(when).reduce((text, next) => {
    if (!next.startsWith("with ")) return text ? `${text} and ${next}` : next;
    return text.startsWith("with ") ? `${text} and ${next.slice("with ".length)}` : `${text} ${next}`.trim();
  }, "");
}

/** "+2 multiplier", "×1.5": what a boon gives, and what a firing gave. */
export function describeAmount(gives: Boon["gives"], amount: number): string {
  if (gives === "times") return `×${figure(amount)}`;
  if (gives === "scale") return `${signed(Math.round(amount * 100))}% score`;
  const noun = gives === "mult" ? "multiplier" : Math.abs(amount) === 1 ? gives.slice(0, -1) : gives;
  return `${signed(amount)} ${noun}`;
}

function describeBoon({ gives, amount, per, if: conditions }: Boon, counting = each): string {
  const opening = conditions && `${capitalised(conditionsOf(conditions))}:`;
  const what = gives === "times" && amount === 0 ? "no score" : describeAmount(gives, amount);
  return `${[opening, what, per && counting(per)].filter(Boolean).join(" ")}.`;
}

const moreOrFewer = (amount: number, noun: string): string =>
  `${Math.abs(amount)} ${amount > 0 ? "more" : "fewer"} ${noun.replace("(s)", Math.abs(amount) === 1 ? "" : "s")}`;

const PERK_TEXT: Record<Perk, (amount: number) => string> = {
  turns: (amount) => `You have ${moreOrFewer(amount, "turn(s)")}.`,
  opening: (amount) => `You start with ${moreOrFewer(amount, "card(s)")}.`,
  draw: (amount) => `You draw ${moreOrFewer(amount, "card(s)")} each turn.`,
  handLimit: (amount) => `You may keep ${moreOrFewer(amount, "card(s)")}.`,
  formation: (amount) => `A formation holds ${moreOrFewer(amount, "card(s)")}.`,
  rotations: (amount) => `You have ${moreOrFewer(amount, "quarter turn(s)")}.`,
  rotationCards: (amount) => `A quarter turn moves ${moreOrFewer(amount, "card(s)")}.`,
  rotationDraw: (amount) => `After a quarter turn, draw ${counted(amount, "card")}.`,
  rest: (amount) => `Abilities rest ${moreOrFewer(amount, "turn(s)")}.`,
  target: (amount) => `The target is ${Math.abs(amount)}% ${amount > 0 ? "higher" : "lower"}.`,
  slots: (amount) => `You may hold ${moreOrFewer(amount, "relic(s)")}.`,
  bounty: (amount) => `A trial pays ${moreOrFewer(amount, "credit(s)")}.`,
  spareTurn: (amount) => `A spare turn pays ${moreOrFewer(amount, "credit(s)")}.`,
  interest: (amount) => `Interest can pay ${moreOrFewer(amount, "credit(s)")}.`,
  price: (amount) => `Wares cost ${Math.abs(amount)}% ${amount > 0 ? "more" : "less"}.`,
  wares: (amount) => `Shops offer ${moreOrFewer(amount, "relic(s)")}.`,
};

function sentencesOf({ boons = [], perks = {} }: Pick<Relic, "boons" | "perks">): string[] {
  return [
    ...boons.map((boon) => describeBoon(boon)),
    ...Object.entries(perks).map(([perk, amount]) => PERK_TEXT[perk as Perk](amount)),
  ];
}

const DEED_TEXT: Record<Deed, string> = {
  formation: "each formation",
  rotation: "each quarter turn",
  "spare-turn": "each turn that a trial leaves spare",
  purchase: "each ware that you buy",
  removal: "each card removed from your deck",
};

export function describeRelic(relic: Relic): string {
  const { grows } = relic;
  if (!grows) return sentencesOf(relic).join(" ");
  const source = grows.per
    ? each(grows.per) + (grows.per.count === "age" ? "" : " that you score")
    : `for ${DEED_TEXT[grows.on]}`;
  const growth = ["Gains a charge", source, conditionsOf(grows.if)].filter(Boolean).join(" ");
  return [`${growth}${grows.resets ? ", and any other empties it" : ""}.`, ...sentencesOf(relic)].join(" ");
}

export function describeLaw(law: Law): string {
  const { only, caps = {}, resonance } = law;
  const capped = Object.entries(caps) as [ScorePart, number][];
  return [
    ...(only ? [`Only ${cardsOf(only, true)} count.`] : []),
    ...capped.map(([part, most]) => `The ${part} part scores ${most === 0 ? "nothing" : `at most ${most}`}.`),
    ...(resonance === undefined
      ? []
      : [
          resonance
            ? `Resonance goes no higher than ${tierName(resonance).split(" ")[0]}.`
            : "Nothing resonates.",
        ]),
    ...sentencesOf(law),
  ].join(" ");
}

const TRAIT_TEXT = {
  anchored: "Starts every trial in your hand.",
  returning: "Returns to your hand after it is played.",
  pivot: "When it is turned, draw a card.",
};

export function describeEngraving({ boons = [], trait }: Engraving): string {
  const ofOneCard = (measure: Measure): string => each(measure).replace("a played card", "it");
  const fired = boons.map((boon) => describeBoon(boon, ofOneCard));
  if (trait === "kept") return `While it stays in hand: ${fired.join(" ")}`;
  const played = fired.map((text) =>
    text.includes(":")
      ? text.replace("With a turned card", "When played after being turned")
      : `When played: ${text}`,
  );
  return [...played, ...(trait ? [TRAIT_TEXT[trait]] : [])].join(" ");
}
