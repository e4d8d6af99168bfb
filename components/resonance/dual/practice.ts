import { practiceWith, type Practice } from "@/components/replay/practice";
import { dualKit } from "./kit";

export function dualPractice(): Practice {
  return practiceWith(dualKit);
}
