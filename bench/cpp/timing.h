#pragma once
#include <algorithm>
#include <cstdio>
#include <ctime>

// Prints the answer and the fastest of several runs, in milliseconds of CPU time. `prepare` is not timed.
template <class Prepare, class Solve>
void report(int runs, Prepare prepare, Solve solve) {
    double fastest = 1e300;
    // Being volatile, it keeps the compiler from dropping any run.
    volatile int answer = 0;
    for (int run = 0; run < runs; run++) {
        prepare();
        std::clock_t start = std::clock();
        answer = solve();
        fastest = std::min(fastest, 1000.0 * (std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::printf("%d %.6f\n", answer, fastest);
}
