// The colours of each theme's backcloths, which make its cards look related.

export type Tones = readonly [deep: string, middle: string, bright: string];

export const RIFT: Tones = ["#06010e", "#4c1490", "#d890ff"];
export const FIELD: Tones = ["#010618", "#0c44b4", "#78dcff"];
export const FIRE: Tones = ["#140204", "#b82406", "#ffb02c"];
export const AMBER: Tones = ["#140a04", "#9c5810", "#ffe08c"];
export const CHARGE: Tones = ["#05041a", "#4c3c78", "#ffd868"];
export const DUST: Tones = ["#031214", "#17706c", "#c4f4d4"];
export const ALARM: Tones = ["#0c0004", "#8c0814", "#ff6a48"];
export const TRACER: Tones = ["#0c0218", "#84106c", "#ff9cd0"];
