import { useSearchParams } from "next/navigation";

interface StartQuery {
  /** `?quick`: start with the usual choices, or go back to the game in progress. */
  quick: boolean;
  /** `?setup` or `?deck=ID`: show the set-up screen, even if there is a game to show. */
  setup: boolean;
  deck: string | null;
}

/** What the address of a game's page asks for. */
export function useStartQuery(): StartQuery {
  const query = useSearchParams();
  const deck = query.get("deck");
  return { quick: query.has("quick"), setup: query.has("setup") || deck !== null, deck };
}

/** Once acted on, a query must not act again on a reload. */
export function dropQuery(): void {
  if (location.search) history.replaceState(null, "", location.pathname);
}
