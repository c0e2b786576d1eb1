title-bricks = 벽돌 깨기

## The replay

bricks = 벽돌 { $bricks }개
balls = 구슬 { $balls }개
step-start = 너비 { $width }, 높이 { $height }, { bricks }, { balls }
turn-ball = 구슬 { $number }/{ $total }
step-hit = { $column }열에 떨어져 맨 위의 { $value }짜리 벽돌을 터뜨립니다
step-miss = { $column }열에 떨어지지만 아무것도 맞히지 못합니다
step-wave = 연쇄 { $number }단계에서 { bricks }가 터집니다
blast = 높이 { $height }, { $column }열의 { $value }짜리 벽돌이 상하좌우 { $reach }칸 안의 { bricks }를 터뜨립니다
step-hang = 연쇄가 끝나고 { bricks }가 공중에 떠 있습니다
left = 남은 벽돌 { $left }개
step-no-fall = 떨어지는 벽돌이 없습니다. { left }
step-fallen = { bricks }가 떨어졌습니다. { left }
step-end = { left }{ $count ->
        [0] { "" }
       *[other] { " " }(열 순서: { $columns })
    }{ $balls ->
        [0] { "" }
       *[other] , 쓰지 않은 { balls }
    }
key-ball = 구슬
key-set-off = 터짐
key-source = 터뜨린 벽돌
key-reach = 폭발 범위
key-falling = 떨어짐
key-emptied = 빈 자리

## Legality

fault-floating-brick = 처음부터 빈칸 위에 떠 있는 벽돌이 { $count }개 있습니다(가장 높은 것: { $column }열, 높이 { $height })
starts-floating = { $case }번 테스트 케이스에 빈칸 위에 떠 있는 벽돌이 있습니다

## Solving

progress = { $done }/{ $total } 완료. { $case }번 테스트 케이스: 지금까지 찾은 최소 { $remaining }개

## Shapes

shape-ones = 대부분 값이 1이고 큰 벽돌은 몇 개뿐
shape-low = 값이 최대 2~4
shape-few-large = 작은 벽돌 사이, 위쪽에 큰 벽돌 몇 개
shape-uniform = 모든 값이 고르게 나옴
shape-chains = 작은 벽돌 사이로 길게 이어지는 연쇄
shape-far-reach = 큰 벽돌과, 그 범위의 끝이나 바로 바깥에 있는 벽돌
shape-empty-columns = 빈 열을 사이에 둔 기둥
shape-groups = 빈 열이나 작은 벽돌로 나뉜 열 묶음
shape-full = 모든 칸이 벽돌
shape-empty = 벽돌이 없음
shape-cleared-early = 마지막 구슬 전에 벽돌이 모두 깨짐
shape-order = 구슬의 순서가 맞아야 최적
shape-repeat = 한 열을 계속 파야 최적
shape-weak-first = 적게 깨는 구슬로 시작해야 최적
shape-look-alike = 다른 순서로 깨도 열의 높이가 같아짐

## Mistakes

mistake-no-downward-blast = 폭발이 아래쪽으로 퍼지지 않습니다.
mistake-no-upward-blast = 폭발이 위쪽으로 퍼지지 않습니다. 옆에서 맞은 벽돌 위에는 다른 벽돌이 있을 수 있습니다.
mistake-no-leftward-blast = 폭발이 왼쪽으로 퍼지지 않습니다.
mistake-no-rightward-blast = 폭발이 오른쪽으로 퍼지지 않습니다.
mistake-reach-cut-short = 폭발 범위가 짧습니다. 판의 크기와 상관없이 (벽돌의 값 - 1)칸, 최대 8칸까지 퍼져야 합니다.
mistake-reach-too-long = 폭발이 벽돌의 값만큼 퍼집니다. (벽돌의 값 - 1)칸만 퍼져야 합니다.
mistake-blast-stops-at-gap = 폭발이 빈칸에서 멈춥니다. 빈칸을 건너 계속 퍼져야 합니다.
mistake-recursive-blast-stops-at-gap = 폭발이 빈칸에서 멈춥니다. 같은 연쇄로 방금 생긴 빈칸에서도 멈춥니다. 빈칸을 건너 계속 퍼져야 합니다.
mistake-recursive-blast-stops-at-gap-sideways = 폭발이 빈칸에서 멈춥니다. 같은 연쇄로 방금 생긴 빈칸에서도 멈춥니다. 빈칸을 건너 계속 퍼져야 합니다.
mistake-blast-stops-at-brick = 폭발이 처음 만난 큰 벽돌(값 2 이상)에서 멈춥니다. 범위의 끝까지 퍼져야 합니다.
mistake-no-chain = 범위 안의 벽돌을 터뜨리지 않고 지우기만 합니다. 칸을 지운 뒤에 값을 읽을 때 이렇게 됩니다.
mistake-first-value-reused = 연쇄의 모든 벽돌이 자기 값이 아니라 첫 벽돌의 값으로 터집니다.
mistake-blast-wraps-round = 왼쪽으로 나간 폭발이 오른쪽에서 들어옵니다. 파이썬의 음수 인덱스가 이렇게 동작합니다.
mistake-taller-than-wide = 행의 범위를 너비로 검사합니다. 너비보다 높이가 큰 판에서 틀립니다.
mistake-wider-than-tall = 열의 범위를 높이로 검사합니다. 높이보다 너비가 큰 판에서 틀립니다.
mistake-top-row-spared = 폭발이 맨 윗줄에 닿지 않습니다.
mistake-chain-cut-short = 연쇄를 15단계까지만 따라갑니다. 연쇄는 훨씬 길 수 있습니다.
mistake-queue-too-small = 벽돌이 100개 넘게 터지는 연쇄에서 런타임 에러가 납니다. 큐가 작을 때 이렇게 됩니다. 한 번에 180개까지 터집니다.
mistake-no-gravity = 다음 구슬을 쏘기 전에 벽돌이 떨어지지 않습니다.
mistake-falls-one-row = 벽돌이 한 칸만 떨어집니다. 빈칸이 모두 메워질 때까지 떨어져야 합니다.
mistake-only-hit-column-falls = 구슬을 떨어뜨린 열의 벽돌만 떨어집니다. 다른 열에도 빈칸이 생깁니다.
mistake-top-row-stays = 맨 윗줄의 벽돌이 떨어지지 않습니다.
mistake-fall-reverses-column = 벽돌을 떨어뜨릴 때 열을 거꾸로 채웁니다.
mistake-falls-during-chain = 연쇄 도중에 벽돌이 떨어집니다. 연쇄가 끝날 때까지는 아무것도 움직이지 않아야 합니다.
mistake-fall-loses-bricks = 빈칸 위의 벽돌이 떨어지지 않고 사라집니다.
mistake-always-zero = 답이 항상 0입니다. 벽돌을 떨어뜨리면서 모두 지워 버리거나, 최솟값의 초깃값이 너무 작을 때 이렇게 됩니다.
mistake-cleared-early = 정확히 N번 맞혔을 때만 답을 갱신해서, 그 전에 벽돌이 모두 깨지는 경우를 놓칩니다.
mistake-nothing-to-hit = 정확히 N번 맞혔을 때만 답을 갱신해서, 구슬 수보다 벽돌이 모자라면 최솟값의 초깃값을 그대로 출력합니다.
mistake-empty-board = 벽돌이 하나도 없으면 최솟값의 초깃값을 그대로 출력합니다.
mistake-best-starts-at-99 = 최솟값의 초깃값이 99입니다. 벽돌은 179개까지 남을 수 있습니다.
mistake-best-starts-at-100 = 최솟값의 초깃값이 100입니다. 벽돌은 179개까지 남을 수 있습니다.
mistake-count-in-one-byte = 벽돌을 부호 있는 1바이트로 세어서, 127개를 넘으면 오버플로가 납니다.
mistake-sums-values = 남은 벽돌의 값을 더합니다. 답은 남은 벽돌의 개수입니다.
mistake-board-not-restored = 한 열을 시도한 뒤 판을 복구하지 않아서, 다음 열은 이미 깨진 판에서 시작합니다.
mistake-shallow-copy = 모든 경우가 판 하나를 함께 씁니다. 복사나 복구를 아예 하지 않았거나, 얕은 복사라서 원본과 행을 공유합니다.
mistake-fourth-ball-lost = 구슬을 3개까지만 떨어뜨립니다. 구슬은 4개까지 주어집니다.
mistake-last-column-skipped = 마지막 열에는 구슬을 떨어뜨리지 않습니다.
mistake-empty-column-ends-loop = 빈 열의 오른쪽에 있는 열은 시도하지 않습니다.
mistake-greedy = 매번 가장 많이 깨는 열을 고릅니다(그리디). 적게 깨는 구슬이 더 좋은 다음 수를 만들 수 있습니다.
mistake-best-three-only = 매번 가장 많이 깨는 세 열만 따라갑니다. 적게 깨는 구슬이 더 좋은 다음 수를 만들 수 있습니다.
mistake-no-repeated-column = 각 열을 한 번만 씁니다. 같은 열에 다시 떨어뜨려야 최적일 수 있습니다(중복 순열).
mistake-order-ignored = 고른 열들을 한 가지 순서로만 시도합니다. 순서에 따라 결과가 다릅니다(조합이 아니라 순열).
mistake-skips-ones = 맨 위 벽돌의 값이 1인 열은 다른 열이 없을 때만 시도합니다. 그 아래에 큰 벽돌이 있을 수 있습니다.
mistake-prunes-when-behind = 같은 깊이의 이전 경우보다 벽돌이 많으면 가지치기를 합니다. 뒤에서 역전할 수 있습니다.
mistake-memo-by-heights = 열의 높이가 같은 두 판을 같은 상태로 봅니다. 벽돌의 값은 다를 수 있습니다.
