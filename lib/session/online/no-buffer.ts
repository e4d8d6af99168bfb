/** Stands in for Node's `Buffer` in the browser. msgpackr only asks whether it exists, and Next would add 7 KB to say yes. */
export const Buffer = undefined;
