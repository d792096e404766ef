/* Comes after the learner's source, whose macros still hold: `int` may mean `long long` here, as it does there. */
#pragma clang system_header

#if !__HAS_MAIN
__HIDDEN signed main(void) { return 0; }
#endif

/* The host gives a count of calls, and for each the header's numbers, the numbers of rows and columns, and the rows. */
__HIDDEN void __call_solution(void) {
#ifdef __SOLUTION
  for (int __calls = __host_number(); __calls > 0; __calls--) {
    int __header[__HEADER];
    for (int __i = 0; __i < __HEADER; __i++) __header[__i] = __host_number();
    int __height = __host_number(), __width = __host_number();
#if __TAKES_VECTOR
    std::vector<std::vector<int>> __rows(__height, std::vector<int>(__width));
#else
    int **__rows = (int **)__builtin_calloc(__height, sizeof(int *));
    for (int __i = 0; __i < __height; __i++) __rows[__i] = (int *)__builtin_calloc(__width, sizeof(int));
#endif
    for (int __i = 0; __i < __height; __i++) {
      int *__row = __width ? &__rows[__i][0] : 0;
      for (int __j = 0; __j < __width; __j++) __row[__j] = __host_number();
    }
    __host_calling();
    __host_returned(__SOLUTION);
  }
#endif
}
