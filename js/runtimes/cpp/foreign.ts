// What g++ on a judge's x86 Linux has, and Clang for wasm32 has not. Including it is harmless, and using it is our limit.
import type { RunError } from "../runtime.ts";

export const FOREIGN_HEADER =
  /^(bits\/(?!stdc\+\+\.h$)|(ext|tr1|tr2|linux|parallel)\/|\w*intrin\.h$|(cpuid|omp|setjmp|sys\/(resource|syscall|wait))\.h$|csetjmp$)/;

const FOREIGN_NAME = new RegExp(
  `\\b(${[
    /__gnu_(?:pbds|cxx)(?:::\w+)?|tr[12](?=::)|_Find_(?:first|next)|__float128|__gnu_parallel|omp_\w+/,
    /_mm\d*_\w+|__m(?:64|128|256|512)\w?|_\w+_u(?:32|64)|__builtin_(?:ia32|cpu)_\w+|__rdtsc|asm/,
    /[gs]etrlimit|rlimit|RLIM\w+|syscall|fork|__libc_start_main|jmp_buf|setjmp|longjmp/,
    /signature mismatch|memory too small/,
  ]
    .map(({ source }) => source)
    .join("|")})\\b`,
);

/** The limit of ours that a compiler's messages speak of, if any. */
export function limitIn(messages: string[]): RunError | undefined {
  const name = FOREIGN_NAME.exec(messages.join("\n"))?.[1];
  if (!name) return undefined;
  return { name: "compiler", message: name.replace("signature mismatch", "undeclared function") };
}

/** Takes the place of a header that is not here. It declares enough for a template's unused `typedef`. */
export const STAND_IN = `#pragma once
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <math.h>
#ifdef __cplusplus
#include <bits/stdc++.h>
namespace __gnu_pbds {
struct null_type; struct rb_tree_tag; struct splay_tree_tag;
template <class...> struct tree_order_statistics_node_update;
template <class, class, class = void, class = void, template <class...> class = tree_order_statistics_node_update> struct tree;
template <class...> struct gp_hash_table;
template <class...> struct cc_hash_table;
}
namespace __gnu_cxx { template <class...> struct rope; typedef rope<char> crope; }
#endif
`;
