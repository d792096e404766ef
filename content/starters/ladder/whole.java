import java.util.Scanner;

public class Main {
    static int n, m, h;
    static boolean[][] rung;  // rung[a][b]: row a joins lines b and b + 1

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        h = in.nextInt();
        rung = new boolean[h + 1][n + 1];
        for (int i = 0; i < m; i++) {
            int a = in.nextInt(), b = in.nextInt();
            rung[a][b] = true;
        }
        int answer = -1;

        System.out.println(answer);
    }
}
