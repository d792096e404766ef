import java.io.*;

public class Main {
    static class Cell {
        long down, right;
    }

    static int solution(int m, int n, int[][] city) {
        Cell[][] leaving = new Cell[m + 1][n + 1];
        for (Cell[] row : leaving) for (int c = 0; c <= n; c++) row[c] = new Cell();
        leaving[1][1].down = leaving[1][1].right = 1;
        for (int r = 1; r <= m; r++)
            for (int c = r == 1 ? 2 : 1; c <= n; c++) {
                Cell cell = leaving[r][c];
                long above = leaving[r - 1][c].down, left = leaving[r][c - 1].right;
                if (city[r - 1][c - 1] == 0) cell.down = cell.right = (above + left) % 20170805;
                else if (city[r - 1][c - 1] == 2) {
                    cell.down = above;
                    cell.right = left;
                }
            }
        return (int) leaving[m][n].down;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new FileReader("input.txt")));
        int m = next(in), n = next(in);
        int[][] city = new int[m][n];
        for (int[] row : city) for (int c = 0; c < n; c++) row[c] = next(in);
        try (BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out))) {
            out.write(solution(m, n, city) + "\n");
        }
    }

    static int next(StreamTokenizer in) throws IOException {
        in.nextToken();
        return (int) in.nval;
    }
}
