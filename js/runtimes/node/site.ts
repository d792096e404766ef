// The site's `runtimes/` folder, made from the installed packages. The build copies it, and `open` serves it.
import { createHash } from "node:crypto";
import { createReadStream, readdirSync, readFileSync, statSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream";
import { fileURLToPath } from "node:url";
import { CONTENTS, type Manifest, nameOf, PACKS } from "../files.ts";

const OURS = fileURLToPath(new URL("..", import.meta.url));

interface Site {
  manifest: Manifest;
  /** Where each file is, by its path under `runtimes/`. */
  paths: Map<string, string>;
}

export function installed(name: string): { folder: string; version: string } {
  const folder = dirname(createRequire(import.meta.url).resolve(name));
  const top = folder.slice(0, folder.lastIndexOf(join(name)) + name.length);
  return { folder, version: JSON.parse(readFileSync(join(top, "package.json"), "utf8")).version };
}

export function siteFiles(): Site {
  const manifest: Manifest = { worker: [], python: [], clang: [] };
  const paths = new Map<string, string>();
  for (const pack of PACKS) {
    const add = (name: string, path: string, version: string): void => {
      manifest[pack].push({ name, size: statSync(path).size, version });
      paths.set(`${pack}/${name}`, path);
    };
    const contents = CONTENTS[pack];
    if (contents.package) {
      const { folder, version } = installed(contents.package);
      for (const name of contents.theirs) add(name, join(folder, name), version);
    }
    for (const file of contents.ours) {
      const path = join(OURS, file);
      add(nameOf(file), path, createHash("sha256").update(readFileSync(path)).digest("hex").slice(0, 16));
    }
  }
  for (const name of readdirSync(join(OURS, "licences"))) paths.set(`licences/${name}`, join(OURS, "licences", name));
  return { manifest, paths };
}

/** `url` is what follows `runtimes/`. Without the packages, the page is told that there are no runtimes. */
export function serveRuntime(url: string, response: ServerResponse): void {
  const [name = ""] = url.split("?");
  const headers = { "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" };
  try {
    const { manifest, paths } = siteFiles();
    const path = paths.get(name);
    if (name === "manifest.json") {
      response.writeHead(200, { ...headers, "Content-Type": "application/json" }).end(JSON.stringify(manifest));
    } else if (path) {
      const type = name.endsWith(".txt") ? "text/plain; charset=utf-8" : "application/octet-stream";
      response.writeHead(200, { ...headers, "Content-Type": type, "Content-Length": statSync(path).size });
      pipeline(createReadStream(path), response, () => {});
    } else {
      response.writeHead(404).end();
    }
  } catch {
    response.writeHead(404).end();
  }
}
