"use client";

import { onDemand } from "./on-demand";

/** A modal that is open for as long as it is rendered. */
export const Dialog = onDemand(async () => (await import("./Modal")).Modal, { preload: true });
