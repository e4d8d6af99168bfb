import { pino } from "pino";
import { addMissingSkeletons } from "../accounts/names";
import { FOLDER_IN_USE, stateOf } from "../db/embedded";
import { openDatabase, type DatabaseSettings } from "../db/open";
import { parseOrRefuse, Refused } from "../refused";
import { sendCommand } from "./channel";
import { execute, commandSchema, type AdminCommand, type AdminResult } from "./commands";

/** Runs a command on the database itself or, if a server has the embedded one open, through that server. */
export async function runCommand(
  root: string,
  settings: DatabaseSettings,
  given: AdminCommand,
): Promise<AdminResult> {
  const command = parseOrRefuse(commandSchema, given);
  const { databaseUrl, dataFolder } = settings;
  if (databaseUrl) return runDirectly(root, settings, command);

  const state = await stateOf(dataFolder);
  if (state === "missing") {
    const message = `There is no online database in ${dataFolder}. Give the server's --data or DATABASE_URL.`;
    throw new Refused("no-database", message);
  }
  const result = state === "locked" ? await sendCommand(dataFolder, command) : null;
  return (
    result ??
    runDirectly(root, settings, command).catch(async (error: unknown) => {
      if (error !== FOLDER_IN_USE) throw error;
      // The server may have been opening the database just then.
      const late = await sendCommand(dataFolder, command);
      if (late) return late;
      throw new Refused("unavailable", "A server that takes no admin commands has this folder. Restart it.");
    })
  );
}

async function runDirectly(
  root: string,
  settings: DatabaseSettings,
  command: AdminCommand,
): Promise<AdminResult> {
  const { db, close } = await openDatabase(root, settings, pino({ level: "silent" }));
  try {
    await addMissingSkeletons(db);
    return await execute(db, command);
  } finally {
    await close();
  }
}
