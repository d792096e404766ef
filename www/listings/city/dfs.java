import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Deque;

public class Main {
    static final int MOD = 20170805;
    static final int FREE = 0, BLOCKED = 1;
    static final int DOWN = 0, RIGHT = 1;

    static int[][] city;
    static int height, width, routes;
    static final Deque<Cell> path = new ArrayDeque<>();

    record Cell(int row, int column) {}

    static boolean isOpen(int row, int column) {
        boolean inside = row < height && column < width;
        return inside && city[row][column] != BLOCKED;
    }

    static void walk(int row, int column, int direction) {
        path.push(new Cell(row, column)); // @enter
        if (row == height - 1 && column == width - 1) {
            routes = (routes + 1) % MOD; // @route
        }
        boolean mayTurn = city[row][column] == FREE;
        boolean mayGoDown = mayTurn || direction == DOWN;
        boolean mayGoRight = mayTurn || direction == RIGHT;
        if (mayGoDown && isOpen(row + 1, column)) {
            walk(row + 1, column, DOWN);
        }
        if (mayGoRight && isOpen(row, column + 1)) {
            walk(row, column + 1, RIGHT);
        }
        path.pop(); // @leave
    }

    static int solution(int m, int n, int[][] cityMap) {
        city = cityMap;
        height = m;
        width = n;
        routes = 0;
        walk(0, 0, DOWN);
        return routes;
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
