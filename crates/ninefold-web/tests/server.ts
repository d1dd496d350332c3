import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const FOLDER = "/some/folder/";

/** As on a plain host, WebAssembly has no type of its own. */
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

export interface Site {
  address: string;
  close: () => void;
}

/** A static host on loopback that has the files in a folder below its root. */
export async function serve(files: string): Promise<Site> {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const name = pathname.slice(FOLDER.length) || "index.html";
    const body = await readFile(join(files, name)).catch(() => undefined);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    if (body && pathname.startsWith(FOLDER)) response.setHeader("content-type", type).end(body);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`,
    close: () => server.close().closeAllConnections(),
  };
}
