import { practiceWith, type Practice } from "@/components/replay/practice";
import { combatKit } from "./kit";

export function combatPractice(): Practice {
  return practiceWith(combatKit);
}
