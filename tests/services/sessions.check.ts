import { expect, it, onTestFinished } from "vitest";
import { SESSION_ENDINGS } from "@/lib/protocol/online/socket";
import { Player } from "../server/player";
import { servicesForFile, startMember } from "./services";

const services = servicesForFile();

async function startProcess() {
  const started = await startMember(services.postgres.url, services.redis.url);
  onTestFinished(async () => void (await started.stop()));
  return started;
}

it("holds a block and ends a session in another process, with Redis or without", async () => {
  const [one, two] = await Promise.all([startProcess(), startProcess()]);
  const [ada, bo, cy] = [
    await Player.arrive(one.origin),
    await Player.arrive(one.origin),
    await Player.arrive(one.origin),
  ];
  const tabs = [
    await ada.open({ room: "lobby" }),
    await bo.open({ room: "lobby" }),
    await cy.open({ room: "lobby" }),
  ] as const;
  ada.origin = bo.origin = two.origin;

  await ada.call("sign-out", {});
  // The timer may get there before the word from the other process does.
  expect(await tabs[0].link.closed).toBeOneOf([
    SESSION_ENDINGS["left-in-other-tab"].code,
    SESSION_ENDINGS["session-ended"].code,
  ]);

  await services.redis.stop();
  await bo.call("block", { pilot: cy.id });
  await tabs[2].does({ type: "say", text: "unwanted" });
  await tabs[1].caughtUp();
  expect(tabs[1].all("chat")).toEqual([]);
  await bo.call("sign-out", {});
  expect(await tabs[1].link.closed).toBe(SESSION_ENDINGS["session-ended"].code);
  await tabs[2].caughtUp();
});
