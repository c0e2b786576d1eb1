import java.io.*;
import java.util.*;

public class Solution {
    static int W, H, best;

    static void explode(int[][] wall, int x, int y) {
        if (x < 0 || x >= W || y < 0 || y >= H) return;
        int reach = wall[x][y] - 1;
        wall[x][y] = 0;
        for (int k = -reach; k <= reach; k++) {
            explode(wall, x + k, y);
            explode(wall, x, y + k);
        }
    }

    static void play(int[][] wall, int balls) {
        int left = 0;
        for (int x = 0; x < W; x++) {
            int top = 0;
            for (int y = 0; y < H; y++) if (wall[x][y] > 0) wall[x][top++] = wall[x][y];
            Arrays.fill(wall[x], top, H, 0);
            left += top;
        }
        best = Math.min(best, left);
        for (int x = 0; x < W && balls > 0; x++) {
            int[][] next = new int[W][];
            for (int i = 0; i < W; i++) next[i] = wall[i].clone();
            int y = H - 1;
            while (y >= 0 && next[x][y] == 0) y--;
            explode(next, x, y);
            play(next, balls - 1);
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int T = Integer.parseInt(in.readLine());
        for (int t = 1; t <= T; t++) {
            String[] header = in.readLine().split(" ");
            W = Integer.parseInt(header[1]);
            H = Integer.parseInt(header[2]);
            int[][] wall = new int[W][H];
            for (int y = H - 1; y >= 0; y--) {
                StringTokenizer row = new StringTokenizer(in.readLine());
                for (int x = 0; x < W; x++) wall[x][y] = Integer.parseInt(row.nextToken());
            }
            best = Integer.MAX_VALUE;
            play(wall, Integer.parseInt(header[0]));
            System.out.println("#" + t + " " + best);
        }
    }
}
