// The entry point for bundlers, which copy the file that this form of URL names.

import { init } from "./manual.js";

await init(new URL("../wasm/ninefold_bg.wasm", import.meta.url));

export * from "./functions.js";
