import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.stream.IntStream;

public class Main {
    static final int BUDGET = 3;

    record Slot(int row, int column, int first, int second) {}

    static int n, h;
    // Gaps 0 and n stay empty, so the edges need no test.
    static boolean[][] rung;
    // origin[line] is the token that ends on that line.
    static int[] origin;
    static final List<Slot> slots = new ArrayList<>();

    static boolean isFree(int row, int column) {
        return !rung[row][column - 1]
            && !rung[row][column]
            && !rung[row][column + 1];
    }

    static int cross(int row, int line) {
        if (rung[row][line]) return line + 1;
        if (rung[row][line - 1]) return line - 1;
        return line;
    }

    static int follow(int token) {
        int line = token;
        for (int row = 1; row <= h; row++) {
            line = cross(row, line);
        }
        return line;
    }

    static int countCycles() {
        int cycles = 0;
        boolean[] seen = new boolean[n + 1];
        for (int token = 1; token <= n; token++) {
            if (seen[token]) continue;
            cycles++; // @cycle
            int line = token;
            while (!seen[line]) {
                seen[line] = true;
                line = origin[line];
            }
        }
        return cycles;
    }

    // A wire is the path of one token in the given ladder.
    static void labelSlots() {
        int[] wire = IntStream.rangeClosed(0, n).toArray();
        for (int row = 1; row <= h; row++) {
            for (int column = 1; column < n; column++) {
                if (rung[row][column]) {
                    swap(wire, column, column + 1);
                }
                if (!isFree(row, column)) continue;
                int a = wire[column], b = wire[column + 1];
                int first = Math.min(a, b);
                int second = Math.max(a, b);
                slots.add(new Slot(row, column, first, second)); // @label
            }
        }
    }

    static void swap(int[] items, int i, int j) {
        int held = items[i];
        items[i] = items[j];
        items[j] = held;
    }

    static boolean sameCycle(int first, int second) {
        int line = origin[first];
        while (line != first && line != second) {
            line = origin[line];
        }
        return line == second;
    }

    static int pastNeighbour(int i) {
        if (i + 1 == slots.size()) return i + 1;
        Slot a = slots.get(i), b = slots.get(i + 1);
        if (a.row == b.row && a.column + 1 == b.column) {
            return i + 2;
        }
        return i + 1;
    }

    static boolean search(
            int start, int remaining, int cycles) {
        if (cycles == n) return true; // @check
        boolean[][] tried = new boolean[n + 1][n + 1];
        for (int i = start; i < slots.size(); i++) {
            int first = slots.get(i).first;
            int second = slots.get(i).second;
            if (tried[first][second]) continue;
            tried[first][second] = true;
            // A swap splits one cycle or joins two.
            boolean splits = sameCycle(first, second);
            int after = splits ? cycles + 1 : cycles - 1;
            if (n - after > remaining - 1) continue; // @prune
            swap(origin, first, second); // @swap
            int next = pastNeighbour(i);
            if (search(next, remaining - 1, after)) return true;
            swap(origin, first, second);
        }
        return false;
    }

    static int solve() {
        origin = new int[n + 1];
        for (int token = 1; token <= n; token++) {
            origin[follow(token)] = token; // @follow
        }
        int cycles = countCycles();
        int bound = n - cycles; // @bound
        labelSlots();
        for (int depth = bound; depth <= BUDGET; depth += 2) { // @deepen
            if (search(0, depth, cycles)) return depth;
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int m = in.nextInt();
        h = in.nextInt();
        rung = new boolean[h + 1][n + 1];
        for (int i = 0; i < m; i++) {
            int row = in.nextInt();
            int column = in.nextInt();
            rung[row][column] = true;
        }
        System.out.println(solve()); // @done
    }
}
