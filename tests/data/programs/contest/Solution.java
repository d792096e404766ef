class Solution {
    int MOD = 20170805;

    public int solution(int m, int n, int[][] cityMap) {
        System.out.println("debugging");
        int[] down = new int[n];
        down[0] = 1;
        for (int row = 0; row < m; row++) {
            int right = 0;
            for (int column = 0; column < n; column++) {
                if (cityMap[row][column] == 1) down[column] = right = 0;
                if (cityMap[row][column] == 0) down[column] = right = (down[column] + right) % MOD;
            }
        }
        return down[n - 1];
    }
}
