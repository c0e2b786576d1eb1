// A right program for `marbles`, as a student would write it.
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <tuple>
using namespace std;

const int ROW = 11;
char board[10 * ROW];
bool seen[10 * ROW][10 * ROW];

int roll(int at, int step) {
    while (board[at] != 'O' && board[at + step] != '#') at += step;
    return at;
}

int search(int red, int blue) {
    queue<tuple<int, int, int>> waiting;
    for (waiting.push({red, blue, 1}); !waiting.empty(); waiting.pop()) {
        auto [red, blue, tilts] = waiting.front();
        if (tilts > 10) break;
        for (int step : {-1, 1, -ROW, ROW}) {
            int r = roll(red, step), b = roll(blue, step);
            if (board[b] == 'O') continue;
            if (board[r] == 'O') return tilts;
            if (r == b) (abs(r - red) > abs(b - blue) ? r : b) -= step;
            if (!seen[r][b]) waiting.push({r, b, tilts + 1});
            seen[r][b] = true;
        }
    }
    return -1;
}

int main() {
    int n, m, red = 0, blue = 0;
    scanf("%d %d", &n, &m);
    for (int row = 0; row < n; row++) scanf("%10s", board + row * ROW);
    for (int at = 0; at < n * ROW; at++) {
        if (board[at] == 'R') red = at;
        if (board[at] == 'B') blue = at;
    }
    printf("%d\n", search(red, blue));
}
