title-shark = 상어 중학교

group = { $tag }: 색 { $colour }, 블록 { $blocks }개(무지개 { $rainbows }개), 기준 블록 { $row }행 { $column }열
winner = 색 { $colour }, 무지개 { $rainbows }개, 기준 블록 { $row }행 { $column }열
wins-alone = 유일한 블록 그룹입니다
wins-by-size = 크기가 가장 큽니다
wins-by-rainbows = 크기는 같고 무지개 블록이 더 많습니다
wins-by-row = 크기와 무지개 수는 같고 기준 블록의 행이 더 큽니다
wins-by-column = 기준 블록의 행까지 같고 열이 더 큽니다

## Legality

fault-colour-above-m = 색 번호가 색상의 수(M)보다 큰 블록이 { $count }개 있습니다(첫 번째: 위에서 { $row }행, { $column }열)

## The replay

step-start = { $side } x { $side } 격자, M = { $colours }
turn-round = 라운드 { $number }/{ $total }
step-choose = A 그룹 선택: { $why }
other-groups = 그 밖의 그룹 { $count }개
step-remove = A({ $group }) 제거, { $blocks } x { $blocks } = { $score }점
score = { $total }점
step-fall = 블록 { $blocks }개가 떨어집니다. 검은색 블록은 움직이지 않습니다
step-turn = 격자가 반시계 방향으로 90도 회전합니다. 오른쪽 열이 맨 윗줄이 됩니다
step-end = { $total ->
        [0] 일반 블록을 포함해 블록이 2개 이상인 그룹이 없습니다
       *[other] 블록 그룹이 없습니다
    }. 모두 { $total }점
key-black = 검은색 블록
key-rainbow = 무지개 블록
key-chosen = 선택된 그룹
key-candidate = 다음 순위 그룹
key-anchor = 기준 블록
key-removed = 제거됨
key-falling = 떨어짐

## Shapes

shape-noise = 여러 비율로 섞은 무작위 블록
shape-telling-tie = 동점인 그룹 중 어느 쪽을 고르느냐에 따라 점수가 달라짐
shape-rivals = 서로 떨어져 있고 크기가 같거나 거의 같은 그룹
shape-shared-rainbows = 무지개 블록을 공유하고 크기가 같거나 거의 같은 그룹
shape-halves = 격자를 절반씩 채우고 크기가 같거나 거의 같은 두 그룹
shape-far-anchors = 기준 블록이 이웃한 행의 양 끝에 있는 동점 그룹
shape-patches = 같은 색이 뭉쳐 있음
shape-pairs = 2개짜리 그룹으로 많은 라운드와 동점
shape-longest-game = 알려진 가장 긴 게임(160라운드)
shape-shelves = 블록을 받치는 검은색 선반
shape-shafts = 길고 곧은 그룹과 긴 낙하
shape-walled-rainbows = 외톨이 블록 사이, 일반 블록과 닿지 않은 무지개 블록
shape-giant = 격자를 거의 다 덮는 그룹 하나
shape-island = 검은색 격자 어딘가의 작은 게임

## Mistakes

mistake-rainbow-not-freed = 탐색이 끝난 뒤 무지개 블록의 방문 표시를 지우지 않습니다. 무지개 블록은 여러 색의 그룹에 속할 수 있습니다.
mistake-rainbows-alone-count = 무지개 블록만 모여도 그룹으로 셉니다. 일반 블록이 하나는 있어야 합니다.
mistake-rainbow-ends-search = 무지개 블록에서 일반 블록으로 탐색을 이어 가지 않습니다. 그룹의 색이 아니라 현재 칸의 색과 비교할 때 이렇게 됩니다.
mistake-needs-two-coloured = 일반 블록이 2개 이상이어야 그룹으로 셉니다. 일반 블록 하나와 무지개 블록만으로도 그룹입니다.
mistake-lone-block-counts = 블록 하나도 그룹으로 셉니다. 블록이 2개 이상이어야 합니다.
mistake-pair-does-not-count = 블록이 정확히 2개인 그룹을 빠뜨립니다.
mistake-last-colour-skipped = 마지막 색(M)의 그룹을 찾지 않습니다.
mistake-rainbow-anchor = 무지개 블록이 기준 블록이 됩니다. 기준 블록은 일반 블록 중에서 골라야 합니다.
mistake-anchor-needs-both-smaller = 행과 열의 조건을 둘 다 만족할 때만 기준 블록을 바꿉니다. 행이 더 작으면 열과 상관없이 바꿔야 합니다.
mistake-anchor-row-and-column-apart = 가장 작은 행과 가장 작은 열을 따로 구해 기준 블록으로 씁니다. 열은 그 행 안에서 가장 작은 것이어야 합니다.
mistake-anchor-is-last-block = 그룹의 맨 아래 오른쪽 블록을 기준 블록으로 씁니다. 모든 칸에서 탐색을 시작하고 시작 칸을 기준으로 삼을 때 이렇게 됩니다. 기준 블록은 행이 가장 작고, 그중 열이 가장 작은 블록입니다.
mistake-anchor-is-leftmost = 기준 블록을 고를 때 열을 먼저 비교합니다. 행을 먼저 비교해야 합니다. 행과 열이 둘 다 작거나 같을 때만 기준 블록을 바꿔도 이렇게 될 수 있습니다.
mistake-no-rainbow-tie-break = 크기가 같은 그룹끼리 무지개 블록의 수를 비교하지 않습니다.
mistake-fewest-rainbows-win = 크기가 같으면 무지개 블록이 적은 그룹을 고릅니다. 많은 그룹을 골라야 합니다.
mistake-rainbows-before-size = 크기보다 무지개 블록의 수를 먼저 비교합니다. 크기가 같을 때만 비교해야 합니다.
mistake-size-without-rainbows = 일반 블록의 수로 그룹을 비교합니다. 크기에는 무지개 블록도 들어갑니다.
mistake-no-anchor-tie-break = 크기와 무지개 블록의 수가 같으면 탐색 순서대로 고릅니다. 기준 블록의 행이 큰 그룹, 그다음 열이 큰 그룹을 골라야 합니다.
mistake-no-column-tie-break = 기준 블록의 행까지 같을 때 열이 가장 큰 그룹을 고르지 않습니다.
mistake-no-row-tie-break = 동점일 때 기준 블록의 열로 고릅니다. 행이 큰 그룹이 먼저입니다. 행과 열이 둘 다 크거나 같을 때만 바꿔도 이렇게 됩니다.
mistake-highest-anchor-wins = 동점일 때 기준 블록의 행이 작은 그룹을 고릅니다. 행이 큰 그룹을 골라야 합니다.
mistake-tie-breaks-not-nested = 두 조건을 동시에 만족해야 그룹을 바꿉니다. 뒤의 조건은 앞의 조건이 같을 때만 봐야 합니다.
mistake-best-rainbows-not-updated = 더 큰 그룹으로 바꿀 때 무지개 블록의 수를 함께 갱신하지 않습니다.
mistake-rainbows-not-scored = 점수를 계산할 때 무지개 블록을 빼놓습니다.
mistake-score-in-16-bits = 점수를 16비트 정수에 저장합니다. 점수는 160,000점까지 나옵니다.
mistake-black-blocks-fall = 검은색 블록이 떨어집니다. 제자리에 있어야 합니다.
mistake-falls-through-black = 블록이 검은색 블록을 통과해 떨어집니다. 그 위에서 멈춰야 합니다.
mistake-rainbows-do-not-fall = 무지개 블록이 떨어지지 않습니다. 검은색 블록만 제자리에 있습니다.
mistake-falls-one-row = 블록이 한 칸만 떨어집니다. 막힐 때까지 떨어져야 합니다.
mistake-top-row-stays = 맨 윗줄의 블록이 떨어지지 않습니다.
mistake-no-fall-before-turn = 그룹을 제거한 뒤, 회전하기 전에 중력이 작용하지 않습니다.
mistake-no-fall-after-turn = 회전한 뒤에 중력이 다시 작용하지 않습니다.
mistake-turns-clockwise = 격자를 시계 방향으로 회전합니다. 오른쪽 열이 맨 윗줄이 되어야 합니다.
mistake-turn-is-a-flip = 격자를 회전하지 않고 대각선을 축으로 뒤집습니다.
mistake-emptied-cells-are-rainbows = 제거한 칸을 무지개 블록과 같은 값(0)으로 채웁니다. 빈칸에는 다른 값을 써야 합니다.
