"use client";

import type { ReactElement } from "react";
import { FlightScreen } from "./FlightScreen";

export function FlightPage(): ReactElement {
  return <FlightScreen />;
}
