// A right program for `blizzard`, as a student would write it.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int board[49][49], place[49][49];

int main() {
    int n, casts;
    scanf("%d %d", &n, &casts);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &board[r][c]);
    const int dr[] = {0, 1, 0, -1}, dc[] = {-1, 0, 1, 0}, way_of_cast[] = {0, 3, 1, 0, 2};
    vector<int> line;
    size_t room = n * n - 1;
    for (int leg = 0, r = n / 2, c = n / 2; line.size() < room; leg++)
        for (int step = 0; step <= leg / 2 && line.size() < room; step++) {
            r += dr[leg % 4], c += dc[leg % 4];
            place[r][c] = line.size();
            line.push_back(board[r][c]);
        }
    long long score = 0;
    while (casts--) {
        int d, s;
        scanf("%d %d", &d, &s);
        line.resize(room);
        for (int way = way_of_cast[d]; s; s--) line[place[n / 2 + s * dr[way]][n / 2 + s * dc[way]]] = 0;
        vector<int> pairs;
        for (bool burst = true; burst;) {
            burst = false;
            pairs.clear();
            line.erase(remove(line.begin(), line.end(), 0), line.end());
            for (size_t from = 0, to = 0; from < line.size(); from = to) {
                while (to < line.size() && line[to] == line[from]) to++;
                pairs.push_back(to - from);
                pairs.push_back(line[from]);
                if (to - from < 4) continue;
                score += line[from] * (to - from);
                fill(line.begin() + from, line.begin() + to, 0);
                burst = true;
            }
        }
        line = pairs;
    }
    printf("%lld\n", score);
}
