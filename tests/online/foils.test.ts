// @vitest-environment jsdom
import { beforeEach, describe, expect, it, vi } from "vitest";
import { accept } from "@/lib/engine/core/result";
import { disenchant } from "@/lib/progression/collection";
import { cardsOfRarity } from "@/lib/progression/draw";
import { FOIL_PRICE, orderFoil, withFoils } from "@/lib/progression/foils";
import { copiesOwned, starterProfile, withCards } from "@/lib/progression/profile";
import { openTab } from "../storage/browser";
import { pilotNamed } from "./fake-socket";

const CARD = cardsOfRarity("legendary")[0]!.id;
const SAVINGS = FOIL_PRICE + 5;

let account: ReturnType<typeof pilotNamed> & { isGuest: boolean; tokens: number };
let fault: "request-lost" | "answer-lost" | "proxy-error" | null;

async function serve(address: string): Promise<Response> {
  if (fault === "request-lost") throw new TypeError("Failed to fetch");
  if (fault === "proxy-error") return new Response("<h1>Bad gateway</h1>", { status: 502 });
  if (address.endsWith("redeem") && !account.foils.includes(CARD)) {
    if (account.tokens === 0)
      return Response.json({ code: "no-token", message: "No token." }, { status: 400 });
    account = { ...account, tokens: account.tokens - 1, foils: [CARD] };
  }
  if (fault === "answer-lost") throw new TypeError("Failed to fetch");
  return Response.json({ account });
}

async function visit() {
  const { loadProfile, changeProfile } = await openTab();
  const holdings = async () => {
    const profile = await loadProfile();
    return {
      copies: copiesOwned(profile, CARD),
      credits: profile.credits,
      tokens: account.tokens,
      order: profile.foilOrder,
    };
  };
  return { changeProfile, holdings, ...(await import("@/lib/stores/online/foils")) };
}

beforeEach(async () => {
  account = { ...pilotNamed("Ada"), isGuest: true, tokens: 2 };
  fault = null;
  vi.stubGlobal("fetch", serve);
  await (await visit()).changeProfile((profile) => accept({ profile: { ...profile, credits: SAVINGS } }));
});

const BOUGHT = { copies: 1, credits: 5, tokens: 1, order: null };

describe("redeeming a token", () => {
  it("buys one card when two tabs try at once", async () => {
    const tabs = [await visit(), await visit()];
    const refusals = await Promise.all(tabs.map((tab) => tab.buyFoil(CARD)));
    expect(refusals.filter((refusal) => refusal === null)).toHaveLength(1);
    expect(await tabs[0]!.holdings()).toEqual(BOUGHT);
  });

  it.each(["request-lost", "answer-lost", "proxy-error"] as const)(
    "is finished once, later, after %s",
    async (kind) => {
      fault = kind;
      const first = await visit();
      expect(await first.buyFoil(CARD)).toMatchObject({ code: "unreachable" });
      await first.catchUpOnFoils();
      expect(await first.holdings()).toMatchObject({ copies: 0, credits: 5, order: { card: CARD } });

      fault = null;
      const tabs = [await visit(), await visit()];
      await Promise.all(tabs.map((tab) => tab.catchUpOnFoils()));
      expect(await tabs[0]!.holdings()).toEqual(BOUGHT);
    },
  );

  it("gives the credits back if there is no token", async () => {
    account.tokens = 0;
    const tab = await visit();
    expect(await tab.buyFoil(CARD)).toMatchObject({ code: "no-token" });
    expect(await tab.holdings()).toEqual({ copies: 0, credits: SAVINGS, tokens: 0, order: null });
  });

  it("brings a foil bought in another browser into this one, once", async () => {
    account.foils = [CARD];
    const tab = await visit();
    await tab.catchUpOnFoils();
    await tab.catchUpOnFoils();
    expect(await tab.holdings()).toMatchObject({ copies: 1, credits: SAVINGS });
  });
});

describe("a foil card", () => {
  it("must be a Legendary that the pilot can pay for", () => {
    const rich = { ...starterProfile(), credits: FOIL_PRICE };
    expect(orderFoil(rich, "plasma-bolt")).toMatchObject({ refusal: { code: "not-legendary" } });
    expect(orderFoil({ ...rich, credits: FOIL_PRICE - 1 }, CARD)).toMatchObject({
      refusal: { code: "short-of-credits" },
    });
    expect(orderFoil(withFoils(rich, [CARD]), CARD)).toMatchObject({ refusal: { code: "complete" } });
  });

  it("can't be disenchanted, though a plain copy beside it can", () => {
    const profile = withFoils(starterProfile(), [CARD]);
    expect(disenchant(profile, [CARD])).toMatchObject({ refusal: { code: "foil" } });
    expect(disenchant(withCards(profile, [CARD]), [CARD]).ok).toBe(true);
  });
});
