import type { ReactElement } from "react";
import type { EndActions } from "./EndScreen";
import type { GameTypes, Rules } from "@/lib/engine/core/contract";
import type { GameStore, Presenter } from "@/lib/stores/game-store";

/** All it takes to show one rule set's games on a page that does not know which it will get. */
export interface Kit<G extends GameTypes = GameTypes> {
  rules: Rules<G>;
  presenter: Presenter<G>;
  /** With no `end`, the screen shows no end screen. */
  render(game: GameStore<G>, end?: EndActions): ReactElement;
}

/** The page sees only the contract, and hands a kit nothing but what came from its own rules. */
export function erase<G extends GameTypes>(kit: Kit<G>): Kit {
  return kit as unknown as Kit;
}
