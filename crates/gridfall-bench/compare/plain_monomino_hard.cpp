// A right program for `monomino-hard`, as a student would write it.
#include <cstdio>
#include <cstring>

struct Well {
    // The number of the block that each tile belongs to, or 0.
    int block[6][4];

    int count(int line) {
        int tiles = 0;
        for (int number : block[line]) tiles += number != 0;
        return tiles;
    }

    void slide() {
        for (int from = 4; from >= 0; from--)
            for (int lane = 0; lane < 4; lane++) {
                int number = block[from][lane], to = from;
                if (!number) continue;
                int last = lane + (lane < 3 && block[from][lane + 1] == number);
                while (to < 5 && !block[to + 1][lane] && !block[to + 1][last]) to++;
                block[from][lane] = block[from][last] = 0;
                block[to][lane] = block[to][last] = number;
                lane = last;
            }
    }

    int drop(int number, int lane, int width, int height) {
        int score = 0, before;
        block[1][lane] = block[2 - height][lane + width - 1] = number;
        do {
            before = score;
            slide();
            for (int line = 0; line < 6; line++)
                if (count(line) == 4) memset(block[line], 0, sizeof block[0]), score++;
        } while (score > before);
        while (count(1)) {
            memmove(block[1], block[0], 5 * sizeof block[0]);
            memset(block[0], 0, sizeof block[0]);
        }
        return score;
    }
} green, blue;

int main() {
    int n, score = 0, tiles = 0;
    scanf("%d", &n);
    for (int number = 1; number <= n; number++) {
        int t, x, y;
        scanf("%d %d %d", &t, &x, &y);
        int wide = 1 + (t == 2), tall = 1 + (t == 3);
        score += green.drop(number, y, wide, tall) + blue.drop(number, x, tall, wide);
    }
    for (int line = 0; line < 6; line++) tiles += green.count(line) + blue.count(line);
    printf("%d\n%d\n", score, tiles);
}
