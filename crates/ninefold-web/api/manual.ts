// The entry point for programs that load the module themselves.

import load from "../wasm/ninefold.js";

/**
 * Starts the module, which the package exports as `ninefold/ninefold.wasm`, from its address, its
 * bytes or its compiled form. Await this before any other call.
 */
export async function init(
  module: string | URL | Response | BufferSource | WebAssembly.Module,
): Promise<void> {
  await load({ module_or_path: module });
}

export * from "./functions.js";
