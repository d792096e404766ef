class Solution {
    static final int MOD = 20170805;

    // cityMap[i][j]: 0 free, 1 blocked, 2 no turning
    public int solution(int m, int n, int[][] cityMap) {
        int answer = 0;

        return answer;
    }
}
