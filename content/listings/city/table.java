import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static final int MOD = 20170805;
    static final int BLOCKED = 1, NO_TURN = 2;

    static int[][] city;
    // Routes that arrive at a cell moving down, or right.
    static int[][] down, right;

    static void store(int row, int column, int d, int r) {
        down[row][column] = d;
        right[row][column] = r;
    }

    static int total(int row, int column) {
        return (down[row][column] + right[row][column]) % MOD;
    }

    static int leavingDown(int row, int column) {
        if (row < 0) return 0;
        if (city[row][column] == NO_TURN) {
            return down[row][column];
        }
        return total(row, column);
    }

    static int leavingRight(int row, int column) {
        if (column < 0) return 0;
        if (city[row][column] == NO_TURN) {
            return right[row][column];
        }
        return total(row, column);
    }

    static void fill(int row, int column) {
        if (city[row][column] == BLOCKED) {
            store(row, column, 0, 0); // @blocked
        } else {
            int above = leavingDown(row - 1, column);
            int left = leavingRight(row, column - 1);
            store(row, column, above, left); // @fill
        }
    }

    static int solution(int m, int n, int[][] cityMap) {
        city = cityMap;
        down = new int[m][n];
        right = new int[m][n];
        store(0, 0, 1, 0); // @start
        for (int row = 1; row < m; row++) {
            fill(row, 0); // @in-first-column
        }
        for (int column = 1; column < n; column++) {
            fill(0, column); // @in-first-row
        }
        for (int row = 1; row < m; row++) {
            for (int column = 1; column < n; column++) {
                fill(row, column); // @in-interior
            }
        }
        int answer = total(m - 1, n - 1); // @done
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
