import { useEffect } from "react";
import type { Voyage } from "@/lib/stores/flight/voyage";
import { useReducedMotion } from "@/lib/stores/settings";
import { type Command, COMMANDS } from "./commands";
import { createGamepadPoll } from "./gamepad";
import { type Helm, isFlightKey } from "./helm";

const KEY_COMMANDS: Record<string, Command | undefined> = {
  KeyE: COMMANDS.act,
  KeyQ: COMMANDS.breakOff,
  KeyG: COMMANDS.goToObjective,
  Escape: COMMANDS.menu,
};

const OWNS_ITS_KEYS = "input:not([type=radio]), textarea, select, [role=dialog], [role=menu]";

function listenToKeys(voyage: Voyage, helm: Helm, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const { code, target, repeat, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    if (ctrlKey || metaKey || altKey || defaultPrevented) return;
    if (target instanceof Element && target.closest(OWNS_ITS_KEYS)) return;
    if (!repeat) KEY_COMMANDS[code]?.(voyage);
    if (!voyage.moving) return;
    // Shift and Tab walk back through the buttons, which must not fire the boost.
    if (code === "Tab") helm.letGo();
    if (!isFlightKey(code)) return;
    event.preventDefault();
    helm.setKey(code, true);
  };
  window.addEventListener("keydown", onKeyDown, { signal });
  window.addEventListener("keyup", ({ code }) => helm.setKey(code, false), { signal });
  window.addEventListener("blur", () => helm.letGo(), { signal });
  window.addEventListener("pagehide", () => voyage.save(), { signal });
}

/** Runs the voyage, frame by frame, from whatever the player is holding. */
export function useHelm(voyage: Voyage, helm: Helm): void {
  const calm = useReducedMotion();
  useEffect(() => {
    const listeners = new AbortController();
    listenToKeys(voyage, helm, listeners.signal);

    let last: number | null = null;
    const pollGamepad = createGamepadPoll();
    let request = requestAnimationFrame(function onFrame(now) {
      request = requestAnimationFrame(onFrame);
      const pad = pollGamepad(voyage);
      if (!voyage.moving) helm.letGo();
      voyage.run((now - (last ?? now)) / 1000, helm.read(pad), calm);
      last = now;
    });

    return () => {
      listeners.abort();
      cancelAnimationFrame(request);
      voyage.save();
    };
  }, [voyage, helm, calm]);
}
