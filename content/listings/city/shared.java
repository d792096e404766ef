// Each part takes the place of the line "@use NAME" in the programs beside this file.

// @part imports
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

// @part search-constants
    static final int MOD = 20170805;
    static final int FREE = 0, BLOCKED = 1;
    static final int DOWN = 0, RIGHT = 1;

// @part table-constants
    static final int MOD = 20170805;
    static final int BLOCKED = 1, NO_TURN = 2;

// @part tables
    static int[][] down, right;

    static void store(int row, int column, int d, int r) {
        down[row][column] = d;
        right[row][column] = r;
    }

// @part empty-tables
        city = cityMap;
        down = new int[m][n];
        right = new int[m][n];

// @part fill-all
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

// @part main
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
