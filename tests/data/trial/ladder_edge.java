import java.io.BufferedReader;
import java.io.InputStreamReader;

public class 사다리조작 {
    int N, H;
    boolean[][] ladder;

    public static void main(String[] args) throws Exception {
        new 사다리조작().run();
    }

    void run() throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        N = Integer.parseInt(s[0]);
        int M = Integer.parseInt(s[1]);
        H = Integer.parseInt(s[2]);
        ladder = new boolean[H][N - 1];
        while (M-- > 0) {
            s = br.readLine().split(" ");
            ladder[Integer.parseInt(s[0]) - 1][Integer.parseInt(s[1]) - 1] = true;
        }
        for (int k = 0; k < 4; k++) {
            if (comb(0, k)) {
                System.out.println(k);
                return;
            }
        }
        System.out.println(-1);
    }

    boolean comb(int idx, int k) {
        if (k == 0) return valid();
        for (int p = idx; p < H * (N - 1); p++) {
            int r = p / (N - 1), c = p % (N - 1);
            if (ladder[r][c]) continue;
            if (c > 0 && ladder[r][c - 1]) continue;
            if (c < N - 1 && ladder[r][c + 1]) continue;
            ladder[r][c] = true;
            if (comb(p + 1, k - 1)) return true;
            ladder[r][c] = false;
        }
        return false;
    }

    boolean valid() {
        for (int i = 0; i < N; i++) {
            int c = i;
            for (int r = 0; r < H; r++) {
                if (c < N - 1 && ladder[r][c]) c++;
                else if (c > 0 && ladder[r][c - 1]) c--;
            }
            if (c != i) return false;
        }
        return true;
    }
}
