"use client";

import { useEffect } from "react";
import { offerBackupAdvice } from "@/lib/stores/save-notices";

/** Says once, away from any game, that the browser has not promised to keep the save. */
export function BackupAdvice(): null {
  useEffect(() => offerBackupAdvice(), []);
  return null;
}
