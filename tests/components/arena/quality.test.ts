import { describe, expect, it } from "vitest";
import { chooseQuality, pixelRatioFor } from "@/components/space/quality";

describe("quality", () => {
  it.each([
    ["auto", "Apple M2", false, "high"],
    ["auto", "Apple M2", true, "low"],
    ["auto", "ANGLE (Google, Vulkan (SwiftShader Device))", false, "low"],
    ["high", "llvmpipe", true, "high"],
    ["high", null, false, "off"],
  ] as const)("set to %s on %s (struggling: %s) is %s", (setting, device, struggling, chosen) => {
    expect(chooseQuality(setting, device, struggling)).toBe(chosen);
  });

  it.each([
    ["low", 1280, 720, 1, 1],
    ["low", 1920, 1080, 1, 0.71],
    ["low", 390, 844, 3, 1.79],
    ["high", 390, 844, 3, 2],
    ["high", 1920, 1080, 1, 1],
  ] as const)("%s draws %d×%d at device ratio %d with ratio %d", (quality, width, height, device, ratio) => {
    expect(pixelRatioFor(quality, width * height, device)).toBeCloseTo(ratio);
  });
});
