// A right program for `monomino`, as a student would write it.
#include <cstdio>
#include <cstring>

struct Well {
    bool tile[6][4];

    int count(int line) { return tile[line][0] + tile[line][1] + tile[line][2] + tile[line][3]; }

    void remove(int line) {
        memmove(tile[1], tile[0], line * sizeof tile[0]);
        memset(tile[0], 0, sizeof tile[0]);
    }

    int drop(int lane, int width, int height) {
        int line = 1, score = 0;
        while (line < 5 && !tile[line + 1][lane] && !tile[line + 1][lane + width - 1]) line++;
        tile[line][lane] = tile[line - height + 1][lane + width - 1] = true;
        for (line = 2; line < 6; line++)
            if (count(line) == 4) remove(line), score++;
        while (count(1)) remove(5);
        return score;
    }
} green, blue;

int main() {
    int n, score = 0, tiles = 0;
    scanf("%d", &n);
    while (n--) {
        int t, x, y;
        scanf("%d %d %d", &t, &x, &y);
        int wide = 1 + (t == 2), tall = 1 + (t == 3);
        score += green.drop(y, wide, tall) + blue.drop(x, tall, wide);
    }
    for (int line = 0; line < 6; line++) tiles += green.count(line) + blue.count(line);
    printf("%d\n%d\n", score, tiles);
}
