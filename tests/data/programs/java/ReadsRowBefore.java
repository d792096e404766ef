class Solution {
    public int solution(int m, int n, int[][] cityMap) {
        int[][] routes = new int[m][n];
        routes[0][0] = 1;
        for (int r = 0; r < m; r++)
            for (int c = 0; c < n; c++)
                if (r + c > 0)
                    routes[r][c] = routes[r - 1][c] + routes[r][c - 1]; // FAULT
        return routes[m - 1][n - 1];
    }
}
