/* Comes before the learner's source. It includes nothing that declares a name which the source might want. */
#pragma clang system_header

#ifdef __cplusplus
extern "C" {
#endif

#define __HOST(name) __attribute__((import_module("host"), import_name(#name)))
#define __HIDDEN __attribute__((nodebug, no_sanitize("undefined")))

/* Returns whether `solution` is to be called in place of `main`. */
__HOST(begin) int __host_begin(void);
__HOST(number) int __host_number(void);
__HOST(calling) void __host_calling(void);
__HOST(returned) void __host_returned(long long);
__HOST(allocated) void __host_allocated(void *, __SIZE_TYPE__);
__HOST(freed) void __host_freed(void *);
__HOST(outside) void __host_outside(int index, int length);
__HOST(ended) void __host_ended(void);
__HOST(threaded) void __host_threaded(void);

/* Calls of these are written into the linked module. Using them here gives them their places among its imports. */
__HOST(enter) void __host_enter(int, int);
__HOST(line) void __host_line(int);
__HOST(turn) void __host_turn(void);
__HOST(leave) void __host_leave(long long);
__HOST(bind) void __host_bind(int, int);
__HOST(destroy) void __host_destroy(int);
__HOST(store) void __host_store(int, int);
__attribute__((export_name("hooks"))) __HIDDEN void __hooks(void) {
  __host_enter(0, 0), __host_line(0), __host_turn(), __host_leave(0);
  __host_bind(0, 0), __host_destroy(0), __host_store(0, 0);
}

void *__real_malloc(__SIZE_TYPE__);
void *__real_calloc(__SIZE_TYPE__, __SIZE_TYPE__);
void *__real_realloc(void *, __SIZE_TYPE__);
void __real_free(void *);

__HIDDEN static void *__noted(void *block, __SIZE_TYPE__ size) {
  if (__CHECKED || !block) __host_allocated(block, size);
  return block;
}
__HIDDEN void *__wrap_malloc(__SIZE_TYPE__ size) { return __noted(__real_malloc(size), size); }
__HIDDEN void *__wrap_calloc(__SIZE_TYPE__ count, __SIZE_TYPE__ size) {
  return __noted(__real_calloc(count, size), count * size);
}
__HIDDEN void *__wrap_realloc(void *block, __SIZE_TYPE__ size) {
  if (__CHECKED) __host_freed(block);
  return __noted(__real_realloc(block, size), size);
}
__HIDDEN void __wrap_free(void *block) {
  if (__CHECKED) __host_freed(block);
  __real_free(block);
}

/* For `system("pause")`. */
__HIDDEN int __wrap_system(const char *command) { return 0; }

__HIDDEN int __wrap_pthread_create(void *thread, void *settings, void *start, void *argument) {
  __host_threaded();
  return 0;
}

/* Any file is the input, which is far shorter than what a program may ask to map. */
#define __MOST_MAPPED (4 << 20)
extern void *const __standard_input __asm__("stdin");
__SIZE_TYPE__ __read_items(void *, __SIZE_TYPE__, __SIZE_TYPE__, void *) __asm__("fread");
__HIDDEN void *__wrap_mmap(void *at, __SIZE_TYPE__ size, int access, int flags, int file, long long offset) {
  if (file < 0) return __wrap_calloc(size, 1);
  if (size > __MOST_MAPPED) size = __MOST_MAPPED;
  void *block = __wrap_calloc(size + 4096, 1);
  __read_items(block, 1, size, __standard_input);
  return block;
}
__HIDDEN int __wrap_munmap(void *at, __SIZE_TYPE__ size) { return 0; }

/* Visual Studio's functions, as habits.ts renames them. */
#define __vs_fopen_s(file, path, mode) (!(*(file) = fopen(path, mode)))
#define __vs_freopen_s(file, path, mode, stream) (!(*(file) = freopen(path, mode, stream)))
#define __vs_memcpy_s(to, room, from, size) __builtin_memcpy(to, from, size)
#define __vs_getch() 0
/* In C++ these may leave out the size of an array. */
#define __THIRD(first, second, third, ...) third
#define __LAST(...) __THIRD(__VA_ARGS__, __SECOND, __FIRST, )(__VA_ARGS__, )
#define __FIRST(first, ...) first
#define __SECOND(first, second, ...) second
#define __vs_strcpy_s(to, ...) __builtin_strcpy(to, __LAST(__VA_ARGS__))
#define __vs_strcat_s(to, ...) __builtin_strcat(to, __LAST(__VA_ARGS__))
#define __vs_gets_s(...) (scanf(" %[^\n]", __FIRST(__VA_ARGS__, )) == 1 ? __FIRST(__VA_ARGS__, ) : 0)
#define __vs_sprintf_s snprintf

typedef unsigned long long __size64;

/* A print must appear at its step, and survive a crash. The aliases keep <stdio.h> out of the program's sight. */
extern void *const __standard_output __asm__("stdout");
int __set_buffer(void *, char *, int, __SIZE_TYPE__) __asm__("setvbuf");
#define __UNBUFFERED 2

int __real___main_void(void);
void __call_solution(void);
__HIDDEN int __wrap___main_void(void) {
  if (__CHECKED) __set_buffer(__standard_output, 0, __UNBUFFERED, 0);
  if (!__host_begin()) return __real___main_void();
  __call_solution();
  return 0;
}

#ifdef __cplusplus
}
#endif

#ifdef __cplusplus
/* `v.size()->*__Wide()` has 64 bits, and so has `npos`. A cast or a `!` binds first, and its result is left as it is. */
struct __Wide {};
#define __INLINE __attribute__((always_inline)) __HIDDEN constexpr
template <class T> __INLINE decltype(auto) operator->*(T &&value, __Wide) {
  if constexpr (__is_same(__remove_cvref(T), unsigned long)) return __size64(long(value));
  else return T(static_cast<T &&>(value));
}

/* Stands before the closing brace of a function, which no `return` passes. */
#if __CHECKED
#define __AT_END __builtin_is_constant_evaluated() ? void() : __host_ended();
#else
#define __AT_END
#endif

namespace std {
using ::__size64;
/* Extensions of libstdc++ that solutions use. */
template <class T> __HIDDEN constexpr T __gnu_gcd(T a, T b) { return b ? __gnu_gcd(b, a % b) : a; }
template <class T> __HIDDEN constexpr int __lg(T n) { return 63 - __builtin_clzll(n); }
}

#if __CHECKED
/* `__Spy() << index < size()` keeps both sides of the comparison. Any other condition gives neither. */
struct __Sides {
  int index = 0, length = -1;
  template <class T> __HIDDEN constexpr __Sides operator<(const T &right) const {
    if constexpr (__is_integral(T)) return {index, int(right)};
    else return {};
  }
#define __ANY(op) template <class T> __HIDDEN constexpr __Sides operator op(const T &) const { return {}; }
  __ANY(<=) __ANY(>) __ANY(>=) __ANY(==) __ANY(!=) __ANY(&&) __ANY(||)
  __HIDDEN constexpr explicit operator bool() const { return true; }
};
struct __Spy {
  template <class T> __HIDDEN constexpr __Sides operator<<(const T &left) const {
    if constexpr (__is_integral(T)) return {int(left), -1};
    else return {};
  }
};
__HIDDEN inline void __report(__Sides sides) { __host_outside(sides.index, sides.length); }

#include <__assert>
#undef _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS
#define _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(test, message) ((test) ? (void)0 : ::__report(::__Spy() << test))
#endif
#endif
