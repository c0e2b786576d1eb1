title-marbles = 구슬 탈출 2

left = 왼쪽
right = 오른쪽
up = 위
down = 아래

## Legality

fault-one-hole = 구멍(`O`)은 정확히 하나여야 합니다
fault-one-red = 빨간 구슬(`R`)은 정확히 하나여야 합니다
fault-one-blue = 파란 구슬(`B`)은 정확히 하나여야 합니다
fault-open-border = 가장자리에 벽이 아닌 칸이 { $count }개 있습니다(첫 칸: { $row }행 { $column }열)

## The replay

step-start = 10번 안에 파란 구슬은 두고 빨간 구슬만 구멍에 넣어야 합니다
turn-tilt = 기울이기 { $number }/{ $total }
step-roll = { $way ->
        [0] 왼쪽으로
        [1] 오른쪽으로
        [2] 위로
       *[3] 아래로
    } 기울이면 빨간 구슬은 { $red ->
        [0] 움직이지 못하고
       *[other] { $red }칸 구르고
    } 파란 구슬은 { $blue ->
        [0] 움직이지 못합니다
       *[other] { $blue }칸 구릅니다
    }
step-rest = 두 구슬 모두 벽이나 다른 구슬에 막혀 멈췄습니다
step-win = 빨간 구슬만 구멍에 빠졌습니다
step-lose = 파란 구슬이 구멍에 빠져, 빨간 구슬과 상관없이 실패입니다
step-end = { $outcome }
won = { $count }번 만에 성공({ $moves })
not-won = 이렇게 기울여서는 성공하지 못합니다
won-too-late = 가장 빨라도 { $count }번이 필요해 10번을 넘으므로 답은 -1
never-won = 10번 안에 빨간 구슬만 빼낼 방법이 없으므로 답은 -1
key-rolls = 굴러감
key-wall = 벽
key-hole = 구멍
key-red = 빨간 구슬
key-blue = 파란 구슬

## Shapes

shape-noise = 벽과 구슬, 구멍을 무작위로 배치
shape-winding = 2~10번 기울여야 성공
shape-near-limit = 자리가 넉넉하면 9~12번 기울여야 성공
shape-many-positions = 두 구슬이 놓일 수 있는 위치가 많음

## Mistakes

mistake-nine-tilts = 9번까지만 기울입니다. 10번째에 성공해도 됩니다.
mistake-eleven-tilts = 11번째 기울이기까지 허용합니다. 10번으로 안 되면 답은 -1입니다.
mistake-no-limit = 기울이는 횟수에 제한이 없습니다. 10번으로 안 되면 답은 -1입니다.
mistake-remembers-red-alone = 빨간 구슬의 위치만으로 방문 처리를 합니다. 파란 구슬의 위치가 다르면 다른 상태입니다.
mistake-skips-blue-only-tilt = 빨간 구슬이 움직이지 못하는 방향은 건너뜁니다. 파란 구슬만 옮겨야 할 때도 있습니다.
mistake-needs-both-to-move = 두 구슬이 모두 움직일 때만 기울입니다. 하나만 움직여도 됩니다.
mistake-ends-when-blue-drops = 파란 구슬이 빠지면 탐색 전체를 끝냅니다. 그 방향만 버리고 계속 탐색해야 합니다.
mistake-blue-follows-red = 파란 구슬도 함께 빠졌는데 성공으로 칩니다. 두 구슬이 모두 멈출 때까지 굴려야 하고, 구멍에 빠진 구슬은 길을 막지 않습니다.
mistake-wrong-marble-in-front = 두 구슬이 맞닿아 멈출 때 일부 또는 모든 방향에서 앞뒤가 바뀝니다. 구슬은 서로 지나칠 수 없습니다.
mistake-marbles-share-a-cell = 두 구슬이 한 칸에 함께 멈춥니다. 뒤따르던 구슬은 한 칸 덜 가서 멈춰야 합니다.
