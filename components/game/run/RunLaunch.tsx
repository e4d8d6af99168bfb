import { House, Play, type LucideIcon } from "lucide-react";
import { useId, useState, type ReactElement, type ReactNode } from "react";
import { SettingsButton } from "@/components/shell/SettingsButton";
import type { ZoneId } from "@/components/space/pictures";
import { Button, LinkButton } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/Dialog";
import { clearQuery } from "@/components/ui/use-query";
import { tierSchema } from "@/lib/engine/run/run";
import { SeedField, TierPicker } from "./LaunchFields";
import styles from "./run.module.css";
import { RunScene, RunStage } from "./RunStage";

interface RunLaunchProps {
  title: string;
  lead: string;
  zone: ZoneId;
  /** A shared link's `tier` and `seed`. */
  query: Record<string, string>;
  openTier: number;
  lastTier: number;
  tierText: (tier: number) => string;
  /** The label of the way back to a run in progress. */
  resume: string | null;
  start: { label: string; icon: LucideIcon };
  onLaunch: (tier: number, seed: string) => Promise<void>;
  /** The choice of who sets out, and what they start with. */
  children: (tier: number) => ReactNode;
}

/** Where a run is set up: who sets out, its tier and its seed. */
export function RunLaunch(props: RunLaunchProps): ReactElement {
  const { title, lead, zone, query, openTier, lastTier, tierText, resume, start, onLaunch, children } = props;
  const linkedTier = query.tier ? tierSchema.safeParse(Number(query.tier)).data : undefined;
  const [tier, setTier] = useState(Math.min(linkedTier ?? lastTier, openTier));
  const [seed, setSeed] = useState(query.seed ?? "");
  const [confirming, setConfirming] = useState(false);
  const launch = (): void => void onLaunch(tier, seed).then(clearQuery);

  const bar = (
    <>
      <LinkButton tone="ghost" icon={House} href="/" aria-label="Home" className="size-10 px-0! text-lg" />
      <SettingsButton className="mr-auto" />
      {resume && (
        <Button tone="primary" size="sm" icon={Play} onClick={clearQuery}>
          {resume}
        </Button>
      )}
    </>
  );
  const detail = (
    <>
      <TierPicker tier={tier} openTier={openTier} textOf={tierText} onChange={setTier} />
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
        tone={resume ? "plain" : "primary"}
        icon={start.icon}
        className="sm:min-w-32"
        onClick={resume ? () => setConfirming(true) : launch}
      >
        {start.label}
      </Button>
    </>
  );
  return (
    <main className="starfield relative h-dvh overflow-clip select-none">
      <h1 className="sr-only">{title}</h1>
      <RunStage zone={zone} bar={bar}>
        <RunScene
          aside={<p className="text-sm text-ink/85 low:text-xs">{lead}</p>}
          {...{ title, detail, actions }}
        >
          {children(tier)}
        </RunScene>
      </RunStage>
      {confirming && (
        <ConfirmDialog
          title="Give up your run in progress?"
          confirmLabel={`Give up and ${start.label.toLowerCase()}`}
          onConfirm={launch}
          onClose={() => setConfirming(false)}
        >
          <p>Only one run is kept at a time. That one ends here, and pays for how far it got.</p>
        </ConfirmDialog>
      )}
    </main>
  );
}

interface RunnerPickerProps<Id> {
  label: string;
  ids: readonly Id[];
  chosen: Id;
  onChange: (id: Id) => void;
  /** A picture, and then a name. */
  children: (id: Id) => ReactNode;
}

/** A row of ships or factions. It takes the grid area `runners`. */
export function RunnerPicker<Id extends string>(props: RunnerPickerProps<Id>): ReactElement {
  const { label, ids, chosen, onChange, children } = props;
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={styles.runners}>
      {ids.map((id) => (
        <label key={id}>
          {children(id)}
          <input type="radio" name={name} checked={id === chosen} onChange={() => onChange(id)} />
        </label>
      ))}
    </div>
  );
}
