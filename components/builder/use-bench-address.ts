import { useEffect } from "react";
import { builderAddress } from "@/components/game/links";
import { useQuery } from "@/components/ui/use-query";
import { DECK_GAMES } from "@/lib/decks/deck";
import { readShareCode } from "@/lib/decks/share-code";
import { BLANK, openBlank, openDeck, openImported, openLatest, useBench } from "@/lib/stores/deck-bench";
import { notify } from "@/lib/stores/notices";

/** Keeps the address and the open deck in step, so that a reload comes back to it and a link opens it. */
export function useBenchAddress(): void {
  const [{ game, deck }] = useQuery();
  useEffect(() => {
    const stop = useBench.subscribe(writeAddress);
    window.addEventListener("hashchange", followAddress);
    return () => {
      stop();
      window.removeEventListener("hashchange", followAddress);
      // What was open may be stale by the next visit.
      useBench.setState({ bench: null });
    };
  }, []);
  useEffect(followAddress, [game, deck]);
}

function writeAddress(): void {
  const { bench } = useBench.getState();
  const { pathname, search, hash } = window.location;
  const address = bench && builderAddress(bench.deck.game, bench.id);
  if (address && address !== pathname + search + hash) window.history.replaceState(null, "", address);
}

function followAddress(): void {
  const { search, hash } = window.location;
  if (hash.startsWith("#TA")) {
    const shared = readShareCode(hash.slice(1));
    if (shared.ok) return openImported(shared.value);
    notify({ tone: "warning", text: shared.refusal.message });
  }
  const query = new URLSearchParams(search);
  const game = DECK_GAMES.find((candidate) => candidate === query.get("game"));
  const id = query.get("deck");
  const { bench } = useBench.getState();
  if (bench && (id ?? bench.id) === bench.id && (game ?? bench.deck.game) === bench.deck.game)
    return writeAddress();

  if (id === BLANK) openBlank(game ?? "resonance");
  else if (id === null) openLatest(game);
  else if (!openDeck(id)) {
    notify({ tone: "info", text: "That deck is not in this browser. To pass a deck on, use Share." });
    openLatest(game);
  }
}
