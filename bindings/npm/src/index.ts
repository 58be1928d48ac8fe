export * from "./ace.js";
export * from "./classic.js";
export * from "./generated/types.js";
export { init } from "./library.js";
export type { Fields } from "./structs.js";
