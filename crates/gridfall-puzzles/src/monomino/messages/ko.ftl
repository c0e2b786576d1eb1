title-monomino = 모노미노도미노 2
title-monomino-hard = 모노미노도미노

## The replay

step-start = 빨간 보드의 아래가 초록 보드, 오른쪽이 파란 보드입니다. 도미노는 <> 또는 위아래의 ^, v로 그립니다
turn-block = 블록 { $number }/{ $total }
step-put = 빨간 보드의 { $row }행 { $column }열(x = { $x }, y = { $y })에 { $width ->
        [2] 가로 도미노를
       *[1] { $height ->
            [2] 세로 도미노를
           *[1] 한 칸짜리 블록을
        }
    } 놓습니다
step-land = { $well ->
        [0] 초록 보드에서 막힐 때까지 아래로
       *[1] 파란 보드에서 막힐 때까지 오른쪽으로
    } 이동합니다
step-full = { $well ->
        [0] 초록
       *[1] 파란
    } 보드에서 가득 찬 { $lines }줄이 사라지고 줄마다 1점을 얻어 모두 { $score }점
step-move = 빨간 보드 쪽의 줄들이 빈칸을 그대로 둔 채 밀려옵니다
step-slide = { $farthest ->
        [0] 더 이동할 수 있는 블록이 없습니다
       *[other] 블록마다 따로 끝까지 이동합니다. 도미노는 쪼개지지 않습니다
    }
step-pale = 연한 { $lines }줄에 타일이 있어 { $well ->
        [0] 초록
       *[1] 파란
    } 보드의 맨 끝 { $lines }줄이 점수 없이 사라집니다
step-end = 점수는 { $score }점, 남은 타일은 { $tiles }개
key-table = 빨간 보드
key-pale = 연한 칸
key-single = 한 칸짜리 블록
key-moved = 바뀜
key-going = 사라짐

## Shapes

shape-uniform = 고르게 뽑은 블록
shape-noise = 몇 가지 종류, 행, 열에 몰린 블록
shape-open-lane = 한 줄만 비워 두고 고르게 쌓다가 여러 줄을 없앰
shape-opening = 한 보드에서 일어날 수 있는 상황 하나를 가장 짧게 만든 뒤 무작위 블록
shape-repeated = 블록 몇 개를 계속 반복

## Mistakes

mistake-other-problem = 줄이 사라진 뒤의 이동을 다른 문제의 규칙으로 처리합니다. `monomino`(20061)에서는 줄이 통째로 밀리고, `monomino-hard`(19235)에서는 블록마다 따로 이동합니다.
mistake-one-line-lost = 연한 두 줄에 모두 타일이 있는데 한 줄만 밀어냅니다. 두 줄을 밀어내야 합니다.
mistake-pale-first = 가득 찬 줄보다 연한 칸을 먼저 처리합니다. 가득 찬 줄이 모두 사라진 뒤에 처리해야 합니다.
mistake-lost-lines-score = 연한 칸 때문에 밀려난 줄도 점수에 넣습니다. 가득 찬 줄만 점수가 됩니다.
mistake-pale-left-behind = 연한 칸의 타일이 나머지 줄과 함께 이동하지 않습니다.
mistake-skips-moved-line = 가득 찬 줄을 지운 뒤 그 자리로 밀려온 줄을 검사하지 않습니다. 그 줄도 가득 차 있을 수 있습니다.
mistake-splits-domino = 이동 방향을 가로질러 놓인 도미노의 두 타일이 따로 이동합니다. 한쪽만 막혀도 함께 멈춰야 합니다.
mistake-joins-neighbours = 나란히 놓인 타일 두 개를 도미노로 취급합니다. 블록은 서로 합쳐지지 않습니다.
mistake-slides-between-lines = 가득 찬 줄 하나를 지우자마자 블록을 이동시킵니다. 가득 찬 줄을 모두 동시에 지운 뒤에 이동해야 합니다.
mistake-one-wave = 가득 찬 줄을 한 번만 찾습니다. 블록이 이동하면서 다른 줄이 또 가득 찰 수 있습니다.
