"use client";

import { useEffect } from "react";
import { guardPresses } from "@/components/ui/press-guard";
import { surviveTranslation } from "@/components/ui/survive-translation";

/** Protects every page from stray presses and from page translators. */
export function PageGuards(): null {
  useEffect(() => guardPresses(), []);
  useEffect(() => surviveTranslation(document.body), []);
  return null;
}
