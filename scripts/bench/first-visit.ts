import { withBrowser, type Version } from "./browser";
import { beside, inTurns } from "./compare";
import { timeUntil } from "./vitals";

const ROUNDS = 3;

/** From asking a server with an empty data folder for the lobby, until a match can be found in it. */
function timeFirstVisit(version: Version): Promise<number> {
  return withBrowser(async (open) => {
    const page = await open();
    const lobby = page.getByRole("button", { name: "Find a ranked match", disabled: false });
    return timeUntil(lobby, () => page.goto("/online"));
  }, version);
}

export async function run(): Promise<void> {
  const times = await inTurns(ROUNDS, {
    now: () => timeFirstVisit("now"),
    released: () => timeFirstVisit("released"),
  });
  console.table({ "a new server's first online visit, ms": beside(times) });
}
