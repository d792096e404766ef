import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.Arrays;

public class Main {
    static final int MOD = 20170805;
    static final int FREE = 0, BLOCKED = 1;
    static final int DOWN = 0, RIGHT = 1;
    static final int UNKNOWN = -1;

    static int[][] city;
    static int[][][] memo;

    // Routes that may leave this cell in this direction.
    static int routes(int row, int column, int direction) {
        if (memo[direction][row][column] != UNKNOWN) {
            return memo[direction][row][column]; // @hit
        }
        int cell = city[row][column]; // @call
        if (cell == BLOCKED) {
            return 0; // @blocked
        }
        if (row == 0 && column == 0) {
            return 1; // @start
        }
        int above = 0, left = 0;
        if (row > 0 && (cell == FREE || direction == DOWN)) {
            above = routes(row - 1, column, DOWN); // @in-above
        }
        if (column > 0 && (cell == FREE || direction == RIGHT)) {
            left = routes(row, column - 1, RIGHT); // @in-left
        }
        int total = (above + left) % MOD;
        memo[direction][row][column] = total;
        return total; // @return
    }

    static int solution(int m, int n, int[][] cityMap) {
        city = cityMap;
        memo = new int[2][m][n];
        for (int[][] grid : memo) {
            for (int[] cells : grid) {
                Arrays.fill(cells, UNKNOWN);
            }
        }
        int answer = routes(m - 1, n - 1, DOWN); // @done
        return answer;
    }

    static final StreamTokenizer INPUT = new StreamTokenizer(
        new BufferedReader(new InputStreamReader(System.in)));

    static int read() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }

    public static void main(String[] args) throws IOException {
        int m = read();
        int n = read();
        int[][] cityMap = new int[m][n];
        for (int row = 0; row < m; row++) {
            for (int column = 0; column < n; column++) {
                cityMap[row][column] = read();
            }
        }
        System.out.println(solution(m, n, cityMap)); // @in-main
    }
}
