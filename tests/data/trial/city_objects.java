import java.util.*;
​
class Solution {
    int MOD = 20170805;

    class Node {
        int top, left;
    }
​
    public int solution(int m, int n, int[][] cityMap) {
        Node[][] nodes = new Node[m][n];
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++)
                nodes[i][j] = new Node();
        nodes[0][0].top = 1;

        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                if (cityMap[i][j] == 1) continue;
                if (i > 0) {
                    Node p = nodes[i - 1][j];
                    nodes[i][j].top = (p.top + p.left) % MOD;
                }
                if (j > 0) {
                    Node p = nodes[i][j - 1];
                    nodes[i][j].left = cityMap[i][j - 1] == 2 ? p.left : (p.top + p.left) % MOD;
                }
            }
        }
        // System.out.println(Arrays.deepToString(nodes));
        return (nodes[m - 1][n - 1].top + nodes[m - 1][n - 1].left) % MOD;
    }
}
