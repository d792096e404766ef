class Solution {
    public int solution(int m, int n, int[][] cityMap) {
        int[][] down = new int[m + 1][n + 1], right = new int[m + 1][n + 1];
        down[1][1] = right[1][1] = 1;
        for (int r = 1; r <= m; r++)
            for (int c = r == 1 ? 2 : 1; c <= n; c++)
                switch (cityMap[r - 1][c - 1]) {
                    case 0:
                        down[r][c] = right[r][c] = down[r - 1][c] + right[r][c - 1]; // FAULT
                        break;
                    case 2:
                        down[r][c] = down[r - 1][c];
                        right[r][c] = right[r][c - 1];
                }
        return down[m][n] % 20170805;
    }
}
