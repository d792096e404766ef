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
namespace std {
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
