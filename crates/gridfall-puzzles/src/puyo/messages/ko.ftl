title-puyo = Puyo Puyo

colour-R = 빨강
colour-G = 초록
colour-B = 파랑
colour-P = 보라
colour-Y = 노랑
group = { $colour } { $count }개

## Legality

fault-floating-puyo = 처음부터 빈칸 위에 떠 있는 뿌요가 { $count }개 있습니다(가장 높은 것: { $column }열, 높이 { $height })

## The replay

step-start = 필드에 뿌요 { $puyos }개
turn-step = 연쇄 { $number }/{ $total }
step-pop = { $count ->
        [1] { $groups }가 모인 그룹이 터집니다
       *[other] 그룹 { $count }개({ $groups })가 한 연쇄로 함께 터집니다
    }
step-fall = { $puyos ->
        [0] 빈칸 위에 남은 뿌요가 없어 아무것도 떨어지지 않습니다
       *[other] 뿌요 { $puyos }개가 열마다 따로 떨어집니다
    }
step-end = 4개 이상 모인 뿌요가 없습니다. 모두 { $steps }연쇄
key-popping = 터짐
key-group = 4개 이상 모인 그룹
key-falling = 떨어짐
key-emptied = 빈 자리

## Shapes

shape-noise = 2~5가지 색을 무작위로 채움
shape-short-chain = 4연쇄 이하
shape-long-chain = 끝에서부터 거꾸로 쌓은 긴 연쇄
shape-longest-chain = 가능한 최대인 18연쇄까지
shape-simultaneous = 여러 그룹이 동시에 터짐
shape-large-groups = 연쇄 속에 뿌요 5~72개짜리 그룹
shape-long-falls = 세로로 긴 그룹 위의 뿌요가 떨어져 이어지는 연쇄
shape-layers = 가로 그룹이 층층이 터져 한 열에 빈틈이 여러 개 생김
shape-high = 맨 윗줄 근처의 연쇄
shape-full = 모든 칸이 뿌요
shape-winding = 가늘고 길게 굽거나 갈라진 그룹
shape-patches = 나란히 붙은 많은 그룹
shape-near-groups = 터지면 안 되는 2~3개짜리 그룹

## Mistakes

mistake-counts-groups = 터진 그룹마다 연쇄를 셉니다. 동시에 터지는 그룹은 모두 합쳐 한 번만 세야 합니다.
mistake-one-group-a-step = 한 연쇄에 처음 찾은 그룹만 터뜨립니다. 4개 이상 모인 그룹은 모두 동시에 터지고, 연쇄는 한 번만 셉니다.
mistake-one-group-a-colour = 한 연쇄에 색마다 그룹을 하나만 터뜨립니다. 같은 색 그룹이 여러 개일 수 있습니다.
mistake-falls-between-groups = 그룹 하나가 터지자마자 뿌요를 떨어뜨립니다. 그 연쇄의 그룹이 모두 터진 뒤에 떨어져야 합니다.
mistake-counts-last-look = 아무것도 터지지 않은 마지막 탐색까지 연쇄로 셉니다.
mistake-chain-cut-short = 정해진 횟수에서 연쇄를 멈춥니다. 18연쇄까지 나올 수 있습니다.
mistake-measures-path = 탐색의 깊이를 그룹의 크기로 씁니다. T자처럼 갈라진 그룹에서 틀립니다.
mistake-no-upward-search = 그룹을 찾을 때 위쪽을 탐색하지 않습니다.
mistake-searches-sideways-only = 그룹을 찾을 때 같은 행만 탐색합니다. 아래쪽을, 바닥부터 훑는다면 위쪽을 빠뜨렸습니다.
mistake-no-downward-search = 그룹을 찾을 때 아래쪽을 탐색하지 않습니다.
mistake-no-leftward-search = 그룹을 찾을 때 왼쪽을 탐색하지 않습니다.
mistake-no-rightward-search = 그룹을 찾을 때 오른쪽을 탐색하지 않습니다.
mistake-searches-forwards-only = 그룹을 찾을 때 두 방향만 탐색합니다. 그룹은 상하좌우 어느 쪽으로든 꺾일 수 있습니다.
mistake-joins-diagonals = 대각선으로 닿은 뿌요도 연결합니다. 상하좌우로만 연결됩니다.
mistake-search-wraps-round = 필드의 한쪽 끝으로 나간 탐색이 반대쪽에서 들어옵니다. 파이썬의 음수 인덱스나 1차원 배열에서 이렇게 됩니다.
mistake-edge-not-searched = 탐색이 맨 윗줄이나 첫 열로 들어가지 않습니다. 범위 검사에서 0번 인덱스를 빠뜨릴 때 이렇게 됩니다.
mistake-marks-not-cleared = 다음 연쇄로 넘어갈 때 방문 배열을 초기화하지 않거나, 첫 연쇄 뒤에 반복하지 않습니다.
mistake-small-groups-add-up = 4개 미만인 그룹을 센 뒤 개수를 초기화하지 않아, 작은 그룹의 크기가 합쳐집니다.
mistake-small-groups-removed = 4개 미만인 그룹을 찾은 뒤 좌표 목록을 비우지 않아, 다음 그룹이 터질 때 함께 사라집니다.
mistake-three-pop = 3개짜리 그룹도 터집니다. 시작 칸을 두 번 셀 때 이렇게 됩니다.
mistake-four-stay = 정확히 4개인 그룹이 터지지 않습니다. 시작 칸을 세지 않을 때 이렇게 됩니다.
mistake-exactly-four = 정확히 4개인 그룹만 터집니다. 더 큰 그룹도 터져야 합니다.
mistake-removes-only-four = 큰 그룹에서 뿌요를 4개만 없앱니다. 그룹 전체가 터져야 합니다.
mistake-colour-left-out = 한 가지 색이 터지지 않습니다. 색은 R, G, B, P, Y 다섯 가지입니다.
mistake-top-row-stays = 열을 내릴 때 맨 윗줄의 뿌요가 함께 내려오지 않습니다.
mistake-top-row-copied = 열을 내린 뒤 맨 윗칸을 비우지 않아, 그 뿌요가 복제됩니다.
mistake-falls-one-row = 뿌요가 한 칸만 떨어집니다. 빈틈이 없어질 때까지 떨어져야 합니다.
mistake-only-lowest-falls = 빈틈 바로 위의 뿌요만 끝까지 떨어집니다. 열을 위에서부터 한 번만 훑을 때 이렇게 됩니다.
mistake-closes-one-gap = 한 열에서 맨 아래 빈틈만 메웁니다. 한 연쇄에 빈틈이 여러 개 생길 수 있습니다.
mistake-fall-reverses-column = 열을 내릴 때 뿌요의 순서가 뒤집힙니다.
mistake-last-column-stays = 마지막 열의 뿌요가 떨어지지 않습니다.
