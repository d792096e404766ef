
int main(void) {
    static int given[31][11];
    int m = 0, first = 1, second = 1, changed = 0;
    scanf("%d %d %d", &n, &m, &h);
    for (int i = 0; i < m; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        rung[a][b] = given[a][b] = 1;
    }
    scanf("%d %d", &first, &second);
    int result = CALL;
    for (int a = 0; a <= h; a++) {
        for (int b = 0; b <= n; b++) changed |= rung[a][b] != given[a][b];
    }
    printf("\n%d\n", changed && !result ? -2 : result);
    return 0;
}
