import { cardOf, type CardId } from "@/lib/engine/combat/cards";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { plainForecast } from "@/lib/engine/combat/forecast";
import { KEYWORD_NAMES, percent } from "@/lib/engine/combat/glossary";
import { bothSeats, ofSeat, otherSeat } from "@/lib/engine/combat/ship-state";
import type { CombatDraft, CombatPreview, CombatView, ShipEvent, ShipState } from "@/lib/engine/combat/types";
import { containsAll, sumBy, tally, without } from "@/lib/engine/core/list";
import { counted, listed } from "@/lib/engine/core/words";
import { firstHabit, type Habit, type HabitChecks } from "../habits";
import { harmTo, health, idleTurns } from "./threats";

/** A draft with how it turns out if nothing backfires. */
export interface Turn extends CombatDraft {
  preview: CombatPreview;
  events: ShipEvent[];
  own: ShipState;
  foe: ShipState;
  kept: CardId[];
  /** To the enemy's hull and shield. */
  damage: number;
  /** Hull, shield and barrier at the end of the turn. */
  toughness: number;
}

interface Choice {
  view: CombatView;
  better: Turn;
  played: Turn;
}

export function turnOf(view: CombatView, { play, jettison }: CombatDraft): Turn {
  const draft = { play, jettison };
  const preview = combatRules.preview(view, draft);
  const { ships, events } = plainForecast(view, draft);
  const own = ofSeat(ships, view.active);
  return {
    ...draft,
    preview,
    events,
    own,
    foe: ofSeat(ships, otherSeat(view.active)),
    kept: without(view.hand, [...play, ...jettison]),
    damage: health(preview.dealt),
    toughness: health(own) + own.barrier,
  };
}

export function names(cards: readonly CardId[]): string {
  return listed(
    [...tally(cards)].map(([id, copies]) => (copies > 1 ? `${copies} × ` : "") + cardOf(id).name),
  );
}

/** The deployments and systems that a turn puts out. */
export function putToWork({ events }: Turn): CardId[] {
  return events.flatMap((event) =>
    (event.type === "deploy" || event.type === "install") && !event.cause.triggered ? event.cause.card : [],
  );
}

/** In damage: a smaller difference does not show a habit. */
const TELLING = 4;
/** In hull and shield: about what one good enemy turn takes. */
const IN_DANGER = 25;

/** The cards that were played, and that the better turn does without. */
function spentEarly({ better, played }: Choice): CardId[] {
  return without(played.play, better.play);
}

function wrongOrder({ better, played }: Choice): string | false {
  if (better.play.length !== played.play.length || !containsAll(better.play, played.play)) return false;
  const place = played.play.findIndex((card, index) => card !== better.play[index]);
  const [early, late] = [played.play[place], better.play[place]];
  if (!early || !late || better.jettison.length !== played.jettison.length) return false;
  const [damage, defense] = [better.damage - played.damage, better.toughness - played.toughness];
  const loss = damage >= defense ? `${damage} damage` : `${defense} defense`;
  return (
    Math.max(damage, defense) > 0 &&
    `You queued ${names([early])} ahead of ${names([late])}, which cost ${loss}.`
  );
}

function earlyPayoff({ view, better, played }: Choice): string | false {
  // With energy to spare, to see what two cards do together on a turn that can pay for both.
  const damageOf = (...play: CardId[]): number => {
    const energy = sumBy(play, (card) => view.tuning.cards[card].cost);
    const ships = bothSeats((seat) => ({
      ...ofSeat(view.ships, seat),
      ...(seat === view.active && { energy }),
    }));
    return turnOf({ ...view, ships }, { play, jettison: [] }).damage;
  };
  for (const payoff of played.play) {
    // The better turn either waits with it, or plays it behind something.
    const place = better.play.indexOf(payoff);
    const enablers = played.kept.filter((card) => place < 0 || better.play.slice(0, place).includes(card));
    for (const enabler of enablers) {
      const extra = damageOf(enabler, payoff) - damageOf(enabler) - damageOf(payoff) + damageOf();
      // Two attacks also do more together just by getting through the same barrier, which is no set-up.
      if (extra >= TELLING && damageOf(enabler, payoff) - damageOf(payoff, enabler) >= TELLING)
        return `You fired ${names([payoff])} with ${names([enabler])} still in hand. The two together deal ${extra} more, in the right order.`;
    }
  }
  return false;
}

function sprungTrap({ view, better, played }: Choice): string | false {
  const answered = ({ events }: Turn): ShipEvent[] => events.filter(({ type }) => type !== "burn");
  const harm = harmTo(answered(played), view.active);
  return (
    harm.amount - harmTo(answered(better), view.active).amount >= TELLING &&
    `You set off their ${listed(harm.sources)}, in plain sight, for ${harm.amount} damage.`
  );
}

function intoDefenses(choice: Choice): string | false {
  const { view, played } = choice;
  const foe = ofSeat(view.ships, otherSeat(view.active));
  const defenses = (["barrier", "armour", "evasion"] as const).filter((status) => foe[status] > 0);
  const lowered = { ...foe, barrier: 0, armour: 0, evasion: 0 };
  const open = {
    ...view,
    ships: bothSeats((seat) => (seat === view.active ? ofSeat(view.ships, seat) : lowered)),
  };
  const stopped = (turn: Turn): number => turnOf(open, turn).damage - turn.damage;
  const attacks = spentEarly(choice).filter((card) =>
    played.events.some((event) => event.type === "attack" && event.cause.card === card),
  );
  return (
    attacks.length > 0 &&
    stopped(played) - stopped(choice.better) >= TELLING &&
    `You fired ${names(attacks)} into their ${listed(defenses.map((status) => KEYWORD_NAMES[status]))}, and lost ${stopped(played)} damage to it.`
  );
}

function ignoredThreat({ view, better, played }: Choice): string | false {
  const coming = ({ preview: { ships } }: Turn): ReturnType<typeof harmTo> =>
    harmTo(idleTurns({ ...view, ships }, otherSeat(view.active), 1), view.active);
  const harm = coming(played);
  return (
    harm.amount - coming(better).amount >= 2 * TELLING &&
    `${harm.amount} damage was on its way from their ${listed(harm.sources)}, and you let it come.`
  );
}

function needlessGamble(choice: Choice): string | false {
  const { better, played, view } = choice;
  const risky = spentEarly(choice).filter((card) => view.tuning.cards[card].backfire);
  if (played.preview.lossChance > better.preview.lossChance && risky.length > 0)
    return `You risked a ${percent(played.preview.lossChance)} chance of destroying your own ship with ${names(risky)}.`;
  if (risky.length > 0 && played.preview.backfireChance > 0 && better.own.stable > played.own.stable)
    return `You took a ${percent(played.preview.backfireChance)} risk of a backfire with ${names(risky)}, when you could have gained Stable first.`;
  return (
    risky.length > 0 &&
    played.preview.backfireChance > better.preview.backfireChance &&
    better.damage >= played.damage * (1 - played.preview.backfireChance) &&
    better.damage > 0 &&
    `You took a ${percent(played.preview.backfireChance)} risk of a backfire, when a safer play did as much on average.`
  );
}

function wastedRepair(choice: Choice): string | false {
  const { view, played } = choice;
  for (const card of spentEarly(choice)) {
    const offered = sumBy(view.tuning.cards[card].effects, (effect) =>
      (effect.kind === "repair" || effect.kind === "recharge") && !effect.if ? effect.amount : 0,
    );
    const restored = sumBy(played.events, (event) =>
      event.type === "repair" && event.cause.card === card ? event.amount : 0,
    );
    if (offered - restored >= TELLING)
      return `You played ${names([card])} with room for only ${restored} of the ${offered} it restores.`;
  }
  return false;
}

function missedJettison({ view, better, played }: Choice): string | false {
  const spare = without(better.jettison, played.jettison);
  const extra = better.damage - turnOf(view, { ...better, jettison: without(better.jettison, spare) }).damage;
  return (
    extra >= TELLING &&
    `Your cards paid ${extra} damage for jettisoning ${counted(spare.length, "more card")}, and you held on.`
  );
}

function fullHand({ view, better, played }: Choice): string | false {
  const { handSize } = view.tuning.ships[played.own.ship];
  return (
    played.own.handCount === handSize &&
    better.own.handCount < handSize &&
    better.kept.length < played.kept.length &&
    "You ended the turn with a full hand, so your next draw was skipped."
  );
}

const CHECKS: HabitChecks<Choice> = {
  "missed-win": ({ better: { preview }, played }) =>
    preview.winChance > played.preview.winChance &&
    (preview.winChance === 1
      ? "You held the cards to win the duel this turn."
      : `You had a ${percent(preview.winChance)} chance to win the duel this turn.`),
  "wrong-order": wrongOrder,
  "missed-jettison": missedJettison,
  "sprung-trap": sprungTrap,
  "ignored-threat": ignoredThreat,
  "into-defenses": intoDefenses,
  "early-payoff": earlyPayoff,
  "needless-gamble": needlessGamble,
  "wasted-repair": wastedRepair,
  "late-engine"({ better, played }) {
    const waiting = without(putToWork(better), played.play);
    return (
      waiting.length > 0 &&
      (putToWork(played).length === 0 || better.own.systems.length > played.own.systems.length) &&
      !containsAll(better.play, played.play) &&
      `You left ${names(waiting)} in hand, when it could have been working every turn.`
    );
  },
  "left-open": ({ better, played }) =>
    played.toughness <= IN_DANGER &&
    better.toughness - played.toughness >= TELLING &&
    played.damage > better.damage &&
    `You attacked, and left yourself only ${played.toughness} damage from losing.`,
  "over-defending": ({ better, played }) =>
    played.own.barrier - better.own.barrier >= TELLING &&
    better.damage - played.damage >= TELLING &&
    health(played.own) > IN_DANGER &&
    `You put up ${played.own.barrier} Barrier with ${health(played.own)} hull and shield left, and passed up ${better.damage - played.damage} damage.`,
  "unspent-energy"({ better, played }) {
    const unused = without(better.play, played.play);
    const { energyLeft } = played.preview;
    return (
      unused.length > 0 &&
      energyLeft > better.preview.energyLeft &&
      `You left ${energyLeft} energy unspent, with ${names(unused)} in hand.`
    );
  },
  "full-hand": fullHand,
  "needless-jettison"({ view, better, played }) {
    const thrown = without(played.jettison, better.jettison);
    const spared = turnOf(view, { ...played, jettison: without(played.jettison, thrown) });
    return (
      thrown.length > 0 &&
      spared.own.handCount < view.tuning.ships[spared.own.ship].handSize &&
      spared.preview.draws >= played.preview.draws &&
      spared.damage >= played.damage &&
      spared.toughness >= played.toughness &&
      `You jettisoned ${names(thrown)} with room to spare in your hand.`
    );
  },
};

export function combatHabit(view: CombatView, better: CombatDraft, played: CombatDraft): Habit | null {
  return firstHabit(CHECKS, { view, better: turnOf(view, better), played: turnOf(view, played) });
}
