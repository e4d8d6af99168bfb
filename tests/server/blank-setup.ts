import { ensureBlank } from "@/lib/server/db/blank";
import { ROOT } from "@/scripts/lib/project.mjs";

/** Makes the blank database once, before several test files each set about it. */
export async function setup() {
  await ensureBlank(ROOT);
}
