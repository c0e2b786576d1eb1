title-bricks = 벽돌 깨기

## The replay

story-too-many = 구슬보다 많은 열을 지정했습니다: { $listed }개 (N = { $balls })
story-no-column = 없는 열입니다: `{ $typed }` (열 번호: 1~{ $width })
story-bricks = 벽돌 { $bricks }개
story-balls = 구슬 { $balls }개
story-start = 너비 { $width }, 높이 { $height }, { story-bricks }, { story-balls }
story-ball = 구슬 { $number }/{ $balls }
story-hit = { $column }열에 떨어져 맨 위 벽돌({ $value })을 터뜨립니다
story-miss = { $column }열에 떨어지지만 아무것도 맞히지 못합니다
story-wave = 연쇄 { $number }단계에서 { story-bricks }가 터집니다
story-blast = 높이 { $height }, { $column }열의 벽돌({ $value })이 상하좌우 { $reach }칸 안의 { story-bricks }를 터뜨립니다
story-hang = 연쇄가 끝나고 { story-bricks }가 공중에 떠 있습니다
story-left = 남은 { story-bricks }
story-no-fall = 떨어지는 벽돌이 없습니다. { $left }
story-fallen = { story-bricks }가 떨어졌습니다. { $left }
story-result = { $count ->
    [0] { $left }
   *[other] { $left } (열 순서: { $list })
}
story-is-best = 최적입니다. 이보다 적게 남길 수는 없습니다
story-may-be-best = 탐색을 멈출 때까지 더 나은 방법은 찾지 못했습니다
story-best-is = 최적해: { $play }
story-better-is = 찾은 것 중 최선: { $play }
story-unused = 쓰지 않은 { story-balls }
story-key-ball = 구슬
story-key-set-off = 터짐
story-key-source = 터뜨린 벽돌
story-key-reach = 폭발 범위
story-key-falling = 떨어짐
story-key-emptied = 빈 자리
