import clsx from "clsx";
import { Rocket } from "lucide-react";
import { useMemo, useState, type ReactElement } from "react";
import { RunLaunch, RunnerPicker } from "@/components/game/run/RunLaunch";
import type { LaunchScreenProps } from "@/components/game/run/RunPage";
import { shipPicture, sitePicture } from "@/components/space/pictures";
import { CONTENT, createExpeditionConfig } from "@/lib/engine/combat/expedition/content";
import { actOf, kitOf } from "@/lib/engine/combat/expedition/loadout";
import { expeditionRules } from "@/lib/engine/combat/expedition/rules";
import { tierText } from "@/lib/engine/combat/expedition/text";
import type { ExpeditionTypes } from "@/lib/engine/combat/expedition/types";
import { SHIP_IDS, shipOf, type ShipId } from "@/lib/engine/combat/ships";
import { expeditionLauncher } from "@/lib/stores/combat/expedition/runs";
import { DeckCards, ShipFigures } from "./Build";
import styles from "./launch.module.css";

const SHIPS = SHIP_IDS.filter((ship) => ship in CONTENT.ships);

export function LaunchScreen({
  query,
  openTier,
  unfinished,
}: LaunchScreenProps<ExpeditionTypes>): ReactElement {
  const [last] = useState(expeditionLauncher.last);
  const [ship, setShip] = useState(SHIPS.find((id) => id === query.ship) ?? last.ship);
  return (
    <RunLaunch
      title="Expedition"
      lead="Cross four zones on one hull, and build your deck on the way."
      zone="haven"
      {...{ query, openTier }}
      lastTier={last.tier}
      tierText={(tier) => tierText(CONTENT, tier)}
      resume={unfinished && `Continue in ${actOf(unfinished).name}`}
      start={{ label: "Launch", icon: Rocket }}
      onLaunch={(tier, seed) => expeditionLauncher.launch({ ship, tier }, seed)}
    >
      {(tier) => <Hangar ship={ship} tier={tier} onChange={setShip} />}
    </RunLaunch>
  );
}

interface HangarProps {
  ship: ShipId;
  tier: number;
  onChange: (ship: ShipId) => void;
}

function Hangar({ ship, tier, onChange }: HangarProps): ReactElement {
  // What a run starts with does not depend on its seed.
  const start = useMemo(
    () => expeditionRules.setup(createExpeditionConfig(ship, tier), "").state,
    [ship, tier],
  );
  return (
    <div className={styles.hangar}>
      <RunnerPicker label="Ship" ids={SHIPS} chosen={ship} onChange={onChange}>
        {(id) => (
          <>
            <img src={shipPicture(id)} alt="" />
            {shipOf(id).name}
          </>
        )}
      </RunnerPicker>
      <div aria-hidden className={styles.view}>
        <img src={sitePicture("gate")} alt="" className={styles.gate} />
        <img key={ship} src={shipPicture(ship, "rear")} alt="" className={styles.ship} />
      </div>
      <section aria-label={shipOf(ship).name} className={clsx("panel", styles.kit)}>
        <div className="flex flex-wrap items-center justify-between gap-x-4">
          <h3 className="font-display text-2xl font-bold low:text-base">{shipOf(ship).name}</h3>
          <ShipFigures run={start} />
        </div>
        <p className="mb-1 text-muted low:text-sm">{kitOf(start.config).plan}</p>
        <DeckCards run={start} className="grid-cols-5 max-sm:grid-cols-4" />
      </section>
    </div>
  );
}
