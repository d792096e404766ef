// Programmers' signature. Its table is never cleared, and it calls qsort with no header.
int compare(const void* a, const void* b) { return *(int*)a - *(int*)b; }

int solution(int m, int n, int** city_map, size_t city_map_rows, size_t city_map_cols) {
    int table[100][100];
    int sizes[] = {city_map_cols, city_map_rows};
    qsort(sizes, 2, sizeof(int), compare);
    table[m % 2][n % 2] += 100;
    return table[m % 2][n % 2] + 10 * sizes[0] + sizes[1];
}
