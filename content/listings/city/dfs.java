// @use imports
import java.util.ArrayList;
import java.util.List;

public class Main {
    // @use search-constants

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

    // @use main
