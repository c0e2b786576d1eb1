title-2048 = 2048 (Easy)
title-2048-hard = 2048 (Hard)
left = 왼쪽
right = 오른쪽
up = 위
down = 아래
progress = 이동 { $total }번 중 { $done }번까지 탐색, 지금까지 가장 큰 블록: { $largest }
fault-tile-value = 1024보다 큰 블록이 { $count }개 있습니다(첫 번째: { $row }행 { $column }열). 채점 데이터의 최댓값은 1024입니다
fault-no-tile = 보드에 블록이 없습니다. 채점 데이터에는 적어도 하나 있습니다

## 판 모양

shape-noise = 값이 비슷한 몇 가지 블록을 무작위로 놓은 보드
shape-route = 한 가지 이동 순서에 맞춰 만들어, 모든 이동이 꼭 필요한 보드
shape-one-short = 같은 방식이지만 이동이 한 번 모자라는 보드
shape-broken-route = 같은 방식으로 만든 뒤 한 칸을 바꾼 보드
shape-repeats = 한 줄을 정해진 순서로 밀어야만 최선이 되는 보드. 같은 방향을 연달아 밀어야 할 때가 많음
shape-runs = 같은 블록이 서너 개 이어지고, 사이에 빈칸과 두 배 블록이 섞인 줄
shape-sparse = 멀리 떨어진 블록 몇 개
shape-jammed = 어느 방향으로도 움직일 수 없는 보드
shape-nearly-jammed = 빈칸이나 짝 하나 말고는 꽉 막힌 보드
shape-giants = 가장 큰 답이 나오도록 대부분 1024인 보드

## 실수

mistake-joins-twice = 방금 합쳐진 블록이 같은 이동에서 또 합쳐집니다. 왼쪽으로 밀면 `2 2 4` → `4 4 0`이어야 합니다.
mistake-pairs-from-wrong-end = 적어도 한 방향에서 반대쪽 끝부터 짝을 짓습니다. 블록이 밀려가는 쪽 벽에서 시작해야 합니다. 오른쪽으로 밀면 `2 2 2` → `0 2 4`입니다.
mistake-no-join-across-gap = 이동 전에 붙어 있던 블록만 합쳐집니다. 사이에 빈칸이 있어도 만나면 합쳐져야 합니다.
mistake-gap-after-join = 합쳐져서 생긴 빈칸을 메우지 않습니다. 뒤의 블록은 같은 이동에서 마저 밀려야 합니다.
mistake-one-join-a-line = 한 번 이동할 때 한 줄에서 한 쌍만 합쳐집니다. 모든 쌍이 합쳐져야 합니다.
mistake-joins-past-a-tile = 사이에 다른 블록이 있는데도 같은 블록끼리 합쳐집니다.
mistake-direction-left-out = 네 방향 중 하나를 시도하지 않거나, 그 방향의 이동이 아무 일도 하지 않습니다.
mistake-jammed-board = 변화가 없는 이동을 건너뛰다가, 더 움직일 수 없는 보드에서 답을 갱신하지 않습니다. 그런 보드의 답은 0이 아니라 가장 큰 블록입니다.
mistake-only-joined-tiles = 합쳐서 생긴 블록으로만 답을 갱신합니다. 처음부터 있던 블록이 가장 클 수도 있습니다.
mistake-shared-board = 네 방향의 이동을 같은 보드에 차례로 적용합니다. 방향마다 원래 보드의 복사본에서 시작해야 합니다.
mistake-move-changes-parent = 네 방향 중 하나가, 다른 방향도 써야 하는 원래 보드를 바꿉니다. 복사본에서 이동하세요.
mistake-not-turned-back = 변화가 없는 이동 뒤에 보드 회전까지 건너뛰어서, 일부 방향을 시도하지 않습니다.
mistake-prunes-when-behind = 같은 깊이에서 본 최댓값보다 뒤처지면 가지치기를 합니다. 하지만 나중에 따라잡을 수 있습니다.
mistake-one-move-too-few = 탐색이 한 번 덜 이동하고 끝납니다.
mistake-one-move-too-many = 탐색이 허용된 것보다 한 번 더 이동합니다.
mistake-only-five-moves = 다섯 번만 이동합니다. 이 문제는 열 번까지 이동할 수 있습니다.
mistake-no-repeated-move = 같은 방향을 연달아 시도하지 않습니다. 한 번 더 밀면 방금 합쳐진 블록이 다시 합쳐질 수 있습니다.
mistake-every-move-joins = 아무것도 합치지 않는 이동을 건너뜁니다. 그런 이동이 다음 이동을 위해 줄을 맞출 수 있습니다.
mistake-stops-at-2048 = 답이 2048보다 커지지 않습니다. 블록은 그보다 크게도 합쳐집니다.

## 리플레이

tiles = 블록 { $tiles }개
step-start = { $side } x { $side } 보드, { tiles }, 이동은 최대 { $most }번
largest = 가장 큰 블록 { $largest }
turn-move = 이동 { $number }/{ $total }
step-idle = { $way } 방향으로는 아무것도 움직이지 않습니다
step-slide = { tiles }가 { $way } 방향으로 밀립니다
step-joined = { $pairs ->
    [0] 합쳐지는 블록이 없습니다
   *[other] { $pairs }쌍이 합쳐집니다
}
join = { $row }행 { $column }열: { $half } + { $half } = { $value }
step-end = { $count ->
        [0] 이동 없이
       *[other] { $moves } 순서로 이동한 뒤
    } 가장 큰 블록 { $largest }{ $unused ->
        [0] { "" }
       *[other] , 쓰지 않은 이동 { $unused }번
    }
key-slides = 밀림
key-joined = 합쳐짐
