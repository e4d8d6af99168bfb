"use client";

import { Settings } from "lucide-react";
import dynamic from "next/dynamic";
import { useState, type ReactElement } from "react";
import { IconButton } from "@/components/ui/Button";

const SettingsDialog = dynamic(async () => (await import("./SettingsDialog")).SettingsDialog, { ssr: false });

export function SettingsButton({ className }: { className?: string }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Settings} label="Settings" className={className} onClick={() => setOpen(true)} />
      {open && <SettingsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
