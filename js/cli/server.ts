import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { catalogue } from "../lib/words/catalogue.ts";
import { serveRuntime } from "../runtimes/node/site.ts";
import { UsageError } from "./io.ts";
import { say } from "./language.ts";

const RUNTIMES_PATH = "/runtimes/";
const LOOPBACK_NAMES = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** Serves the site on loopback, and with it texts that are too long for a URL, by path. Resolves to its URL. */
export async function serve(port: number, texts: Record<string, string> = {}): Promise<string> {
  const site = sirv(fileURLToPath(new URL("../site", import.meta.url)), {
    etag: true,
    setHeaders: (response) => response.setHeader("Cache-Control", "no-cache"),
  });
  const server = createServer((request, response) => {
    // A page elsewhere can point its own host name at loopback; it must not read the user's puzzle.
    const text = Object.entries(texts).find(([path]) => request.url === `/${path}`)?.[1];
    if (text && LOOPBACK_NAMES.test(request.headers.host ?? "")) {
      response.writeHead(200, { "Content-Type": "text/plain", "Cache-Control": "no-store" }).end(text);
    } else if (request.url?.startsWith(RUNTIMES_PATH)) {
      serveRuntime(request.url.slice(RUNTIMES_PATH.length), response);
    } else {
      site(request, response);
    }
  });
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const reason =
      code === "EADDRINUSE"
        ? say(catalogue("is in use by another program", "다른 프로그램이 쓰고 있습니다"))
        : say(catalogue(`cannot be used (${message})`, `쓸 수 없습니다 (${message})`));
    throw new UsageError(
      say(
        catalogue(
          `Port ${port} ${reason}. Choose another with --port, or a free one with --port 0.`,
          `${port}번 포트는 ${reason}. --port 옵션으로 다른 포트를 고르거나 --port 0으로 빈 포트를 쓰세요.`,
        ),
      ),
    );
  }
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
