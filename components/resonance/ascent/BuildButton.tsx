import { Layers } from "lucide-react";
import { useState, type ReactElement } from "react";
import { IconButton } from "@/components/ui/Button";
import type { RunBuild } from "@/lib/engine/resonance/ascent/trials";
import { BuildDialog } from "./Build";
import type { Run } from "./scene";

/** The way to the build from a trial's menu. */
export function BuildButton({ run }: { run: Run }): ReactElement {
  const [shown, show] = useState<RunBuild | null>(null);
  const open = (): void => {
    const { config, build, game } = run.getState().view;
    // The build's own relics are brought up to date only when the trial ends.
    show({ config, build: { ...build, relics: game?.trial?.relics ?? build.relics } });
  };
  return (
    <>
      <IconButton icon={Layers} label="Deck and relics" onClick={open} />
      {shown && <BuildDialog run={shown} onClose={() => show(null)} />}
    </>
  );
}
