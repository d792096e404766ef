import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static final int MOD = 20170805;
    static final int FREE = 0, BLOCKED = 1;
    static final int DOWN = 0, RIGHT = 1;

    static int[][] city;

    // Routes that may leave this cell in this direction.
    static int routes(int row, int column, int direction) { // @call
        if (city[row][column] == BLOCKED) return 0; // @blocked
        if (row == 0 && column == 0) return 1; // @start
        boolean mayTurn = city[row][column] == FREE;
        int total = 0;
        if (row > 0 && (mayTurn || direction == DOWN)) {
            total += routes(row - 1, column, DOWN);
        }
        if (column > 0 && (mayTurn || direction == RIGHT)) {
            total += routes(row, column - 1, RIGHT);
        }
        return total % MOD; // @return
    }

    static int solution(int m, int n, int[][] cityMap) {
        city = cityMap;
        return routes(m - 1, n - 1, DOWN);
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
