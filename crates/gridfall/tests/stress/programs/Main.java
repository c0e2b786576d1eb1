import java.io.*;
import java.util.*;

public class Main {
    static int R, C, throwsMade;
    static char[][] cave;
    static final int[] DR = {1, -1, 0, 0}, DC = {0, 0, 1, -1};

    static boolean mineral(int r, int c) {
        return r >= 0 && r < R && c >= 0 && c < C && cave[r][c] == 'x';
    }

    /** Takes out the cluster at (r, c), and puts it back where it comes to rest. */
    static boolean drop(int r, int c) {
        List<int[]> cells = new ArrayList<>();
        cells.add(new int[] {r, c});
        cave[r][c] = '.';
        for (int i = 0; i < cells.size(); i++)
            for (int d = 0; d < 4; d++) {
                int y = cells.get(i)[0] + DR[d], x = cells.get(i)[1] + DC[d];
                if (mineral(y, x)) {
                    cave[y][x] = '.';
                    cells.add(new int[] {y, x});
                }
            }
        int fall = 0;
        while (fits(cells, fall + 1)) fall++;
        for (int[] p : cells) cave[p[0] + fall][p[1]] = 'x';
        return fall > 0;
    }

    static boolean fits(List<int[]> cells, int fall) {
        for (int[] p : cells) if (p[0] + fall >= R || mineral(p[0] + fall, p[1])) return false;
        return true;
    }

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        R = in.nextInt();
        C = in.nextInt();
        cave = new char[R][];
        for (int r = 0; r < R; r++) cave[r] = in.next().toCharArray();
        for (int n = in.nextInt(); n > 0; n--) {
            int r = R - in.nextInt();
            String row = new String(cave[r]);
            int c = throwsMade++ % 2 == 0 ? row.indexOf('x') : row.lastIndexOf('x');
            if (c < 0) continue;
            cave[r][c] = '.';
            for (int d = 0; d < 4; d++)
                if (mineral(r + DR[d], c + DC[d]) && drop(r + DR[d], c + DC[d])) break;
        }
        for (char[] row : cave) System.out.println(row);
    }
}
