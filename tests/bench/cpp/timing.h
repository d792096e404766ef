#pragma once
#include <algorithm>
#include <cstdio>
#include <ctime>

// The fastest of several runs, in milliseconds of CPU time. `prepare` is not timed.
template <class Prepare, class Solve>
double fastest(int runs, Prepare prepare, Solve solve) {
    double least = 1e300;
    for (int run = 0; run < runs; run++) {
        prepare();
        std::clock_t start = std::clock();
        // Being volatile, it keeps the compiler from dropping any run.
        [[maybe_unused]] volatile int answer = solve();
        least = std::min(least, 1000.0 * (std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least;
}

// `read` takes the next puzzle from standard input, which is a file, and says whether there was one. For each puzzle,
// prints the answer, the time to solve it once read, and the time to read it.
template <class Read, class Solve>
void report(int runs, Read read, Solve solve) {
    for (long start = 0; read(); start = std::ftell(stdin)) {
        auto rewind = [&] { std::fseek(stdin, start, SEEK_SET); };
        double reading = fastest(20, rewind, read);
        int answer = 0;
        double solving = fastest(runs, [] {}, [&] { return answer = solve(); });
        std::printf("%d %.6f %.6f\n", answer, solving, reading);
    }
}
