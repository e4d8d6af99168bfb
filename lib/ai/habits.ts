import { sumBy } from "@/lib/engine/core/list";

/** The habits that the coach can name. Ids are stored with reviewed games, so one never changes its meaning. */
export const HABITS = {
  "missed-win": {
    title: "Missing the finish",
    tip: "Before anything else, check whether this turn can win the game.",
  },

  // Card Combat
  "wrong-order": {
    title: "Queueing in the wrong order",
    tip: "Put the cards that set something up first, and watch the forecast as you reorder.",
  },
  "early-payoff": {
    title: "Firing before the set-up",
    tip: "Hold a card that pays off until you can play it behind the card that feeds it.",
  },
  "sprung-trap": {
    title: "Walking into their trap",
    tip: "Read what is out beside their ship, and see what the forecast says you will take.",
  },
  "into-defenses": {
    title: "Firing into their defenses",
    tip: "Barrier, Armour and Evasion are gone next turn. Save the big shot, and build up instead.",
  },
  "ignored-threat": {
    title: "Ignoring what is coming",
    tip: "Their deployments and systems fire whatever they draw. Block them or shoot them down.",
  },
  "needless-gamble": {
    title: "Gambling on a backfire",
    tip: "Take the sure play when it does enough. Alien cards are for when you need the luck.",
  },
  "wasted-repair": {
    title: "Repairing too soon",
    tip: "Hull and shield stop at their maximum. Wait until all of a repair counts.",
  },
  "late-engine": {
    title: "Deploying late",
    tip: "Deployments and systems pay by the turn, so get them out early.",
  },
  "unspent-energy": {
    title: "Leaving energy unspent",
    tip: "Energy does not carry over. Look for the cards that use all of it.",
  },
  "full-hand": {
    title: "Sitting on a full hand",
    tip: "A full hand skips your draw. Jettison what you cannot use: it is free.",
  },
  "missed-jettison": {
    title: "Forgetting to jettison",
    tip: "Some cards pay you for each one you jettison. Mark a few, and watch the forecast rise.",
  },
  "needless-jettison": {
    title: "Throwing cards away",
    tip: "Jettison only to make room for a draw, or when a card pays you for it.",
  },
  "left-open": {
    title: "Attacking when you had to survive",
    tip: "When one enemy turn could finish you, defend unless you can finish them first.",
  },
  "over-defending": {
    title: "Defending when you should hit",
    tip: "A defense lasts one turn and damage lasts the duel. Defend against big turns, not every turn.",
  },

  // Quantum Resonance
  "last-turn-thrift": {
    title: "Saving cards for a turn that never comes",
    tip: "On your last turn, cards left in hand are worth nothing. Score all you can.",
  },
  "before-ability": {
    title: "Cashing in a turn early",
    tip: "When an ability is one turn from ready, play a spare card and keep the ones it boosts.",
  },
  "idle-ability": {
    title: "Leaving an ability unused",
    tip: "An ability only starts to recharge once it is used. Look at all three before you confirm.",
  },
  "cheap-ability": {
    title: "Spending an ability for little",
    tip: "An ability rests after use. Save it for a formation that makes the most of it.",
  },
  "broken-link": {
    title: "Splitting linked cards",
    tip: "Neighbours of one suit score far more together. Play them together or keep them together.",
  },
  padding: {
    title: "Padding a formation",
    tip: "You draw only two cards a turn. Keep a card that adds little: it may link up later.",
  },
  "emptied-hand": {
    title: "Emptying your hand",
    tip: "Big formations come from big hands. Play one spare card while a run builds up.",
  },
  hoarding: {
    title: "Holding on too long",
    tip: "Cards over the hand limit are thrown away. Score them before that happens.",
  },
  "missed-bonus": {
    title: "Overlooking a better formation",
    tip: "Try a few sets of cards and watch the total: links and resonance outweigh high values.",
  },
} satisfies Record<string, { title: string; tip: string }>;

export type HabitId = keyof typeof HABITS;

/** A habit, as one play showed it. */
export interface Habit {
  id: HabitId;
  /** What happened, in a sentence, with figures from the engine. */
  text: string;
}

/** For each habit, a test that gives its sentence if it applies. The most telling come first. */
export type HabitChecks<Choice> = Partial<Record<HabitId, (choice: Choice) => string | false>>;

export function firstHabit<Choice>(checks: HabitChecks<Choice>, choice: Choice): Habit | null {
  for (const [id, check] of Object.entries(checks)) {
    const text = check(choice);
    if (text) return { id: id as HabitId, text };
  }
  return null;
}

export interface RecurringHabit<Game> {
  id: HabitId;
  /** The games that showed it, in the order given. */
  games: Game[];
  times: number;
}

/** The habits seen in more than one game, most widespread first. Ids from a later version are passed over. */
export function recurringHabits<Game extends { habits: readonly string[] }>(
  games: readonly Game[],
): RecurringHabit<Game>[] {
  return (Object.keys(HABITS) as HabitId[])
    .map((id) => ({
      id,
      games: games.filter(({ habits }) => habits.includes(id)),
      times: sumBy(games, ({ habits }) => habits.filter((habit) => habit === id).length),
    }))
    .filter((habit) => habit.games.length > 1)
    .sort((a, b) => b.games.length - a.games.length || b.times - a.times);
}
