// A wasm module can do only what its imports do. Once Python has started, it keeps just those that a contest program needs.

/** Streams and files in memory, the clock, and the interpreter's own workings. */
const KEPT = new Set(
  `fd_close fd_fdstat_get fd_pread fd_read fd_seek fd_sync fd_write _mmap_js _munmap_js _try_fcntl64 _maybe_poll_async
  __syscall_dup __syscall_dup3 __syscall_faccessat __syscall_fcntl64 __syscall_fstat64 __syscall_getcwd __syscall_getdents64
  __syscall_ioctl __syscall_lstat64 __syscall_newfstatat __syscall_openat __syscall_poll __syscall_readlinkat __syscall_stat64
  clock_res_get clock_time_get emscripten_date_now emscripten_get_now _gmtime_js _localtime_js _mktime_js _timegm_js _tzset_js
  random_get emscripten_get_heap_max emscripten_resize_heap _PyEM_TrampolineCall_JS _Py_CheckEmscriptenSignals_Helper`.split(
    /\s+/,
  ),
);
export const NOT_PERMITTED = 63;

/** A system call fails as it would in a judge's sandbox. All else, such as any use of JavaScript, ends the run. */
function refuse(name: string): number {
  if (/^(__syscall_.*|_emscripten_system|getaddrinfo|getnameinfo)$/.test(name)) return -NOT_PERMITTED;
  throw new Error(`${name} is not available.`);
}

export class Seal {
  isClosed = false;

  /** Changes the imports in place, since Emscripten also fills the module's table from them. */
  fit(imports: Record<string, unknown>): void {
    for (const [name, original] of Object.entries(imports)) {
      if (KEPT.has(name)) continue;
      if (typeof original === "function") {
        const guarded = (...args: unknown[]): unknown => (this.isClosed ? refuse(name) : original(...args));
        imports[name] = Object.assign(guarded, original);
      } else if (String(original) === "[object WebAssembly.Suspending]") {
        imports[name] = () => refuse(name);
      }
    }
  }
}
