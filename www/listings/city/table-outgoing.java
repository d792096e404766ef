import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static final int MOD = 20170805;
    static final int BLOCKED = 1, NO_TURN = 2;

    static int[][] city;
    // Routes that may leave a cell moving down, or right.
    static int[][] down, right;

    static void store(int row, int column, int d, int r) {
        down[row][column] = d % MOD;
        right[row][column] = r % MOD;
    }

    static void fill(int row, int column) {
        int above = row > 0 ? down[row - 1][column] : 0;
        int left = column > 0 ? right[row][column - 1] : 0;
        if (city[row][column] == BLOCKED) {
            store(row, column, 0, 0); // @blocked
        } else if (city[row][column] == NO_TURN) {
            store(row, column, above, left); // @no-turn
        } else {
            int total = above + left;
            store(row, column, total, total); // @fill
        }
    }

    static int solution(int m, int n, int[][] cityMap) {
        city = cityMap;
        down = new int[m][n];
        right = new int[m][n];
        store(0, 0, 1, 1); // @start
        for (int row = 1; row < m; row++) {
            fill(row, 0);
        }
        for (int column = 1; column < n; column++) {
            fill(0, column);
        }
        for (int row = 1; row < m; row++) {
            for (int column = 1; column < n; column++) {
                fill(row, column);
            }
        }
        return down[m - 1][n - 1];
    }

    static int read(StreamTokenizer in) throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        var text = new InputStreamReader(System.in);
        var in = new StreamTokenizer(new BufferedReader(text));
        int m = read(in);
        int n = read(in);
        int[][] cityMap = new int[m][n];
        for (int row = 0; row < m; row++) {
            for (int column = 0; column < n; column++) {
                cityMap[row][column] = read(in);
            }
        }
        System.out.println(solution(m, n, cityMap)); // @done
    }
}
