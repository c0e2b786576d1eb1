#include <algorithm>
#include <cstdio>
#include <cstring>
using namespace std;

int R, C, N;
char map[102][102];
int mark[102][102];

void flood(int r, int c, int id) {
    if (r < 0 || r >= R || c < 0 || c >= C || map[r][c] != 'x' || mark[r][c]) return;
    mark[r][c] = id;
    flood(r + 1, c, id), flood(r - 1, c, id), flood(r, c + 1, id), flood(r, c - 1, id);
}

void settle() {
    memset(mark, 0, sizeof mark);
    for (int c = 0; c < C; c++) flood(R - 1, c, 1);
    int drop = R;
    for (int r = R - 1; r >= 0; r--)
        for (int c = 0; c < C; c++) {
            if (map[r][c] != 'x' || mark[r][c]) continue;
            int below = r + 1;
            while (below < R && !mark[below][c]) below++;
            drop = min(drop, below - r - 1);
        }
    for (int r = R - 1; r >= 0; r--)
        for (int c = 0; c < C; c++)
            if (map[r][c] == 'x' && !mark[r][c]) map[r][c] = '.', map[r + drop][c] = 'x';
}

int main() {
    scanf("%d %d", &R, &C);
    for (int r = 0; r < R; r++) scanf("%s", map[r]);
    scanf("%d", &N);
    for (int i = 0, h; i < N; i++) {
        scanf("%d", &h);
        char *hit = i % 2 ? strrchr(map[R - h], 'x') : strchr(map[R - h], 'x');
        if (hit) *hit = '.', settle();
    }
    for (int r = 0; r < R; r++) puts(map[r]);
    return 0;
}
