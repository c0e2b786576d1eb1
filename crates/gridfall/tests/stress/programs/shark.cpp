#include <cstdio>
#include <cstring>
#include <utility>
using namespace std;

const int EMPTY = 9;
int N, M, board[20][20];
bool visited[20][20];
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

struct Group {
    int size, rainbows, row, column, colour;
} now;

void dfs(int r, int c, int colour) {
    visited[r][c] = true;
    now.size++;
    if (board[r][c] == 0) now.rainbows++;
    else if (r < now.row || (r == now.row && c < now.column)) now.row = r, now.column = c;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nr >= N || nc < 0 || nc >= N || visited[nr][nc]) continue;
        if (board[nr][nc] == colour || board[nr][nc] == 0) dfs(nr, nc, colour);
    }
}

bool better(Group a, Group b) {
    if (a.size != b.size) return a.size > b.size;
    if (a.rainbows != b.rainbows) return a.rainbows > b.rainbows;
    if (a.row != b.row) return a.row > b.row;
    return a.column > b.column;
}

void gravity() {
    for (int c = 0; c < N; c++)
        for (int r = N - 2; r >= 0; r--)
            for (int k = r; k < N - 1 && board[k][c] != -1 && board[k + 1][c] == EMPTY; k++)
                swap(board[k][c], board[k + 1][c]);
}

void turn() {
    int old[20][20];
    memcpy(old, board, sizeof board);
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) board[N - 1 - c][r] = old[r][c];
}

int main() {
    scanf("%d %d", &N, &M);
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) scanf("%d", &board[r][c]);
    int score = 0;
    while (true) {
        Group best = {};
        for (int colour = 1; colour <= M; colour++) {
            memset(visited, 0, sizeof visited);
            for (int r = 0; r < N; r++)
                for (int c = 0; c < N; c++) {
                    if (board[r][c] != colour || visited[r][c]) continue;
                    now = {0, 0, r, c, colour};
                    dfs(r, c, colour);
                    if (now.size >= 2 && better(now, best)) best = now;
                }
        }
        if (best.size == 0) break;
        score += best.size * best.size;
        memset(visited, 0, sizeof visited);
        dfs(best.row, best.column, best.colour);
        for (int r = 0; r < N; r++)
            for (int c = 0; c < N; c++)
                if (visited[r][c]) board[r][c] = EMPTY;
        gravity();
        turn();
        gravity();
    }
    printf("%d\n", score);
    return 0;
}
