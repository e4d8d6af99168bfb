import { practiceWith, type Practice } from "@/components/replay/practice";
import { resonanceKit } from "./kit";

export function resonancePractice(): Practice {
  return practiceWith(resonanceKit);
}
