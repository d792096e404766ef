// Which recorded values a store to memory has touched.

const PAGE_BITS = 8;

/** From an address up to another. */
export type Extent = [number, number];

/** A variable or an object. It owns the objects that lie inside it, which end when it does. */
export abstract class Watcher {
  static #count = 0;
  readonly age = Watcher.#count++;
  readonly spans = new Set<Span>();
  /** By address. */
  readonly parts = new Map<number, Watcher>();
  /** The spans that stand for something kept elsewhere, by the address that leads to them. */
  readonly leads = new Map<number, Span>();
  touched: Extent[] = [];

  /** Records what has been stored. */
  abstract update(touched: Extent[]): void;
}

export interface Span {
  watcher: Watcher;
  start: number;
  end: number;
  /** A store here counts as one to this address. */
  lead?: number;
}

export class Watches {
  readonly #pages = new Map<number, Span[]>();
  #touched: Watcher[] = [];

  add(watcher: Watcher, start: number, end: number): Span {
    const span = { watcher, start, end };
    watcher.spans.add(span);
    for (let page = start >> PAGE_BITS; page <= (end - 1) >> PAGE_BITS; page++) {
      const spans = this.#pages.get(page);
      if (spans) spans.push(span);
      else this.#pages.set(page, [span]);
    }
    return span;
  }

  /** Watches the place to which the value at `lead` points, and no longer the place to which it did. */
  follow(watcher: Watcher, lead: number, start: number, end: number): void {
    this.remove(watcher.leads.get(lead));
    watcher.leads.set(lead, Object.assign(this.add(watcher, start, end), { lead }));
  }

  remove(span: Span | undefined): void {
    if (!span?.watcher.spans.delete(span)) return;
    for (let page = span.start >> PAGE_BITS; page <= (span.end - 1) >> PAGE_BITS; page++) {
      const spans = this.#pages.get(page);
      spans?.splice(spans.indexOf(span), 1);
    }
  }

  /** Stops watching a value and all its parts. */
  drop(watcher: Watcher | undefined): void {
    if (!watcher) return;
    for (const span of watcher.spans) this.remove(span);
    for (const part of watcher.parts.values()) this.drop(part);
    watcher.parts.clear();
    watcher.touched = [];
  }

  dropPart(owner: Watcher, address: number): void {
    this.drop(owner.parts.get(address));
    owner.parts.delete(address);
  }

  around(address: number): Watcher[] {
    const spans = this.#pages.get(address >> PAGE_BITS) ?? [];
    return spans.filter(({ start, end }) => start <= address && address < end).map(({ watcher }) => watcher);
  }

  store(address: number, size: number): void {
    const limit = address + size;
    for (let page = address >> PAGE_BITS; page <= (limit - 1) >> PAGE_BITS; page++) {
      const spans = this.#pages.get(page);
      if (!spans) continue;
      for (const { watcher, start, end, lead } of spans) {
        if (end <= address || limit <= start) continue;
        const from = lead ?? Math.max(start, address);
        const to = lead === undefined ? Math.min(end, limit) : lead + 1;
        const last = watcher.touched.at(-1);
        if (!last) this.#touched.push(watcher);
        if (last && last[0] <= from && from <= last[1]) last[1] = Math.max(last[1], to);
        else watcher.touched.push([from, to]);
      }
    }
  }

  /** Owners come first, since they may drop their parts. */
  flush(): void {
    if (this.#touched.length === 0) return;
    const watchers = this.#touched.sort((a, b) => a.age - b.age);
    this.#touched = [];
    for (const watcher of watchers) {
      const { touched } = watcher;
      watcher.touched = [];
      if (touched.length > 0) watcher.update(touched);
    }
  }
}

export const overlaps = (touched: Extent[], start: number, size: number): boolean =>
  touched.some(([from, to]) => from < start + size && start < to);
