// @vitest-environment jsdom
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { SESSION_ENDINGS } from "@/lib/protocol/online/socket";
import { call, UNREACHABLE } from "@/lib/session/online/api";
import { dial } from "@/lib/session/online/dial";
import { BLANK_MEMORY, readOnlineMemory } from "@/lib/storage/online";
import { useNotices } from "@/lib/stores/notices";
import { refreshAccount, register, signOut, useAccount } from "@/lib/stores/online/account";
import { blockedPilots, setBlocked, syncBlocks } from "@/lib/stores/online/blocks";
import { LobbyRoom } from "@/lib/stores/online/lobby";
import { remember } from "@/lib/stores/online/memory";
import { FakeSocket, pilotNamed } from "./fake-socket";

vi.mock("@/lib/session/online/dial");
vi.mock("@/lib/session/online/api", async (original) => ({ ...(await original<object>()), call: vi.fn() }));

const accountOf = (name: string) => ({ ...pilotNamed(name), isGuest: true, tokens: 0 });
const [ada, bo, gone] = [accountOf("Ada"), { id: "id-Bo", name: "Bo" }, { id: "id-Gone", name: "Gone" }];

let routes: Record<string, (input: { pilot: string }) => Result<object> | Promise<Result<object>>>;
let blocked: object[];
let socket: FakeSocket;
let room: LobbyRoom;

beforeEach(async () => {
  blocked = [];
  routes = {
    blocks: () => accept({ blocked }),
    block: ({ pilot }) =>
      pilot === bo.id ? accept({ blocked: (blocked = [bo]) }) : refuse("no-pilot", "Gone."),
    unblock: () => accept({ blocked: (blocked = []) }),
  };
  vi.mocked(call).mockImplementation(async (route, input) => routes[route]!(input as never) as never);
  vi.mocked(dial).mockImplementation(async () => accept((socket = new FakeSocket())));
  useAccount.setState({ account: ada, failure: null });
  remember({ ...BLANK_MEMORY, muted: [gone, bo] });
  room = new LobbyRoom();
  await vi.waitFor(() => expect(readOnlineMemory().muted).toEqual([]));
});
afterEach(() => room.close());

describe("blocks", () => {
  it("take over a browser's mutes on joining a room, less those of pilots who are gone", () => {
    expect(blocked).toEqual([bo]);
    expect(blockedPilots()).toEqual([bo]);
  });

  it("hold in the browser while the server is out of reach, and then go to the account", async () => {
    expect(await setBlocked(bo, false)).toBe("Bo is unblocked.");
    const { block } = routes;
    routes.block = () => ({ ok: false, refusal: UNREACHABLE });
    expect(await setBlocked(bo, true)).toContain("in this browser only");
    await syncBlocks();
    expect([blockedPilots(), blocked]).toEqual([[bo], []]);
    routes.block = block!;
    await syncBlocks();
    expect([readOnlineMemory().muted, blocked]).toEqual([[], [bo]]);
  });
});

describe("the account", () => {
  it.each(Object.entries(SESSION_ENDINGS))(
    "is dropped, with the reason, on %s",
    (ending, { code, message }) => {
      socket.drop(code);
      expect(useAccount.getState()).toMatchObject({ account: null, failure: { code: ending, message } });
      expect(room.network.getState().connection.status).toBe("ended");
    },
  );

  it("gives no reason to the tab that signed out, which goes on as a guest", async () => {
    const failures = new Set();
    const stop = useAccount.subscribe(({ failure }) => failures.add(failure));
    routes.guest = () => accept({ account: accountOf("Guest") });
    routes["sign-out"] = () => {
      socket.drop(SESSION_ENDINGS["left-in-other-tab"].code);
      return accept({});
    };
    await signOut();
    stop();
    expect(useAccount.getState().account?.name).toBe("Guest");
    expect([...failures]).toEqual([null]);
  });

  it("is not lost to an answer that was asked for with the cookie from before registering", async () => {
    let answer!: (result: Result<object>) => void;
    routes.account = () => new Promise((resolve) => (answer = resolve));
    routes.register = () => accept({ account: { ...ada, isGuest: false }, recoveryCode: "CODE" });
    const refreshed = refreshAccount();
    await register({ name: ada.name, password: "correct horse" });
    answer(accept({ account: null }));
    await refreshed;
    expect(useAccount.getState()).toEqual({
      account: { ...ada, isGuest: false },
      failure: null,
      recoveryCode: "CODE",
    });
  });

  it("becomes the one that another tab signed in to while this one was cut off", async () => {
    routes.account = () => accept({ account: accountOf("Other") });
    socket.drop(1006);
    await vi.waitFor(() => expect(useAccount.getState().account?.name).toBe("Other"), { timeout: 30_000 });
  });

  it("follows a new name that the host gave, and says so", async () => {
    const renamed = { ...ada, name: "Reformed" };
    routes.account = () => accept({ account: renamed });
    const queued = { combat: 0, constructed: 0, shared: 0, dual: 0 };
    socket.tell({
      type: "lobby",
      lobby: { online: 1, pilots: [{ ...renamed, doing: "lobby" }], games: [], queued },
    });
    await vi.waitFor(() => expect(useAccount.getState().account).toEqual(renamed));
    expect(useNotices.getState().notices).toMatchObject([{ text: "Your name is now Reformed." }]);
  });
});
