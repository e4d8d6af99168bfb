import { expect, it } from "vitest";
import * as z from "zod/mini";
import { seal, unseal, type Format } from "@/lib/storage/format";

const format: Format<{ names: string[] }> = {
  label: "A crew",
  schema: z.object({ names: z.array(z.string()) }),
  upgrades: [(text) => (text as string).split(","), (names) => ({ names })],
};
const crew = { names: ["a", "b"] };

it("seals with the latest version", () => {
  expect(seal(format, crew)).toEqual({ version: 3, data: crew });
});

it.each([
  [1, "a,b"],
  [2, ["a", "b"]],
  [3, crew],
])("upgrades version %i step by step", (version, data) => {
  expect(unseal(format, { version, data })).toEqual({ value: crew, flaw: null });
});

it("reports an upgrade that throws as damage", () => {
  expect(unseal(format, { version: 1, data: 7 })).toMatchObject({ value: null, flaw: { kind: "damaged" } });
});

it("reads what it can of a newer version, and says so", () => {
  expect(unseal(format, { version: 4, data: { ...crew, ranks: [] } })).toMatchObject({
    value: crew,
    flaw: { kind: "newer" },
  });
});
