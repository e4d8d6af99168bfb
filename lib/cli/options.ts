import { InvalidArgumentError } from "commander";

export const JSON_FLAG = ["--json", "print only JSON"] as const;

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function commaList(text: string): string[] {
  return text.split(",").map((item) => item.trim());
}
