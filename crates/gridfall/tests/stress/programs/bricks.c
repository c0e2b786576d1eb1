#include <stdio.h>

typedef struct { int at[15][12]; } Wall;
int N, W, H, best;
const int dr[] = {0, 0, -1, 1}, dc[] = {-1, 1, 0, 0};

void blast(Wall *w, int r, int c) {
    int value = w->at[r][c];
    w->at[r][c] = 0;
    for (int d = 0; d < 4; d++)
        for (int k = 1; k < value; k++) {
            int y = r + dr[d] * k, x = c + dc[d] * k;
            if (y < 0 || y >= H || x < 0 || x >= W) break;
            if (w->at[y][x]) blast(w, y, x);
        }
}

void fall(Wall *w) {
    for (int c = 0; c < W; c++)
        for (int r = H - 1, to = H - 1; r >= 0; r--) {
            int value = w->at[r][c];
            if (value) w->at[r][c] = 0, w->at[to--][c] = value;
        }
}

void search(Wall *w, int balls) {
    int left = 0;
    for (int i = 0; i < W * H; i++) left += w->at[i / W][i % W] > 0;
    if (left < best) best = left;
    for (int c = 0; balls && c < W; c++) {
        int r = 0;
        while (r < H && !w->at[r][c]) r++;
        if (r == H) continue;
        Wall next = *w;
        blast(&next, r, c);
        fall(&next);
        search(&next, balls - 1);
    }
}

int main() {
    int T;
    scanf("%d", &T);
    for (int t = 1; t <= T; t++) {
        Wall wall;
        scanf("%d %d %d", &N, &W, &H);
        for (int i = 0; i < W * H; i++) scanf("%d", &wall.at[i / W][i % W]);
        best = 987654321;
        search(&wall, N);
        printf("#%d %d\n", t, best);
    }
    return 0;
}
