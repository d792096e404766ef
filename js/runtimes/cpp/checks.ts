// What Clang's checks for undefined behaviour call. They are given the operands, and descriptions of their types.
import type { Memory } from "./memory.ts";

/** A check's data starts with its place in the source. */
const PLACE_BYTES = 12;

/** A subscript of a built-in array. */
export interface Site {
  /** In bytes from 1, of the array's name. */
  column: number;
  /** Of the array that is subscripted, and of those within it. */
  lengths: string[];
}

export interface Complaints {
  /** Whether the check with this address is worth describing. */
  wants(check: number): boolean;
  outside(index: number | bigint, site: Site): void;
  overflow(operation: string): void;
}

export function checks(memory: Memory, { wants, outside, overflow }: Complaints): WebAssembly.ModuleImports {
  const typeAt = (data: number, nth: number): number => memory.word(data + PLACE_BYTES + 4 * nth);

  /** An operand that is wider than a word comes by address. */
  function operand(type: number, handle: number): number | bigint {
    const info = Number(memory.integer(type + 2, 2, false));
    const [bits, signed] = [1 << (info >> 1), (info & 1) === 1];
    if (bits > 32) return memory.integer(handle >>> 0, bits / 8, signed);
    return (signed ? BigInt.asIntN : BigInt.asUintN)(bits, BigInt(handle));
  }

  const binary = (operator: string) => (data: number, left: number, right: number) =>
    wants(data) && overflow(`${operand(typeAt(data, 0), left)} ${operator} ${operand(typeAt(data, 0), right)}`);

  return {
    __ubsan_handle_add_overflow: binary("+"),
    __ubsan_handle_sub_overflow: binary("-"),
    __ubsan_handle_mul_overflow: binary("*"),
    __ubsan_handle_divrem_overflow: binary("/"),
    __ubsan_handle_negate_overflow: (data: number, value: number) =>
      wants(data) && overflow(`0 - ${operand(typeAt(data, 0), value)}`),
    __ubsan_handle_out_of_bounds(data: number, index: number) {
      if (!wants(data)) return;
      const [type = ""] = memory
        .text(typeAt(data, 0) + 4, 400)
        .split(" (aka")
        .slice(-1);
      const lengths = [...type.matchAll(/\[([^\]]*)\]/g)].map(([, length = ""]) => length);
      outside(operand(typeAt(data, 1), index), { column: memory.word(data + 8), lengths });
    },
  };
}
