// Throwaway PostgreSQL and Redis servers: loopback only, a free port, a temporary folder.
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

export interface Service {
  url: string;
  /** Stops it, and gives the function that starts it again on the same port and files. */
  shutDown(): Promise<() => Promise<void>>;
  stop(): Promise<void>;
}

const DEBIAN_POSTGRES = "/usr/lib/postgresql";

export function findProgram(name: string): string | undefined {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, "bin")),
    ...(process.env.PATH ?? "").split(delimiter),
  ];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

function program(name: string): string {
  const path = findProgram(name);
  if (!path) throw new Error(`${name} is not installed. On Debian: apt-get install postgresql redis-server`);
  return path;
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

interface Home {
  cwd: string;
  uid?: number;
  gid?: number;
}

/** PostgreSQL refuses to run as root. */
function createHome(): Home {
  const cwd = mkdtempSync(join(tmpdir(), "tesseract-arena-"));
  if (process.getuid?.() !== 0) return { cwd };
  const idOf = (flag: string): number => Number(execFileSync("id", [flag, "nobody"]));
  const [uid, gid] = [idOf("-u"), idOf("-g")];
  chownSync(cwd, uid, gid);
  return { cwd, uid, gid };
}

/** Resolves, once it is ready, to the function that ends it. */
async function run(path: string, args: string[], home: Home): Promise<() => Promise<void>> {
  const child = spawn(path, args, { ...home, stdio: ["ignore", "pipe", "pipe"] });
  const ended = once(child, "close");
  const interrupt = (): boolean => child.kill("SIGINT");
  process.once("exit", interrupt);
  let output = "";
  await new Promise<void>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => /ready to accept connections/i.test((output += text)) && resolve());
    }
    ended.then(() => reject(new Error(`${path} did not start: ${output}`)), reject);
  });
  return async () => {
    process.off("exit", interrupt);
    interrupt();
    await ended;
  };
}

async function launch(path: string, args: string[], home: Home, url: string): Promise<Service> {
  const clear = (): void => rmSync(home.cwd, { recursive: true, force: true });
  let end = await run(path, args, home).catch((error: unknown) => {
    clear();
    throw error;
  });
  return {
    url,
    async shutDown() {
      await end();
      return async () => void (end = await run(path, args, home));
    },
    stop: () => end().then(clear),
  };
}

export async function startPostgres(): Promise<Service> {
  const [initdb, postgres] = [program("initdb"), program("postgres")];
  const home = createHome();
  await promisify(execFile)(
    initdb,
    ["-D", "data", "-U", "arena", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"],
    home,
  );
  const port = await freePort();
  const args = ["-D", "data", "-h", "127.0.0.1", "-p", String(port), "-k", ""];
  return launch(postgres, args, home, `postgres://arena@127.0.0.1:${port}/postgres`);
}

export async function startRedis(): Promise<Service> {
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", ""];
  return launch(program("redis-server"), args, createHome(), `redis://127.0.0.1:${port}`);
}
