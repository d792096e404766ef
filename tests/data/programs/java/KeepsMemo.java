import java.util.*;

public class Pedestrians {
    public static void main(String[] args) {
        System.out.println(new Solution().solution(3, 3, new int[3][3]));
    }

    static class Solution {
        static Map<List<Integer>, Integer> memo = new HashMap<>(); // FAULT
        int[][] city;

        public int solution(int m, int n, int[][] cityMap) {
            city = cityMap;
            return m * n == 1 ? 1 : (arriving(m - 1, n - 1, 0) + arriving(m - 1, n - 1, 1)) % 20170805;
        }

        int arriving(int r, int c, int way) {
            int fromR = r - way, fromC = c - (1 - way);
            if (fromR < 0 || fromC < 0 || city[r][c] == 1) return 0;
            if (fromR + fromC == 0) return 1;
            List<Integer> key = List.of(r, c, way);
            if (!memo.containsKey(key)) {
                int turning = city[fromR][fromC] == 2 ? 0 : arriving(fromR, fromC, 1 - way);
                memo.put(key, (arriving(fromR, fromC, way) + turning) % 20170805);
            }
            return memo.get(key);
        }
    }
}
