import { createStore, type StoreApi } from "zustand";
import type { GameTypes, Rules, Step } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { createRecord, upgradeRecord, type GameRecord, type Player } from "@/lib/engine/core/record";
import { replay } from "@/lib/engine/core/replay";
import { unwrap } from "@/lib/engine/core/result";
import type { Reward, Stakes } from "@/lib/progression/stakes";
import { askNpc } from "@/lib/session/workers";
import { LocalSession } from "@/lib/session/local-session";
import {
  leaveGame,
  loadCurrentGame,
  loadGame,
  saveGame,
  setAsideGame,
  type SavedGame,
} from "@/lib/storage/games";
import { newId } from "@/lib/storage/id";
import { continues } from "@/lib/storage/saved-game";
import { createGameStore, type GameStore, type Presenter } from "./game-store";
import { untilLoaded } from "./loading";
import { notify } from "./notices";
import { protectSave } from "./save-notices";

export interface NewGame<G extends GameTypes> {
  config: G["config"];
  players: Player[];
  /** What a win pays; the player must then be in seat 0. */
  stakes?: Stakes | null;
  /** A fixed deal, for a lesson or a run that can be shared. */
  seed?: string;
}

export interface LocalGamesState<G extends GameTypes> {
  /** True until `resume` has looked for a saved game. */
  loading: boolean;
  game: GameStore<G> | null;
  /** The id of the game's record. */
  id: string | null;
  seed: string | null;
  stakes: Stakes | null;
  reward: Reward | null;

  /** Opens the saved game, if there is one. */
  resume(): Promise<void>;
  start(game: NewGame<G>): void;
  /** The same table with a new deal. */
  rematch(): void;
  /** Puts the game away: a finished one stays as a replay, an unfinished one is deleted. */
  leave(): void;
  /** Stops the game and keeps it saved, for when its screen goes away. */
  suspend(): void;
}

export type LocalGames<G extends GameTypes> = StoreApi<LocalGamesState<G>>;

export interface LocalGamesOptions<G extends GameTypes> {
  rules: Rules<G>;
  presenter: Presenter<G>;
  /** Where the game in progress is saved; null for games that are not kept. */
  slot: string | null;
  /** For games that pay: `savePaidGame`, or one built on `savePaidRun`. */
  store?: typeof saveGame;
}

const CAUGHT_UP = "This game was played on in another tab, so this one has caught up.";

const NO_GAME = { game: null, id: null, seed: null, stakes: null, reward: null };

/** Starts, saves and resumes the games of one screen. */
export function createLocalGames<G extends GameTypes>(options: LocalGamesOptions<G>): LocalGames<G> {
  const { rules, presenter, slot, store = saveGame } = options;
  let table: NewGame<G> | null = null;
  /** The open game, as far as this tab has played it. */
  let latest: GameRecord<G> | null = null;
  /** Raised whenever the game changes, so that a slow load can tell that it has been overtaken. */
  let epoch = 0;

  return createStore<LocalGamesState<G>>((set, get) => {
    function close(loading: boolean): void {
      epoch++;
      window.removeEventListener("focus", catchUp);
      get().game?.getState().close();
      set({ ...NO_GAME, loading });
    }

    function open(record: GameRecord<G>, steps: Step<G>[], stakes: Stakes | null, isNew: boolean): void {
      close(false);
      table = { config: record.config, players: record.players, stakes };
      latest = record;
      const session = new LocalSession({
        rules,
        record,
        steps,
        isNew,
        askNpc: (skill, view, character) =>
          untilLoaded(() => askNpc({ game: rules.id, skill, character, view, seed: newId() })),
        onRecord: (next) => void save((latest = next), stakes),
        onNpcFault: (seat) =>
          notify({
            tone: "warning",
            text: `${at(record.players, seat).name} ran into a fault, and made a minimal move.`,
          }),
        veto:
          slot === null
            ? undefined
            : async () => ((await catchUp()) ? { code: "stale", message: CAUGHT_UP } : null),
        opensTurn: presenter.opensTurn,
      });
      if (slot !== null) window.addEventListener("focus", catchUp);
      set({ id: record.id, seed: record.seed, stakes, game: createGameStore(session, presenter) });
    }

    async function save(record: GameRecord<G>, stakes: Stakes | null): Promise<void> {
      if (slot === null) return;
      const savedIn = epoch;
      const result = await store({ record, slot, stakes });
      if (savedIn !== epoch) return;
      if (result.status === "stale") return jumpTo(result.stored);
      set({ reward: result.reward });
      if (record.ending) void protectSave();
    }

    /** Resolves to whether another tab had played the game on. */
    async function catchUp(): Promise<boolean> {
      const askedIn = epoch;
      const stored = latest && (await loadGame(latest.id));
      if (askedIn !== epoch) return true;
      if (!stored || !latest || continues(latest, stored.record)) return false;
      jumpTo(stored);
      return true;
    }

    function jumpTo(stored: SavedGame): void {
      notify({ tone: "info", text: CAUGHT_UP });
      reopen(stored);
    }

    function reopen({ record, stakes, reward }: SavedGame): void {
      const steps = replay(rules, record);
      if (!steps.ok) {
        close(false);
        return void setAsideGame(record.id, steps.refusal.message, steps.refusal.code);
      }
      // Replaying has just upgraded it too, and checked the config and every action against these rules.
      open(unwrap(upgradeRecord(rules, record)) as GameRecord<G>, steps.value, stakes, false);
      set({ reward });
    }

    return {
      ...NO_GAME,
      loading: slot !== null,

      async resume() {
        if (slot === null || get().game) return;
        const askedIn = epoch;
        const saved = await loadCurrentGame(slot);
        if (askedIn !== epoch) return;
        if (saved) reopen(saved);
        else set({ loading: false });
      },
      start({ config, players, stakes = null, seed = newId() }) {
        const record = createRecord(rules, { id: newId(), config, seed, players });
        open(record, [rules.setup(config, seed)], stakes, true);
        void save(record, stakes);
      },
      rematch() {
        if (table) get().start(table);
      },
      leave() {
        const { id } = get();
        close(false);
        if (id && slot !== null) void leaveGame(id);
      },
      suspend: () => close(slot !== null),
    };
  });
}
