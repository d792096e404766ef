// Where the containers of libc++ (ABI 2, wasm32) keep their items. One that is half built reads as empty.
import type { Memory } from "../memory.ts";

const MOST_ITEMS = 1 << 22;

export const aligned = (offset: number, align: number): number => Math.ceil(offset / align) * align;

export interface Items {
  start: number;
  length: number;
}

function sane(memory: Memory, start: number, length: number, size: number): Items {
  const isSane = Number.isInteger(length) && length <= MOST_ITEMS && memory.holds(start, length * size);
  return isSane ? { start, length } : { start: 0, length: 0 };
}

export function vectorItems(memory: Memory, address: number, size: number): Items {
  const start = memory.word(address);
  return sane(memory, start, (memory.word(address + 4) - start) / size, size);
}

export const bitItems = (memory: Memory, address: number): Items =>
  sane(memory, memory.word(address), memory.word(address + 4), 1 / 8);

/** A short string lies in place, with its length in the last byte. That byte's top bit marks a long one. */
export function textItems(memory: Memory, address: number): Items {
  const last = Number(memory.integer(address + 11, 1, false));
  if (last < 0x80) return { start: address, length: Math.min(last, 11) };
  return sane(memory, memory.word(address), memory.word(address + 4), 1);
}

export function dequeAddresses(memory: Memory, address: number, size: number): number[] {
  const perBlock = size < 256 ? Math.floor(4096 / size) : 16;
  const [blocks, first, length] = [memory.word(address + 4), memory.word(address + 16), memory.word(address + 20)];
  return Array.from({ length: length > MOST_ITEMS ? 0 : length }, (_, index) => {
    const at = first + index;
    return memory.word(blocks + 4 * Math.floor(at / perBlock)) + (at % perBlock) * size;
  });
}

/** The addresses of the entries of a set or a map. */
export function entryAddresses(memory: Memory, address: number, hashed: boolean, align: number): number[] {
  const [first, count] = hashed ? [address + 8, address + 12] : [address + 4, address + 8];
  const most = Math.min(memory.word(count), MOST_ITEMS);
  // A hash node has a link and a hash before its entry, and a tree node three links and a colour.
  const offset = aligned(hashed ? 8 : 13, align);
  const entries: number[] = [];
  const waiting = [memory.word(first)];
  for (let node = waiting.pop(); node !== undefined && entries.length < most; node = waiting.pop()) {
    if (node === 0) continue;
    entries.push(node + offset);
    waiting.push(memory.word(node));
    if (!hashed) waiting.push(memory.word(node + 4));
  }
  return entries;
}
