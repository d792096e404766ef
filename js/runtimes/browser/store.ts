// The runtimes' files: fetched from the site's own host when first used, and then kept for use with no network.
import { type Files, type Manifest, PACKED, PACKS, type Pack } from "../files.ts";
import { RuntimeFailure } from "../runtime.ts";

/** A classroom's network may hang and never fail. */
const MS_FOR_MANIFEST = 3000;
const MANIFEST = "manifest.json";

export interface Download {
  /** In bytes, before any compression by the host. */
  done: number;
  total: number;
}

/** It is fetched from `source`, and kept unpacked under `url`. */
type Entry = Manifest[Pack][number] & { url: string; source: string };

export class Store {
  #manifest: Manifest | undefined;
  /** Stands in for the cache where the browser gives none, or it is full. */
  readonly #held = new Map<string, Uint8Array>();

  /** `folder` is the URL of the site's `runtimes/`. */
  constructor(private readonly folder: URL) {}

  async #cache(): Promise<Cache | undefined> {
    try {
      return await caches.open(`stepladder-runtimes ${this.folder}`);
    } catch {
      return undefined;
    }
  }

  async #readManifest(): Promise<Manifest> {
    if (!/^https?:$/.test(this.folder.protocol)) throw new RuntimeFailure("not-here", "The page has no host.");
    const url = new URL(MANIFEST, this.folder);
    const cache = await this.#cache();
    const kept = await cache?.match(url);
    const signal = kept && AbortSignal.timeout(MS_FOR_MANIFEST);
    const fresh = await fetch(url, { cache: "no-cache", signal }).catch(() => undefined);
    if (!fresh && !kept) throw new RuntimeFailure("download", MANIFEST);
    for (const response of [fresh, kept]) {
      // Some hosts answer every unknown path with the page.
      const manifest = response?.ok ? await response.json().catch(() => undefined) : undefined;
      if (!PACKS.every((pack) => Array.isArray(manifest?.[pack]))) continue;
      await cache?.put(url, new Response(JSON.stringify(manifest))).catch(() => {});
      return manifest;
    }
    throw new RuntimeFailure("not-here", "The site has no runtimes.");
  }

  async #entries(pack: Pack): Promise<Entry[]> {
    this.#manifest ??= await this.#readManifest();
    const address = (name: string, version: string): string =>
      new URL(`./${pack}/${name}?${encodeURIComponent(version)}`, this.folder).href;
    return this.#manifest[pack].map((file) => ({
      ...file,
      url: address(file.name, file.version),
      source: address(file.packedSize ? file.name + PACKED : file.name, file.version),
    }));
  }

  async #missing(entries: Entry[]): Promise<Entry[]> {
    const kept = (await (await this.#cache())?.keys())?.map(({ url }) => url) ?? [];
    return entries.filter(({ url }) => !kept.includes(url) && !this.#held.has(url));
  }

  /** The bytes that are still to be fetched. */
  async sizeToFetch(pack: Pack): Promise<number> {
    return totalOf(await this.#missing(await this.#entries(pack)));
  }

  async files(pack: Pack, signal: AbortSignal, onDownload?: (download: Download) => void): Promise<Files> {
    const entries = await this.#entries(pack);
    const cache = await this.#cache();
    const total = totalOf(await this.#missing(entries));
    let done = 0;
    const advance = (bytes: number): void => {
      done += bytes;
      onDownload?.({ done, total: Math.max(done, total) });
    };
    const files: Files = {};
    for (const entry of entries) {
      const kept = await (await cache?.match(entry.url))?.arrayBuffer().catch(() => undefined);
      let bytes = kept ? new Uint8Array(kept) : this.#held.get(entry.url);
      if (bytes?.length !== entry.size) {
        const fetched = await download(entry, signal, advance);
        await this.#keep(cache, entry.url, fetched);
        bytes = fetched;
      }
      files[entry.name] = bytes;
    }
    return files;
  }

  async #keep(cache: Cache | undefined, url: string, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    try {
      if (!cache) throw new Error("There is no cache.");
      // Earlier versions differ only in the query.
      await cache.delete(url, { ignoreSearch: true });
      await cache.put(url, new Response(bytes));
    } catch {
      this.#held.set(url, bytes);
    }
  }
}

const totalOf = (entries: Entry[]): number =>
  entries.reduce((total, { size, packedSize = size }) => total + packedSize, 0);

async function download(entry: Entry, signal: AbortSignal, advance: (bytes: number) => void) {
  const bytes = new Uint8Array(entry.size);
  let length = 0;
  try {
    const response = await fetch(entry.source, { signal, cache: "no-store" });
    if (response.status === 404) throw new RuntimeFailure("not-here", entry.name);
    const counter = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
      transform(chunk, onward) {
        advance(chunk.length);
        onward.enqueue(chunk);
      },
    });
    const arriving = response.ok ? response.body?.pipeThrough(counter) : undefined;
    const reader = (entry.packedSize ? arriving?.pipeThrough(new DecompressionStream("gzip")) : arriving)?.getReader();
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      bytes.set(chunk.value, length);
      length += chunk.value.length;
    }
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof RuntimeFailure ? error : new RuntimeFailure("download", entry.name);
  }
  if (length !== entry.size) throw new RuntimeFailure("download", entry.name);
  return bytes;
}
