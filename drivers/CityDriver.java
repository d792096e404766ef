// Reads a city from standard input, and prints what your Solution.solution() returns.
//
//   javac -encoding UTF-8 -d classes Solution.java CityDriver.java
//   stepladder check city -- java -cp classes CityDriver
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.StreamTokenizer;

public class CityDriver {
    private static int read(StreamTokenizer in) throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws Exception {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        int m = read(in);
        int n = read(in);
        int[][] cityMap = new int[m][n];
        for (int[] row : cityMap) {
            for (int column = 0; column < n; column++) row[column] = read(in);
        }
        // The contest ignores what a solution prints.
        PrintStream answer = System.out;
        System.setOut(System.err);
        answer.println(new Solution().solution(m, n, cityMap));
    }
}
