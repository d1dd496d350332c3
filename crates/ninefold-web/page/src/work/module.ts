import { XzReadableStream } from "xz-decompress";
import address from "../../../wasm/page.wasm.xz?url";

async function compile() {
  const { ok, status, body } = await fetch(address);
  if (!ok || !body) throw new Error(`the host answered ${status}`);
  return WebAssembly.compile(await new Response(new XzReadableStream(body)).arrayBuffer());
}

/** The WebAssembly module, compiled once for the page and all its workers. */
export const compiled = compile();
