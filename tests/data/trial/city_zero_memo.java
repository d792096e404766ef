package programmers.level3;

public class 보행자천국 {
    public static void main(String[] args) {
        int[][] map = {{0, 2, 0, 0, 0, 2}, {0, 0, 2, 0, 1, 0}, {1, 0, 0, 2, 2, 0}};
        System.out.println(new Solution().solution(3, 6, map));
    }

    static class Solution {
        static final int MOD = 20170805;
        int[][][] memo;
        int[][] map;

        public int solution(int m, int n, int[][] cityMap) {
            map = cityMap;
            memo = new int[m][n][2];
            return dfs(0, 0, 0);
        }

        int dfs(int r, int c, int dir) {
            if (r >= map.length || c >= map[0].length || map[r][c] == 1) return 0;
            if (r == map.length - 1 && c == map[0].length - 1) return 1;
            if (memo[r][c][dir] != 0) return memo[r][c][dir];
            int sum = 0;
            if (map[r][c] == 0 || dir == 0) sum += dfs(r, c + 1, 0);
            if (map[r][c] == 0 || dir == 1) sum += dfs(r + 1, c, 1);
            return memo[r][c][dir] = sum % MOD;
        }
    }
}
