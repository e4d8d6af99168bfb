"use client";

import { Settings } from "lucide-react";
import { useState, type ReactElement } from "react";
import { IconButton } from "@/components/ui/Button";
import { onDemand } from "@/components/ui/on-demand";

// This button is on every page, and many have no other dialog to load.
const SettingsDialog = onDemand(async () => (await import("./SettingsDialog")).SettingsDialog);

export function SettingsButton({ className }: { className?: string }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Settings} label="Settings" className={className} onClick={() => setOpen(true)} />
      {open && <SettingsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
