import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { prebuiltDecks } from "@/lib/decks/prebuilt";
import { playedGame } from "../engine/tables";
import { cli, tempFolder } from "./run";

describe("score", () => {
  it("prints the parts", async () => {
    const { code, json } = await cli("score AS 2s 3♠ --faction spades --json");
    expect(code).toBe(0);
    expect(json()).toEqual({
      base: 6,
      cluster: 10,
      chain: 31,
      resonance: 30,
      faction: 6,
      special: 0,
      total: 83,
    });
  });

  it("reads one formation per line of stdin", async () => {
    const { out } = await cli("score --faction spades --json", "\ufeffKS\r\n\r\n5S, 5H, 6S\r\n");
    expect(
      out
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).total),
    ).toEqual([13, 59]);
  });

  it("names the line of a card it does not know", async () => {
    const { code, err } = await cli("score --faction clubs", "KS\n1X");
    expect([code, err]).toEqual([2, 'Line 2: "1X" is not a card such as AS, 10H or KC.\n']);
  });
});

describe.each(["combat", "resonance"] as const)("simulate, in %s", (game) => {
  const [first, second] = prebuiltDecks(game);
  const command = ["simulate", "--game", game, "--ai", "normal,easy", "--games", "10", "--json"];

  it("gives one result for one seed, from ids or files", async () => {
    const file = join(tempFolder(), "deck.json");
    writeFileSync(file, JSON.stringify(first!.deck));
    const { decks, ...byId } = (await cli([...command, "--decks", `${first!.id},${second!.id}`])).json();
    expect((await cli([...command, "--decks", `${file},${second!.id}`])).json()).toMatchObject(byId);
    expect(byId.wins[0] + byId.wins[1] + byId.draws).toBe(10);
    expect((await cli([...command, "--seed", "other"])).json()).not.toEqual({
      ...byId,
      decks,
      seed: "other",
    });
  });

  it("writes a replay that verifies", async () => {
    const file = join(tempFolder(), "game.json");
    const { wins, meanTurns } = (await cli([...command, "--games", "1", "--replay", file])).json();
    const { code, json } = await cli(["replay", file, "--json"]);
    expect(code).toBe(0);
    expect(json()).toMatchObject({ valid: true, winner: wins.indexOf(1), turns: meanTurns });
  });

  it("exits 1 for an illegal deck", async () => {
    const short = JSON.stringify({ ...first!.deck, cards: first!.deck.cards.slice(0, 5) });
    const { code, out, err } = await cli([...command, "--decks", `-,${second!.id}`], short);
    expect([code, out]).toEqual([1, ""]);
    expect(err).toContain("not a legal deck");
  });
});

describe("replay", async () => {
  const { record } = await playedGame("a duel");
  const ending = record.ending!;

  it.each([
    ["another seed", { seed: "forged" }],
    ["a missing action", { actions: record.actions.slice(0, -1) }],
    ["another winner", { ending: { ...ending, outcome: { ...ending.outcome, winner: 7 } } }],
    ["other events", { ending: { ...ending, events: ending.events.toReversed() } }],
    ["newer rules", { rulesVersion: 999 }],
  ])("exits 1 for a record with %s", async (_name, change) => {
    const { code, json } = await cli("replay - --json", JSON.stringify({ ...record, ...change }));
    expect([code, json().valid]).toEqual([1, false]);
  });

  it("reads a file saved as UTF-16", async () => {
    const { json } = await cli(
      "replay - --json",
      Buffer.from(`\ufeff${JSON.stringify(record, null, 2)}`, "utf16le"),
    );
    expect(json().valid).toBe(true);
  });
});

it("writes the 52 faces", async () => {
  const out = join(tempFolder(), "new", "faces");
  expect((await cli(["cards", "--out", out])).code).toBe(0);
  expect(readdirSync(out)).toHaveLength(52);
  expect(readFileSync(join(out, "10H.svg"), "utf8")).toContain("<svg");
});

it("lists the prebuilt decks of both games", async () => {
  const decks: { game: string }[] = (await cli("decks --json")).json();
  expect(decks).toContainEqual({ id: "starter", game: "combat", name: expect.any(String) });
  expect(decks.filter(({ game }) => game === "resonance").length).toBeGreaterThanOrEqual(4);
});

it("says so when the port is busy, before building anything", async () => {
  const squatter = createServer().listen(0, "127.0.0.1");
  await once(squatter, "listening");
  const { port } = squatter.address() as AddressInfo;
  const { code, err } = await cli(`--port ${port}`);
  squatter.close();
  expect(code).toBe(1);
  expect(err).toContain(`Port ${port} is already in use`);
});

it.each([
  ["scroe", "", "Did you mean score?"],
  ["--port many", "", "whole number"],
  ["score AS --faction stars", "", "spades"],
  ["score AS 2S 3S 4S 5S 6S --faction spades", "", "1 to 5 cards"],
  ["simulate --game combat --decks starter", "", "2 decks"],
  ["simulate --game combat --decks starter,nothing", "", "neither a file nor a prebuilt deck"],
  ["simulate --game resonance --decks starter,starter", "", "is a Card Combat deck"],
  ["simulate --game combat --ai genius", "", "not a skill"],
  ["simulate --game combat --games 0", "", "whole number"],
  ["replay no-such-file.json", "", "no such file"],
  ["replay .", "", "it is a folder"],
  ["replay -", "", "empty"],
  ["replay -", "{\n oops", "Not valid JSON"],
  ["replay -", "[]", "not a replay"],
  ["replay -", '{"format":99,"actions":[]}', "newer format"],
])("`%s` exits 2 with one line", async (args, stdin, cause) => {
  const { code, out, err } = await cli(args, stdin);
  expect([code, out]).toEqual([2, ""]);
  expect(err).toContain(cause);
  expect(err.trim()).not.toContain("\n");
});

describe("run", () => {
  it("takes each ship in turn, gives one result for one seed, and writes a replay that verifies", async () => {
    const file = join(tempFolder(), "run.json");
    const args = "run --mode expedition --ai easy --tier 2 --runs 6 --seed 7 --json".split(" ");
    const result = (await cli([...args, "--replay", file])).json();
    expect(result).toMatchObject({ runs: 6, tier: 2, ships: { cruiser: { runs: 2 }, racer: { runs: 1 } } });
    expect(result.meanStops).toBeGreaterThan(1);
    expect((await cli(args)).json()).toEqual(result);
    expect((await cli(["replay", file, "--json"])).json()).toMatchObject({ valid: true, game: "expedition" });
  });

  it("takes each faction of Ascent in turn, where planning gets further than chance", async () => {
    const file = join(tempFolder(), "run.json");
    const run = async (flags: string, ...more: string[]) =>
      (await cli([...`run --mode ascent --seed 7 --json ${flags}`.split(" "), ...more])).json();
    const easy = await run("--ai easy --runs 5", "--replay", file);
    expect(easy).toMatchObject({ runs: 5, wins: 0, factions: { spades: { runs: 2 }, clubs: { runs: 1 } } });
    expect((await cli(["replay", file, "--json"])).json()).toMatchObject({ valid: true, game: "ascent" });
    expect((await run("--runs 2")).meanStops).toBeGreaterThan(Number(easy.meanStops) + 3);
  });

  it.each([
    "--mode ascent --ship tank",
    "--mode expedition --faction clubs",
    "--mode expedition --tier 11",
    "--mode expedition --ship yacht",
    "--mode chess",
    "--runs 1",
  ])("turns down %s in one line", async (flags) => {
    expect(await cli(`run ${flags}`)).toMatchObject({
      code: 2,
      out: "",
      err: expect.stringMatching(/^.+\n$/),
    });
  });
});
