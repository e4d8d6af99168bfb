import { Command, InvalidArgumentError, Option } from "commander";
import { TIMES } from "@/lib/protocol/online/limits";
import type { App, Running, ServeSettings } from "@/lib/server/serve";
import { databaseSettings, dataOption } from "./database";
import { EXIT, InputError, wholeNumber, type Io } from "./io";

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"];
const LEAST_SECRET_LENGTH = 32;

interface ServeOptions {
  host: string;
  port: number;
  data: string;
  publicUrl?: string;
  proxies: number;
  socketAddress?: string;
  logLevel: string;
  pages: boolean;
  dev?: boolean;
}

function describeFault(code: string | undefined, { host, port }: ServeOptions): string | null {
  switch (code) {
    case "EADDRINUSE":
      // Saves belong to an address, so moving to a free port unasked would seem to lose them.
      return `Port ${port} is already in use. Stop what is using it, or choose another with --port (a browser keeps a separate save for each port).`;
    case "EACCES":
      return `This user may not listen on port ${port}. Choose another with --port.`;
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `${host} is not an address of this machine. Try --host 0.0.0.0.`;
    default:
      return null;
  }
}

function origin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.pathname === "/") return url.origin;
  throw new InvalidArgumentError("Give an address with no path, such as https://arena.example.");
}

function socketAddress(text: string): string {
  if (/^[^/\s]+\/rt(\/[\w-]+)?$/.test(text)) return text;
  throw new InvalidArgumentError("Give HOST/rt/NAME or HOST:PORT/rt, such as arena.example/rt/a.");
}

/** Secrets come from the environment, where other users of the machine cannot list them. */
function settingsFrom({ data, pages, dev, logLevel, ...options }: ServeOptions): ServeSettings {
  const { databaseUrl, dataFolder } = databaseSettings(data);
  const [redisUrl, authSecret] = ["REDIS_URL", "AUTH_SECRET"].map((name) => process.env[name] || undefined);
  if (redisUrl && !/^rediss?:\/\//.test(redisUrl))
    throw new InputError("REDIS_URL must start with redis://.");
  if (redisUrl && !databaseUrl) {
    throw new InputError("REDIS_URL needs DATABASE_URL too: processes cannot share the embedded database.");
  }
  if (redisUrl && !options.socketAddress) {
    throw new InputError("With REDIS_URL, each process needs its own --socket-address.");
  }
  if (authSecret && authSecret.length < LEAST_SECRET_LENGTH) {
    throw new InputError(`AUTH_SECRET must have at least ${LEAST_SECRET_LENGTH} characters.`);
  }
  const site = dev ? "dev" : pages ? "built" : "none";
  return {
    ...options,
    databaseUrl,
    redisUrl,
    authSecret,
    dataFolder,
    pages: site,
    times: TIMES,
  };
}

async function start(io: Io, app: App, options: ServeOptions): Promise<Running> {
  const settings = settingsFrom(options);
  // Loaded here, so that the other commands start without them.
  const { serve, ServiceError } = await import("@/lib/server/serve");
  const { createLog, logConsole } = await import("@/lib/server/log");
  const log = createLog(options.logLevel, io.streams.stderr);
  const running = await serve(app, settings, log).catch((error: NodeJS.ErrnoException) => {
    const fault = error instanceof ServiceError ? error.message : describeFault(error.code, options);
    throw fault ? new InputError(fault, EXIT.invalid) : error;
  });

  if (!options.dev) logConsole(log);
  // Colyseus leaves some Redis calls unawaited, and an outage must not end every game in this process.
  process.on("unhandledRejection", (err) => log.error({ err }, "unhandled rejection"));
  let stopping: Promise<void> | undefined;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      stopping ??= running.close().then(
        () => process.exit(EXIT.ok),
        (err: unknown) => {
          log.error({ err }, "the server did not stop cleanly");
          process.exit(EXIT.invalid);
        },
      );
    });
  }
  return running;
}

export function serveCommand(io: Io, app: App): Command {
  return new Command("serve")
    .description("serve the app (the default)")
    .option("--port <port>", "the port; 0 takes any free one", wholeNumber(0, 65535), 3000)
    .option("--host <host>", "the address to listen on; 0.0.0.0 opens it to your network", "127.0.0.1")
    .addOption(dataOption())
    .option("--public-url <url>", "the address that players type, behind a proxy", origin)
    .option("--proxies <count>", "how many proxies add to X-Forwarded-For", wholeNumber(0, 9), 0)
    .option("--socket-address <address>", "where browsers reach this process, with REDIS_URL", socketAddress)
    .addOption(
      new Option("--log-level <level>", "the least that is logged").choices(LOG_LEVELS).default("info"),
    )
    .option("--no-pages", "serve online play alone")
    .addOption(new Option("--dev", "serve the sources, with hot reload").conflicts("pages"))
    .action(async (options: ServeOptions) => {
      const [local, ...others] = (await start(io, app, options)).addresses;
      io.out(`Tesseract Arena is ready at ${local}`);
      for (const address of others) io.out(`On your network: ${address}`);
    });
}
