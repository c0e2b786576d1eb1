#include <cstdio>
#include <cstring>
#include <utility>
using namespace std;

char field[12][8];
bool visited[12][6];
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
int rows[72], columns[72], found;

void dfs(int r, int c) {
    visited[r][c] = true;
    rows[found] = r, columns[found++] = c;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nr >= 12 || nc < 0 || nc >= 6) continue;
        if (!visited[nr][nc] && field[nr][nc] == field[r][c]) dfs(nr, nc);
    }
}

void gravity() {
    for (int c = 0; c < 6; c++)
        for (int r = 10; r >= 0; r--)
            for (int k = r; k < 11 && field[k + 1][c] == '.'; k++) swap(field[k][c], field[k + 1][c]);
}

int main() {
    for (int r = 0; r < 12; r++) scanf("%s", field[r]);
    int steps = 0;
    for (bool popped = true; popped; steps += popped) {
        popped = false;
        for (int r = 11; r >= 0; r--)
            for (int c = 0; c < 6; c++) {
                if (field[r][c] == '.') continue;
                memset(visited, 0, sizeof visited);
                found = 0;
                dfs(r, c);
                if (found < 4) continue;
                for (int i = 0; i < found; i++) field[rows[i]][columns[i]] = '.';
                popped = true;
            }
        gravity();
    }
    printf("%d\n", steps);
    return 0;
}
