"use client";

import { useState, type ReactElement } from "react";
import { Choice, Toggle } from "@/components/ui/Choice";
import { Dialog } from "@/components/ui/Dialog";
import { onDemand } from "@/components/ui/on-demand";
import { Loading } from "@/components/ui/Placeholder";
import { SOUNDS } from "@/lib/audio/common-sounds";
import { playSound } from "@/lib/audio/synth";
import { useMusic } from "@/lib/stores/music";
import { changeSettings, useSettings } from "@/lib/stores/settings";

// This part needs both games' cards.
const SavePanel = onDemand(async () => (await import("@/components/save/SavePanel")).SavePanel, {
  loading: () => <Loading label="Opening your save" />,
});

const QUALITIES = [
  { value: "auto", label: "Auto" },
  { value: "high", label: "High" },
  { value: "low", label: "Low" },
  { value: "off", label: "Off (2D)" },
] as const;

const SPEEDS = [
  { value: "normal", label: "1×" },
  { value: "fast", label: "2×" },
  { value: "instant", label: "Instant" },
] as const;

const MOTIONS = [
  { value: "system", label: "As the system" },
  { value: "full", label: "Full" },
  { value: "reduced", label: "Reduced" },
] as const;

interface SliderProps {
  label: string;
  value: number;
  disabled: boolean;
  onChange: (value: number) => void;
}

function Slider({ label, value, disabled, onChange }: SliderProps): ReactElement {
  return (
    <label className="flex min-h-10 items-center justify-between gap-4 whitespace-nowrap">
      {label}
      <input
        type="range"
        min={0}
        max={1}
        step={0.05}
        {...{ value, disabled }}
        className="w-1/2 accent-accent"
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </label>
  );
}

export function SettingsDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { quality, speed, motion, volume, music, muted } = useSettings();
  // Away from a game there is no music to set the level by.
  const [sampling, setSampling] = useState(false);
  useMusic(sampling ? "haven" : null, 0);
  return (
    <Dialog title="Settings" onClose={onClose}>
      <div className="space-y-4">
        <Choice
          label="3D quality"
          value={quality}
          options={QUALITIES}
          onChange={(next) => changeSettings({ quality: next })}
        />
        <Choice
          label="Animation speed"
          value={speed}
          options={SPEEDS}
          onChange={(next) => changeSettings({ speed: next })}
        />
        <Choice
          label="Motion"
          value={motion}
          options={MOTIONS}
          onChange={(next) => changeSettings({ motion: next })}
        />
        <div>
          <Toggle label="Sound" checked={!muted} onChange={(on) => changeSettings({ muted: !on })} />
          <Slider
            label="Effects volume"
            value={volume}
            disabled={muted}
            onChange={(next) => {
              changeSettings({ volume: next });
              playSound(SOUNDS.pick);
            }}
          />
          <Slider
            label="Music volume"
            value={music}
            disabled={muted}
            onChange={(next) => {
              changeSettings({ music: next });
              setSampling(true);
            }}
          />
        </div>
        <hr className="border-line" />
        <SavePanel />
      </div>
    </Dialog>
  );
}
