import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.List;

public class Main {
    static final int MOD = 20170805;
    static final int FREE = 0, BLOCKED = 1;
    static final int DOWN = 0, RIGHT = 1;

    record Cell(int row, int column) {}

    static int[][] city;
    static int height, width, routes;
    static List<Cell> path = new ArrayList<>();

    static boolean isOpen(int row, int column) {
        boolean inside = row < height && column < width;
        return inside && city[row][column] != BLOCKED;
    }

    static void walk(int row, int column, int direction) {
        path.add(new Cell(row, column)); // @enter
        if (row == height - 1 && column == width - 1) {
            routes = (routes + 1) % MOD; // @route
        }
        boolean mayTurn = city[row][column] == FREE;
        boolean mayGoDown = mayTurn || direction == DOWN;
        boolean mayGoRight = mayTurn || direction == RIGHT;
        if (mayGoDown && isOpen(row + 1, column)) {
            walk(row + 1, column, DOWN); // @in-below
        }
        if (mayGoRight && isOpen(row, column + 1)) {
            walk(row, column + 1, RIGHT); // @in-right
        }
        path.remove(path.size() - 1); // @leave
    }

    static int solution(int m, int n, int[][] cityMap) {
        city = cityMap;
        height = m;
        width = n;
        routes = 0;
        walk(0, 0, DOWN); // @in-solution
        return routes; // @done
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
