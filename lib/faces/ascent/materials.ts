/** One substance from its outline to its highlight. */
export interface Material {
  ink: string;
  shade: string;
  main: string;
  light: string;
  pale: string;
}

function material(ink: string, shade: string, main: string, light: string, pale: string): Material {
  return { ink, shade, main, light, pale };
}

export const GOLD = material("#2e1503", "#a35a10", "#f2b02e", "#ffdf7e", "#fffbe0");
export const BRASS = material("#241604", "#77511a", "#c49a3e", "#ecd083", "#fff6d2");
export const COPPER = material("#2a0c06", "#8a3318", "#dc7440", "#ffb486", "#ffeedd");
export const SILVER = material("#0f1626", "#56658a", "#aebdd6", "#e2ebf8", "#ffffff");
export const IRON = material("#080b14", "#2b344b", "#5d6b8a", "#9aa9c6", "#e0e9fa");
export const JET = material("#030208", "#0d0b1c", "#262244", "#575085", "#c9c2f5");
export const STONE = material("#14131c", "#4a485c", "#8d8a9c", "#c2bfca", "#efedf0");
export const SAND = material("#2b1a0c", "#96693a", "#d9b072", "#f3d9a4", "#fff6de");
export const WOOD = material("#1c0c05", "#542a12", "#96562a", "#c98a4c", "#f2c890");
export const CLAY = material("#280d07", "#82361f", "#c9683f", "#eb9c6c", "#ffd9b8");
export const IVORY = material("#2c2118", "#b39c7c", "#eee0c4", "#fff7e4", "#ffffff");
export const PEARL = material("#2a2040", "#a493c8", "#e9e0f5", "#fff6fb", "#ffffff");
export const RUBY = material("#26030e", "#85102f", "#e02d4b", "#ff7c82", "#ffe0dc");
export const ROSE = material("#2c0820", "#b92f6f", "#ff6b9d", "#ffb3cc", "#ffedf3");
export const FIRE = material("#3d0a02", "#d62f0c", "#ff8a1e", "#ffd34d", "#fffbd8");
export const LEAF = material("#06200e", "#1a6a2c", "#48b644", "#a2e66c", "#efffcf");
export const JADE = material("#031a17", "#0f7358", "#2fd092", "#a8f4cd", "#eafff4");
export const ICE = material("#06203a", "#1580b5", "#52d6f5", "#b0f0fd", "#f4feff");
export const SAPPHIRE = material("#050c2e", "#182f96", "#3568e8", "#84b2ff", "#e2eeff");
export const AZURE = material("#04122e", "#2a6fdc", "#4ea2ff", "#8cc6ff", "#d6ebff");
export const VIOLET = material("#150730", "#4c24a0", "#8f5cf0", "#c6a6ff", "#f3eaff");

export const SPECTRUM = [RUBY, FIRE, GOLD, JADE, ICE, VIOLET];
