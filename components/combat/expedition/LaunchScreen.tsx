import clsx from "clsx";
import { House, Play, Rocket } from "lucide-react";
import { useId, useMemo, useState, type ReactElement } from "react";
import { SeedField, TierPicker } from "@/components/game/run/LaunchFields";
import { RunScene, RunStage } from "@/components/game/run/RunStage";
import { SettingsButton } from "@/components/shell/SettingsButton";
import { shipPicture, sitePicture } from "@/components/space/pictures";
import { Button, LinkButton } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/Dialog";
import { CONTENT, createExpeditionConfig } from "@/lib/engine/combat/expedition/content";
import { actOf, kitOf } from "@/lib/engine/combat/expedition/loadout";
import { expeditionRules } from "@/lib/engine/combat/expedition/rules";
import { tierText } from "@/lib/engine/combat/expedition/text";
import type { PublicRun } from "@/lib/engine/combat/expedition/types";
import { SHIP_IDS, shipOf, type ShipId } from "@/lib/engine/combat/ships";
import { tierSchema } from "@/lib/engine/run/run";
import { lastLaunch, type Launch } from "@/lib/stores/combat/expedition/runs";
import { DeckCards, ShipFigures } from "./Build";
import styles from "./launch.module.css";

interface LaunchScreenProps {
  /** A shared link's `ship`, `tier` and `seed`. */
  query: Record<string, string>;
  openTier: number;
  unfinished: PublicRun | null;
  onContinue: () => void;
  onLaunch: (launch: Launch, seed: string) => void;
}

const SHIPS = SHIP_IDS.filter((ship) => ship in CONTENT.ships);

/** Where a run is set up: its ship, its tier and its seed. */
export function LaunchScreen({
  query,
  openTier,
  unfinished,
  onContinue,
  onLaunch,
}: LaunchScreenProps): ReactElement {
  const [last] = useState(lastLaunch);
  const linkedTier = query.tier ? tierSchema.safeParse(Number(query.tier)).data : undefined;
  const [ship, setShip] = useState(SHIPS.find((id) => id === query.ship) ?? last.ship);
  const [tier, setTier] = useState(Math.min(linkedTier ?? last.tier, openTier));
  const [seed, setSeed] = useState(query.seed ?? "");
  const [confirming, setConfirming] = useState(false);
  // What a run starts with does not depend on its seed.
  const start = useMemo(
    () => expeditionRules.setup(createExpeditionConfig(ship, tier), "").state,
    [ship, tier],
  );
  const launch = (): void => onLaunch({ ship, tier }, seed);

  const bar = (
    <>
      <LinkButton tone="ghost" icon={House} href="/" aria-label="Home" className="size-10 px-0! text-lg" />
      <SettingsButton className="mr-auto" />
      {unfinished && (
        <Button tone="primary" size="sm" icon={Play} onClick={onContinue}>
          Continue in {actOf(unfinished).name}
        </Button>
      )}
    </>
  );
  const detail = (
    <>
      <TierPicker
        tier={tier}
        openTier={openTier}
        textOf={(one) => tierText(CONTENT, one)}
        onChange={setTier}
      />
      {linkedTier !== undefined && linkedTier > openTier && (
        <p className="text-warn">The link is for tier {linkedTier}, which you have not opened.</p>
      )}
    </>
  );
  const actions = (
    <>
      <SeedField seed={seed} onChange={setSeed} />
      <Button
        data-once
        tone={unfinished ? "plain" : "primary"}
        icon={Rocket}
        className="sm:min-w-32"
        onClick={unfinished ? () => setConfirming(true) : launch}
      >
        Launch
      </Button>
    </>
  );
  return (
    <main className="starfield relative h-dvh overflow-clip select-none">
      <h1 className="sr-only">Expedition</h1>
      <RunStage zone="haven" bar={bar}>
        <RunScene
          title="Expedition"
          aside={
            <p className="text-sm text-ink/85 low:text-xs">
              Cross four zones on one hull, and build your deck on the way.
            </p>
          }
          detail={detail}
          actions={actions}
        >
          <div className={styles.hangar}>
            <ShipPicker ship={ship} onChange={setShip} />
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
        </RunScene>
      </RunStage>
      {confirming && (
        <ConfirmDialog
          title="Give up your run in progress?"
          confirmLabel="Give up and launch"
          onConfirm={launch}
          onClose={() => setConfirming(false)}
        >
          <p>Only one run is kept at a time. That one ends here, and pays for the stops that it cleared.</p>
        </ConfirmDialog>
      )}
    </main>
  );
}

function ShipPicker({ ship, onChange }: { ship: ShipId; onChange: (ship: ShipId) => void }): ReactElement {
  const name = useId();
  return (
    <div role="radiogroup" aria-label="Ship" className={styles.ships}>
      {SHIPS.map((id) => (
        <label key={id}>
          <img src={shipPicture(id)} alt="" />
          {shipOf(id).name}
          <input type="radio" name={name} checked={id === ship} onChange={() => onChange(id)} />
        </label>
      ))}
    </div>
  );
}
