import { cardOf } from "@/lib/engine/combat/cards";
import type { PublicRun, Receipt, RunEvent } from "@/lib/engine/combat/expedition/types";
import { at } from "@/lib/engine/core/list";
import { byId } from "@/lib/engine/run/content";
import { RUNNER } from "@/lib/engine/run/run";
import { SOUNDS } from "../common-sounds";
import { FLIGHT_SOUNDS } from "../flight-sounds";
import type { Sound } from "../synth";
import { chime, DISENCHANT } from "./collection-sounds";
import { blast, clang, delayed, notes, repeated, swell } from "./voices";

/** Two low notes a tritone apart, under a drum. */
const BOSS_HORN: Sound = [
  ...blast(0.4),
  swell("sawtooth", 55, 58, 1.6, 0.14),
  ...delayed([swell("sawtooth", 78, 73, 1.8, 0.14)], 0.9),
];
const BOSS_RAGE: Sound = [
  swell("sawtooth", 60, 240, 0.9, 0.14),
  ...delayed(repeated(clang(110, 0.24), 3, 0.16), 0.7),
];
const ANOMALY: Sound = notes("sine", [466, 659, 932, 698], 0.16, 0.1);

function receiving(receipt: Receipt): Sound {
  switch (receipt.kind) {
    case "card":
      return chime(cardOf(receipt.card).rarity);
    case "module":
      return [...clang(165, 0.24), ...chime("epic", 0.12)];
    case "upgrade":
      return [...repeated(clang(330, 0.18), 2, 0.12), ...chime("rare", 0.24)];
    case "remove":
      return DISENCHANT;
    case "credits":
      return notes("sine", receipt.amount > 0 ? [1319, 1760] : [1760, 1319], 0.06, 0.08);
    case "hull":
    case "max-hull":
      return receipt.amount > 0 ? notes("sine", [392, 494, 587, 784], 0.07, 0.14) : blast(0.2);
  }
}

/** What an event between the fights' own sounds like as it starts, and as it lands. */
export function runSound(event: RunEvent, moment: "launch" | "impact", run: PublicRun): Sound | null {
  if (moment === "launch") return event.type === "arrived" ? FLIGHT_SOUNDS.launch : null;
  switch (event.type) {
    case "arrived": {
      const { kind } = at(run.map, event.stop);
      return kind === "station" ? FLIGHT_SOUNDS.dock : kind === "anomaly" ? ANOMALY : null;
    }
    case "received":
      return receiving(event.receipt);
    case "fight-opened":
      return byId(run.config.content.hostiles, event.hostile).rank === "boss"
        ? BOSS_HORN
        : FLIGHT_SOUNDS.noticed;
    case "second-phase":
      return BOSS_RAGE;
    case "run-ended":
      return event.outcome.winner === RUNNER ? SOUNDS.victory : SOUNDS.defeat;
    case "scene":
    case "tally":
      return null;
  }
}
