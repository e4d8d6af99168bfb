import { createRequire } from "node:module";
import type { Game, State } from "boardgame.io";
import type { GameTypes, Rules } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";

// Measured as it would be deployed: in development it checks every state for being serialisable.
Object.assign(process.env, { NODE_ENV: "production" });

// Its entry points are folders, which only `require` resolves.
const require = createRequire(import.meta.url);
export const { MCTSBot } = require("boardgame.io/ai") as typeof import("boardgame.io/ai");
const { CreateGameReducer, InitializeGame } =
  require("boardgame.io/internal") as typeof import("boardgame.io/internal");
// Its own copy of Immer, which alone can unwrap its drafts.
const { original } = createRequire(require.resolve("boardgame.io/package.json"))("immer") as {
  original<T>(draft: T): T;
};

export interface Board<G extends GameTypes> {
  state: G["state"];
}

export interface Hosted<G extends GameTypes> {
  game: Game<Board<G>>;
  start(state: G["state"]): State<Board<G>>;
  move(host: State<Board<G>>, action: G["action"]): State<Board<G>>;
}

/** Our rules as a two-player boardgame.io game with one move. */
export function hostInBoardgame<G extends GameTypes>(rules: Rules<G>): Hosted<G> {
  const seatToMove = ({ G: board }: { G: Board<G> }): number => rules.waitingOn(board.state)[0] ?? 0;
  const game: Game<Board<G>> = {
    disableUndo: true,
    moves: {
      act: ({ G: board }, action: G["action"]) => {
        // Moves are handed an Immer draft. Reading through it would slow our rules down unfairly.
        const { state } = original(board);
        return { state: unwrap(rules.apply(state, at(rules.waitingOn(state), 0), action)).state };
      },
    },
    turn: { minMoves: 1, maxMoves: 1, order: { first: seatToMove, next: seatToMove } },
    endIf({ G: board }) {
      const outcome = rules.outcome(board.state);
      if (!outcome) return undefined;
      return outcome.winner === null ? { draw: true } : { winner: String(outcome.winner) };
    },
  };
  const reducer = CreateGameReducer({ game });
  return {
    game,
    start: (state) => InitializeGame({ game: { ...game, setup: () => ({ state }) }, numPlayers: 2 }),
    move: (host, action) =>
      reducer(host, {
        type: "MAKE_MOVE",
        payload: { type: "act", args: [action], playerID: host.ctx.currentPlayer },
      }),
  };
}
