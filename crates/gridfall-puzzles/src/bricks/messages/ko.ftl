title-bricks = 벽돌 깨기
