title-blizzard = 마법사 상어와 블리자드

## Legality

fault-bead-in-centre = 가운데 칸에 구슬이 있습니다
fault-gap = 나선에서 구슬 앞에 빈칸이 있습니다
fault-long-run = 처음부터 같은 구슬이 4개 이상 연속해 있습니다

## The replay

step-start = 나선은 가운데 칸의 왼쪽에서 시작해 반시계 방향으로 돕니다. { $beads ->
        [0] 구슬이 없습니다
       *[other] 나선 순서: { $line }
    }
turn-cast = 마법 { $number }/{ $total }
step-strike = 가운데에서 { $way ->
        [0] 왼쪽
        [1] 오른쪽
        [2] 위쪽
       *[3] 아래쪽
    }으로 { $distance }칸을 칩니다. { $beads ->
        [0] 그곳에는 구슬이 없습니다
       *[other] 구슬 { $beads }개가 점수 없이 파괴됩니다
    }
step-close = { $beads ->
        [0] 남은 구슬이 없습니다
       *[other] 구슬이 나선을 따라 당겨집니다: { $line }
    }
step-burst = { $runs ->
        [1] 연속한 구슬 { $beads }개가 폭발합니다
       *[other] 4개 이상 연속한 그룹 { $runs }개가 동시에 폭발합니다
    }. 구슬마다 번호만큼 { $points }점을 얻어 모두 { $score }점
step-regroup = { $beads ->
        [0] 바꿀 그룹이 없습니다
       *[other] 칸이 남는 데까지 그룹마다 개수와 번호로 바뀝니다(111은 3 1로): { $line }
    }
key-going = 사라짐
key-centre = 가운데

## Shapes

shape-noise = 무작위 구슬과 마법
shape-runs = 1~3개씩 연속한 구슬, 흔히 나선 끝까지
shape-chains = 첫 마법이 서로 만날 수 있는 여러 연쇄를 일으킴
shape-longest-chain = 첫 마법이 나선 전체에 걸친 연쇄를 일으킴

## Mistakes

mistake-wrong-direction = 마법이 반대 방향으로 나갑니다. 방향은 1이 위, 2가 아래, 3이 왼쪽, 4가 오른쪽입니다.
mistake-three-burst = 3개만 연속해도 폭발합니다. 4개 이상이어야 합니다.
mistake-four-stay = 정확히 4개 연속한 구슬이 폭발하지 않습니다. 첫 구슬을 세지 않을 때 이렇게 됩니다.
mistake-last-run-stays = 맨 끝의 그룹이 폭발하지 않습니다. 다른 번호가 나올 때만 앞 그룹을 검사하면 이렇게 됩니다.
mistake-closes-after-each-run = 그룹 하나가 폭발하자마자 구슬을 당깁니다. 4개 이상인 그룹이 모두 동시에 폭발한 뒤에 당겨야 합니다.
mistake-one-wave = 마법 한 번에 폭발을 한 번만 처리합니다. 구슬을 당긴 뒤 새로 생긴 그룹도 폭발해야 합니다.
mistake-last-run-lost = 그룹을 개수와 번호로 바꿀 때 맨 끝의 그룹을 빠뜨립니다.
mistake-last-pair-lost = 그룹을 바꿀 때 나선의 마지막 두 칸을 채우지 않습니다. 나선은 N x N - 1칸이고 모두 채울 수 있습니다.
mistake-past-the-end = 그룹을 바꿀 때 나선의 끝을 넘어서 구슬을 씁니다. 칸에 들어가지 못하는 구슬은 사라져야 합니다.
mistake-no-beads = 구슬이 적어도 하나는 있다고 가정합니다. 처음부터 구슬이 없거나 도중에 모두 사라질 수 있습니다.
