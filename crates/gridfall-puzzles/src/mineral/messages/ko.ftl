title-mineral = 미네랄
title-mineral2 = 미네랄 2

## The replay

step-start = { $height } x { $width } 동굴, 미네랄 { $minerals }개, 막대 { $throws }개
turn-throw = 막대 { $number }/{ $total }
from-side = { $side ->
    [left] 왼쪽
   *[right] 오른쪽
}에서
step-hit = { from-side } 날아와 높이 { $height }, { $column }열의 미네랄을 { $clusters ->
    [0] 부수고, 낙하는 없습니다
   *[other] 부숩니다
}
step-miss = { from-side } 날아오지만 아무것도 맞히지 못합니다 (높이 { $height })
place = 높이 { $tall ->
    [1] { $bottom }
   *[other] { $bottom }~{ $top }
}, { $wide ->
    [1] { $left }
   *[other] { $left }~{ $right }
}열
step-loose = 미네랄 { $minerals }개짜리 클러스터가 공중에 뜹니다 ({ $place })
step-many-loose = 클러스터 { $clusters }개가 공중에 뜹니다 (미네랄은 모두 { $minerals }개)
distance = { $rows }칸
step-land = { distance } 떨어져 { $height ->
    [0] 바닥에 닿습니다
   *[other] 높이 { $height }, { $column }열의 미네랄에 걸립니다
}
step-many-land = 클러스터 { $clusters }개가 { $spread ->
    [0] { distance }
   *[other] { $least }~{ $rows }칸
} 떨어집니다
step-end = 남은 미네랄 { $minerals }개
legend-mineral = 미네랄
legend-stick = 막대
legend-broken = 파괴
legend-loose = 떠 있음
legend-landed = 착지
legend-stops = 받침
legend-emptied = 빈 자리

## Legality

fault-loose-at-start = 처음부터 떠 있는 미네랄이 { $count }개 있습니다(가장 낮은 것: { $column }열, 높이 { $height })
fault-two-clusters = { $throw }번째 막대를 던지면 클러스터 두 개가 동시에 떨어집니다
fault-many-clusters = { $throw }번째 막대를 던지면 클러스터가 두 개 이상 동시에 떨어집니다
fault-ledge = { $throw }번째 막대로 떨어지는 클러스터가 중간의 턱에 걸립니다
legal-with-ledges = 턱에 걸리는 경우를 허용하는 mineral2 문제에서는 올바른 입력입니다.
key-broken = { "*" } 막대에 맞아 파괴됨
key-loose = o 떠 있음
key-caught = @ 턱에 걸림
starts-loose = 처음부터 떠 있는 클러스터가 있습니다
catches-after = { $throw }번째 막대를 던진 뒤 클러스터가 턱에 걸립니다

## Solving

progress = 막대 { $done }/{ $total }개를 던졌습니다

## Shapes

shape-noise = 듬성듬성한 것부터 빽빽한 것까지, 무작위로 채운 칸
shape-trees = 어디를 맞혀도 거의 끊어지는 가는 가지
shape-tangle = 아래쪽 가지 사이로 얽혀 든 덩어리
shape-pebbles = 작은 클러스터 여러 개
shape-stalks = 가는 줄기 위의 들쭉날쭉한 덩어리
shape-hanging = 들보에 매달린 덩어리
shape-slabs = 울퉁불퉁한 바닥 위에 외다리로 선 큰 덩어리
shape-snakes = 동굴 전체를 구불구불 지나는 선 하나
shape-loops = 안쪽에 덩어리가 매달린 닫힌 테두리
shape-long-drop = 아래가 거의 비어 있는 꼭대기의 덩어리
shape-perches = 멀리 떨어진 한 칸에 걸려 멈추는 길거나 높은 덩어리
shape-hooks = 턱을 감싼 갈고리
shape-rings = 턱을 거의 다 둘러싼 고리
shape-teeth = 서로 맞물린 빗 두 개
shape-jaws = 턱을 감싸고, 턱 아래쪽이 먼저 닿는 덩어리
shape-full = 모든 칸이 미네랄
shape-empty = 미네랄이 없음
shape-one-row = 행이 하나
shape-one-column = 열이 하나
shape-tall = 너비보다 높이가 훨씬 큼
shape-wide = 높이보다 너비가 훨씬 큼
shape-word-edge = 너비가 64비트 경계 근처

## Mistakes

mistake-miss-keeps-turn = 미네랄을 맞혔을 때만 방향을 바꿉니다. 빗나간 막대도 차례를 씁니다.
mistake-miss-ends-game = 막대가 한 번 빗나가면 그 뒤의 막대를 던지지 않습니다.
mistake-always-from-left = 막대를 항상 왼쪽에서 던집니다. 왼쪽과 오른쪽에서 번갈아 던져야 합니다.
mistake-first-from-right = 첫 막대를 오른쪽에서 던집니다. 왼쪽에서 먼저 던져야 합니다.
mistake-height-from-top = 높이를 맨 윗줄부터 셉니다. 맨 아랫줄의 높이가 1입니다.
mistake-far-column-unreached = 오른쪽에서 던진 막대가 한 칸 일찍 멈춰서 맨 왼쪽 열에 닿지 않습니다.
mistake-stale-row-ends = 같은 줄에서 지난번에 맞힌 자리부터 찾기 때문에, 그 사이에 떨어져 온 미네랄을 지나칩니다.
mistake-hundredth-throw-lost = 막대를 99개까지만 던집니다. 막대는 100개까지 주어집니다.
mistake-falls-before-throw = 막대를 던진 뒤가 아니라 던지기 전에 클러스터를 떨어뜨려서, 마지막 낙하가 빠집니다.
mistake-only-first-fall = 클러스터가 한 번 떨어진 뒤 초기화되지 않는 것이 있어서, 그 뒤로는 아무것도 떨어지지 않습니다.
mistake-floor-hit-ignored = 맨 아랫줄을 맞혔을 때는 검사하지 않습니다. 그때도 클러스터가 분리될 수 있습니다.
mistake-array-too-small = 행이나 열이 100개인 동굴에서 런타임 에러가 납니다. 배열이 한 칸 모자랄 때 이렇게 됩니다.
mistake-row-in-64-bits = 한 줄을 64비트에 담습니다. 한 줄은 100칸까지 됩니다.
mistake-diagonals-join = 대각선으로 닿은 미네랄도 같은 클러스터로 봅니다. 상하좌우로 인접해야 합니다.
mistake-rows-wrap-round = 탐색이 동굴 옆으로 나갔다가 반대쪽으로 들어옵니다.
mistake-taller-than-wide = 행의 범위를 열의 개수로 검사합니다. 정사각형이 아닌 동굴에서 틀립니다.
mistake-wider-than-tall = 열의 범위를 행의 개수로 검사합니다. 정사각형이 아닌 동굴에서 틀립니다.
mistake-never-searches-down = 바닥에서 시작한 탐색이 아래로는 가지 않아서, 매달린 미네랄을 떠 있다고 봅니다.
mistake-ceiling-holds = 맨 윗줄에 닿은 클러스터를 떨어뜨리지 않습니다. 클러스터를 받치는 것은 바닥뿐입니다.
mistake-lone-floor-cell = 바닥에 혼자 있는 미네랄을 떠 있다고 봅니다. 탐색의 시작 칸을 검사하지 않을 때 이렇게 됩니다.
mistake-neighbour-on-floor = 파괴된 칸의 옆 칸에서 탐색을 시작하면서, 그 칸 자체가 바닥에 있는지는 보지 않습니다.
mistake-only-above-hit = 파괴된 칸의 위쪽 클러스터만 검사합니다. 옆이나 아래의 클러스터도 분리될 수 있습니다.
mistake-not-below-hit = 파괴된 칸의 아래쪽 클러스터를 검사하지 않습니다. 그 칸에 매달려 있었을 수 있습니다.
mistake-scan-skips-cells = 일부 클러스터를 아예 보지 못합니다. 탐색이 바깥 반복문의 좌표 변수를 덮어쓸 때 이렇게 됩니다.
mistake-visited-not-reset = 막대를 던질 때마다 방문 배열을 초기화하지 않습니다.
mistake-deep-recursion = 탐색 깊이가 1,000칸을 넘으면 런타임 에러가 납니다. 재귀 DFS 코드가 파이썬의 기본 재귀 한도를 넘을 때 이렇게 됩니다.
mistake-queue-too-small = 약 5,000칸보다 큰 클러스터에서 런타임 에러가 납니다. 큐나 스택이 작을 때 이렇게 됩니다. 클러스터는 10,000칸까지 됩니다.
mistake-marks-late = 꽉 찬 덩어리에서 경로의 수만큼 시간이 폭발합니다. 큐에서 꺼낼 때 방문 처리를 하면 이렇게 됩니다. 큐에 넣을 때 방문 처리를 하세요.
mistake-inner-ledge = 떨어질 거리를 각 열의 맨 아래 칸에서만 잽니다. 더 위의 칸이 턱에 먼저 걸릴 수 있습니다.
mistake-ledge-above-own-cells = 열을 훑다가 자기 클러스터의 칸에서 멈춰서, 더 위에 있는 턱을 놓칩니다.
mistake-below-ledge = 각 열에서 처음 만나는 고정된 미네랄까지만 거리를 잽니다. 그 턱 아래에 있는 클러스터의 칸이 먼저 닿을 수 있습니다.
mistake-bottom-row-only = 떨어질 거리를 클러스터의 맨 아랫줄에서만 잽니다. 더 위의 칸이 먼저 닿을 수 있습니다.
mistake-own-cells-block = 한 열에 빈틈이 있는 클러스터가 그 아래의 자기 칸에 걸려 멈춥니다.
mistake-falls-through-minerals = 클러스터가 다른 미네랄을 뚫고 항상 바닥까지 떨어집니다.
mistake-stops-above-floor = 바닥까지 떨어져야 할 클러스터가 한 칸 위에서 멈춥니다.
mistake-sticks-to-sides = 떨어지는 클러스터가 옆을 스치는 미네랄에 붙습니다. 옆으로 닿아도 멈추지 않아야 합니다.
mistake-falls-one-row = 막대 하나에 클러스터가 한 칸만 떨어집니다. 닿을 때까지 떨어져야 합니다.
mistake-drop-capped = 클러스터가 50칸까지만 떨어집니다. 최소 낙하 거리의 초깃값이 너무 작을 때 이렇게 됩니다.
mistake-columns-fall-apart = 미네랄이 열마다 따로 떨어집니다. 클러스터는 모양을 유지해야 합니다.
mistake-rows-fall-apart = 클러스터가 행마다 따로 떨어집니다. 클러스터는 모양을 유지해야 합니다.
mistake-moved-in-place = 한 칸씩 지우고 쓰기 때문에, 이미 옮긴 칸이 나중에 지워집니다. 먼저 모두 지운 다음에 쓰세요.
mistake-cluster-size-in-one-byte = 떨어지는 클러스터의 칸 수를 8비트로 세어서, 큰 클러스터는 일부만 움직입니다.
