// What Pyodide needs beyond the language itself, made from the language alone.
import type { Files } from "../../files.ts";

const CHUNK = 8192;
const NON_ASCII = /(?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})|[\x80-\xff]/g;
const UNFINISHED = /(?:[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})$/;

function character(bytes: string): string {
  try {
    return bytes.length > 1 ? decodeURIComponent(escape(bytes)) : "\ufffd";
  } catch {
    return "\ufffd";
  }
}

/** For UTF-8, which includes the ASCII that Pyodide asks for as Latin-1. */
class TextDecoder {
  #unfinished = "";

  decode(bytes: Uint8Array, { stream = false } = {}): string {
    let text = this.#unfinished;
    for (let at = 0; at < bytes.length; at += CHUNK)
      text += String.fromCharCode.apply(null, bytes.subarray(at, at + CHUNK) as never);
    this.#unfinished = (stream && UNFINISHED.exec(text.slice(-3))?.[0]) || "";
    return text.slice(0, text.length - this.#unfinished.length).replace(NON_ASCII, character);
  }
}

class TextEncoder {
  encode(text: string): Uint8Array {
    const binary = /[^\0-\x7f]/.test(text) ? unescape(encodeURIComponent(text)) : text;
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
    return bytes;
  }
}

/** It never goes back or stands still, since a program may divide by the time that it took. */
function steadyClock(): () => number {
  let [last, now] = [Date.now(), 0];
  return () => {
    const wall = Date.now();
    now += Math.max(wall - last, 1e-6);
    last = wall;
    return now;
  };
}

export function addGlobals(files: Files): void {
  const ignore = (): void => {};
  Object.assign(globalThis, {
    TextDecoder,
    TextEncoder,
    performance: { now: steadyClock() },
    crypto: { getRandomValues: (bytes: Uint8Array) => bytes.set(bytes.map(() => Math.random() * 256)) },
    setTimeout: ignore,
    clearTimeout: ignore,
    // Pyodide takes these for a JavaScript shell's, and Emscripten the last for a worker's. Neither then asks for more.
    read: ignore,
    load: ignore,
    readbuffer: (path: string) => files[path.slice(1)]?.buffer,
    WorkerGlobalScope: {},
  });
}
