import { runOddsmaker } from "@/lib/ai/run-oddsmaker";
import { isDuelEvent } from "@/lib/engine/combat/expedition/advance";
import { expeditionRules } from "@/lib/engine/combat/expedition/rules";
import { RUNNER } from "@/lib/engine/run/run";
import { combatOddsmaker } from "../oddsmaker";
import { PILOT_NETWORK } from "./npcs";
import { describeOdds } from "./strength";

export const expeditionOddsmaker = runOddsmaker({
  rules: expeditionRules,
  estimate: (state) => PILOT_NETWORK.winChance(describeOdds(PILOT_NETWORK, state)),
  playouts: { matchup: 12, position: 6, review: 2500 },
  standing({ build, duel }) {
    const hull = duel?.ships[RUNNER].hull ?? build.hull;
    return { scoreboard: `You had ${hull} of ${build.maxHull} hull`, lead: 0, unseen: [] };
  },
  // Every turn draws a hand, which is not news.
  fortune: (events, seat) =>
    combatOddsmaker.fortune(
      events.filter(isDuelEvent).filter(({ type }) => type === "backfire"),
      seat,
    ),
});
