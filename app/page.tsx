import type { ReactElement } from "react";
import { Home } from "@/components/home/Home";

export default function HomePage(): ReactElement {
  return <Home />;
}
