// What Clang's checks for undefined behaviour call. They are given the operands, and descriptions of their types.
import type { Memory } from "./memory.ts";

/** A check's data starts with its place in the source. */
const PLACE_BYTES = 12;

export interface Complaints {
  /** The length is undefined where it is not known. */
  outside(index: number | bigint, length: number | undefined): void;
  overflow(operation: string): void;
}

export function checks(memory: Memory, { outside, overflow }: Complaints): WebAssembly.ModuleImports {
  const typeAt = (data: number, nth: number): number => memory.word(data + PLACE_BYTES + 4 * nth);

  /** An operand that is wider than a word comes by address. */
  function operand(type: number, handle: number): number | bigint {
    const info = Number(memory.integer(type + 2, 2, false));
    const [bits, signed] = [1 << (info >> 1), (info & 1) === 1];
    if (bits > 32) return memory.integer(handle >>> 0, bits / 8, signed);
    return (signed ? BigInt.asIntN : BigInt.asUintN)(bits, BigInt(handle));
  }

  const binary = (operator: string) => (data: number, left: number, right: number) =>
    overflow(`${operand(typeAt(data, 0), left)} ${operator} ${operand(typeAt(data, 0), right)}`);

  return {
    __ubsan_handle_add_overflow: binary("+"),
    __ubsan_handle_sub_overflow: binary("-"),
    __ubsan_handle_mul_overflow: binary("*"),
    __ubsan_handle_divrem_overflow: binary("/"),
    __ubsan_handle_negate_overflow: (data: number, value: number) => overflow(`0 - ${operand(typeAt(data, 0), value)}`),
    __ubsan_handle_out_of_bounds(data: number, index: number) {
      const length = /^[^[]*\[(\d+)\]/.exec(memory.text(typeAt(data, 0) + 4, 200))?.[1];
      outside(operand(typeAt(data, 1), index), length === undefined ? undefined : Number(length));
    },
  };
}
