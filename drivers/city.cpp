// Reads a city from standard input, and prints what your solution() returns.
//
//   g++ -std=c++17 -O2 solution.cpp city.cpp -o solution
//   stepladder check city -- ./solution
#include <cstdio>
#include <utility>
#include <vector>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

int solution(int m, int n, std::vector<std::vector<int>> city_map);

int main() {
    int m = 0, n = 0;
    if (std::scanf("%d %d", &m, &n) != 2) return 2;
    std::vector<std::vector<int>> city_map(m, std::vector<int>(n));
    for (auto& row : city_map) {
        for (int& cell : row) {
            if (std::scanf("%d", &cell) != 1) return 2;
        }
    }
    // The contest ignores what a solution prints.
    std::FILE* answer = fdopen(dup(1), "w");
    dup2(2, 1);
    std::fprintf(answer, "%d\n", solution(m, n, std::move(city_map)));
}
