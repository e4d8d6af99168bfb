import { nextStop } from "@/lib/flight/readout";
import { objectiveOf } from "@/lib/progression/career";
import type { Voyage } from "@/lib/stores/flight/voyage";

export type Command = (voyage: Voyage) => void;

/** The presses that keyboard, gamepad and on-screen buttons share. */
export const COMMANDS = {
  /** Fights the hunter, or else uses what is in reach. */
  act(voyage: Voyage): void {
    const { hunter, inReach } = voyage.store.getState().readout;
    if (!voyage.moving) return;
    if (hunter) voyage.engage(hunter);
    else if (inReach) voyage.use(inReach);
  },

  /** Flees the hunter, or else stops the autopilot. */
  breakOff(voyage: Voyage): void {
    if (!voyage.moving) return;
    if (voyage.store.getState().readout.hunter) voyage.flee();
    else voyage.setCourse(null);
  },

  goToObjective(voyage: Voyage): void {
    const { readout, profile } = voyage.store.getState();
    const stop = nextStop(readout, objectiveOf(profile));
    if (voyage.moving && stop) voyage.setCourse(stop.contact.id);
  },

  /** One level up: into the pause menu from flight and from its hangar, and out of the menu or a station. */
  menu(voyage: Voyage): void {
    const { mode, duelling, engaging } = voyage.store.getState();
    if (!duelling && !engaging) voyage.show(mode === "flying" || mode === "hangar" ? "paused" : "flying");
  },
};
