import { Command } from "commander";
import { addressesOf, serve, type App } from "@/lib/server/serve";
import { EXIT, InputError, type Io } from "./io";
import { wholeNumber } from "./options";

interface ServeOptions {
  host: string;
  port: number;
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

export function serveCommand(io: Io, app: App): Command {
  return new Command("serve")
    .description("serve the app (the default)")
    .option("--port <port>", "the port; 0 takes any free one", wholeNumber(0, 65535), 3000)
    .option("--host <host>", "the address to listen on; 0.0.0.0 opens it to your network", "127.0.0.1")
    .action(async (options: ServeOptions) => {
      const server = await serve(app, options.host, options.port).catch((error: NodeJS.ErrnoException) => {
        const fault = describeFault(error.code, options);
        throw fault ? new InputError(fault, EXIT.invalid) : error;
      });
      const [local, ...others] = addressesOf(server);
      io.out(`Tesseract Arena is ready at ${local}`);
      for (const address of others) io.out(`On your network: ${address}`);
    });
}
