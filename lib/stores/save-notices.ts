import { listenForFaults } from "@/lib/storage/faults";
import { notify } from "./notices";

/** Shows storage faults as notices, those met before the call included. Returns the way to stop. */
export function relaySaveFaults(): () => void {
  return listenForFaults((text) => notify({ tone: "warning", text }));
}
