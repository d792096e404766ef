// A program's memory. Its pointers cannot be trusted, so what lies outside it reads as nothing.

export class Memory {
  #view: DataView = new DataView(new ArrayBuffer(0));
  #bytes: Uint8Array = new Uint8Array(0);
  /** An instance's memory exists only after the imports that read it. */
  wasm: WebAssembly.Memory | undefined;

  holds(address: number, size: number): boolean {
    // Growth empties the old views.
    if (this.#bytes.length === 0 && this.wasm) {
      this.#view = new DataView(this.wasm.buffer);
      this.#bytes = new Uint8Array(this.wasm.buffer);
    }
    return address >= 0 && size >= 0 && address + size <= this.#bytes.length;
  }

  bytes(address: number, size: number): Uint8Array {
    return this.holds(address, size) ? this.#bytes.subarray(address, address + size) : new Uint8Array(0);
  }

  word(address: number): number {
    return this.holds(address, 4) ? this.#view.getUint32(address, true) : 0;
  }

  integer(address: number, size: number, signed: boolean): number | bigint {
    if (!this.holds(address, size)) return 0;
    const view = this.#view;
    if (size === 4) return signed ? view.getInt32(address, true) : view.getUint32(address, true);
    if (size === 1) return signed ? view.getInt8(address) : view.getUint8(address);
    if (size === 2) return signed ? view.getInt16(address, true) : view.getUint16(address, true);
    const bits = this.bytes(address, size).reduceRight((high, byte) => (high << 8n) | BigInt(byte), 0n);
    return signed ? BigInt.asIntN(8 * size, bits) : bits;
  }

  /** Undefined for a `long double`. */
  float(address: number, size: number): number | undefined {
    if (size > 8 || !this.holds(address, size)) return undefined;
    return size === 4 ? this.#view.getFloat32(address, true) : this.#view.getFloat64(address, true);
  }

  /** Up to its terminating zero. */
  text(address: number, most: number): string {
    const bytes = this.bytes(address, most);
    const end = bytes.indexOf(0);
    return new TextDecoder().decode(end < 0 ? bytes : bytes.subarray(0, end));
  }
}
