#include <algorithm>
#include <cstdio>
#include <cstring>
using namespace std;

const int MOVES = 5;
int N, best;
struct Board { int a[20][20]; };

// Cell k of line i, counted from the wall. The directions are up, down, left and right.
int &cell(Board &b, int d, int i, int k) {
    if (d % 2) k = N - 1 - k;
    return d < 2 ? b.a[k][i] : b.a[i][k];
}

bool slide(Board &b, int d) {
    bool changed = false;
    for (int i = 0; i < N; i++) {
        int line[20] = {}, size = 0;
        bool joined = false;
        for (int k = 0; k < N; k++) {
            int v = cell(b, d, i, k);
            if (!v) continue;
            if (size && !joined && line[size - 1] == v) line[size - 1] *= 2, joined = true;
            else line[size++] = v, joined = false;
        }
        for (int k = 0; k < N; k++) changed |= cell(b, d, i, k) != line[k], cell(b, d, i, k) = line[k];
    }
    return changed;
}

void search(Board b, int depth) {
    int top = 0;
    for (int r = 0; r < N; r++) top = max(top, *max_element(b.a[r], b.a[r] + N));
    best = max(best, top);
    if (depth == MOVES || top << (MOVES - depth) <= best) return;
    for (int d = 0; d < 4; d++) {
        Board next = b;
        if (slide(next, d)) search(next, depth + 1);
    }
}

int main() {
    Board b;
    scanf("%d", &N);
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) scanf("%d", &b.a[r][c]);
    search(b, 0);
    printf("%d\n", best);
}
