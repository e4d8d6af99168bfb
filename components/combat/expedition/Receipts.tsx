import clsx from "clsx";
import { Coins, Heart } from "lucide-react";
import type { ReactElement } from "react";
import { buildTuning } from "@/lib/engine/combat/expedition/loadout";
import type { PublicRun, Receipt } from "@/lib/engine/combat/expedition/types";
import { upgradeOf } from "@/lib/engine/combat/variants";
import { signed } from "@/lib/engine/core/words";
import { byId } from "@/lib/engine/run/content";
import { ShownCard } from "./Build";
import { ModuleLine } from "./Modules";

const AMOUNTS = {
  credits: { icon: Coins, colour: "text-warn", unit: "credits" },
  hull: { icon: Heart, colour: "text-hull", unit: "hull" },
  "max-hull": { icon: Heart, colour: "text-hull", unit: "maximum hull" },
};
const CARD_TAGS = { card: "Added", upgrade: "Upgraded", remove: "Removed" };

/** What a fight or an answer gave and took. */
export function Receipts({ run, receipts = [] }: { run: PublicRun; receipts?: Receipt[] }): ReactElement {
  return (
    <ul className="flex flex-wrap items-center justify-center gap-x-3 gap-y-2 empty:hidden">
      {receipts.map((receipt, index) => (
        <li key={index} className="animate-pop">
          <Received run={run} receipt={receipt} />
        </li>
      ))}
    </ul>
  );
}

function Received({ run, receipt }: { run: PublicRun; receipt: Receipt }): ReactElement {
  if (receipt.kind === "module")
    return <ModuleLine module={byId(run.config.content.modules, receipt.module)} />;
  if ("card" in receipt) {
    const card = receipt.kind === "upgrade" ? upgradeOf(receipt.card) : receipt.card;
    return (
      <div className={clsx("w-32 low:w-20", receipt.kind === "remove" && "grayscale")}>
        <ShownCard card={card} tuning={buildTuning(run, [card])} tag={CARD_TAGS[receipt.kind]} />
      </div>
    );
  }
  const { icon: Icon, colour, unit } = AMOUNTS[receipt.kind];
  return (
    <p
      className={clsx(
        "flex items-center gap-1.5 font-display font-bold low:text-sm",
        receipt.amount < 0 ? "text-bad" : colour,
      )}
    >
      <Icon aria-hidden className="size-[1.1em]" />
      {signed(receipt.amount)} {unit}
    </p>
  );
}
