import { pino } from "pino";
import { addMissingSkeletons } from "../accounts/names";
import { FOLDER_IN_USE, stateOf } from "../db/embedded";
import { openDatabase, type DatabaseSettings } from "../db/open";
import { checked, Refused } from "../refused";
import { sendOrder } from "./channel";
import { carryOut, orderSchema, type Order, type Outcome } from "./orders";

/** Carries out an order on the database itself or, if a server has the embedded one open, through that server. */
export async function runOrder(root: string, settings: DatabaseSettings, given: Order): Promise<Outcome> {
  const order = checked(orderSchema, given);
  const { databaseUrl, dataFolder } = settings;
  if (databaseUrl) return runDirectly(root, settings, order);

  const state = await stateOf(dataFolder);
  if (state === "missing") {
    const message = `There is no online database in ${dataFolder}. Give the server's --data or DATABASE_URL.`;
    throw new Refused("no-database", message);
  }
  const outcome = state === "locked" ? await sendOrder(dataFolder, order) : null;
  return (
    outcome ??
    runDirectly(root, settings, order).catch(async (error: unknown) => {
      if (error !== FOLDER_IN_USE) throw error;
      // The server may have been opening the database just then.
      const late = await sendOrder(dataFolder, order);
      if (late) return late;
      throw new Refused("unavailable", "A server that takes no admin commands has this folder. Restart it.");
    })
  );
}

async function runDirectly(root: string, settings: DatabaseSettings, order: Order): Promise<Outcome> {
  const { db, close } = await openDatabase(root, settings, pino({ level: "silent" }));
  try {
    await addMissingSkeletons(db);
    return await carryOut(db, order);
  } finally {
    await close();
  }
}
