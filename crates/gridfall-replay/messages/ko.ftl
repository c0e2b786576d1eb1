key = 범례: { $legend }
line-user = 내가 고른 수
line-best = 최선의 수순
line-best-found = 찾은 것 중 최선

## The viewer

viewer-playing = 장면 { $frame }/{ $frames }  재생
viewer-paused = 장면 { $frame }/{ $frames }  정지
key-quit = 종료
key-play = 재생
key-pause = 정지
key-step = 한 장면
key-other-line = 내 수/최선
key-whole-move = 한 턴
key-scroll = 스크롤
key-jump = 처음/끝

## Pages

page-no-script = 이 페이지를 보려면 JavaScript를 켜고 Chrome·Edge 123, Firefox 121, Safari 17.5 이상의 브라우저를 써야 합니다.
page-index = 전체 결과
page-play = 재생
page-pause = 일시 정지
page-back = 이전 장면
page-forward = 다음 장면
page-frame = 장면
page-zoom = 확대
page-theme = 밝은 화면과 어두운 화면 전환
page-player = 리플레이
page-board = { $row }행 { $column }열 격자
page-cell = { $row }행 { $column }열
page-empty = 빈칸
page-differs = 정답과 다름
page-difference = 다른 칸 { $number }/{ $count }
page-previous-difference = 이전 다른 칸
page-next-difference = 다음 다른 칸
page-right-play = 올바른 진행
page-printed = 내 출력
page-expected = 정답
page-input = 입력
page-copy = 복사
page-copied = 복사됨
page-copy-failed = 선택됨: Ctrl+C로 복사하세요
page-errors = 표준 에러
page-notes = 참고
page-case = 케이스 { $number }
page-cut-short = 출력의 앞부분만 보여 줍니다.
page-nothing = (출력 없음)
page-hint-step = 한 장면
page-hint-move = 한 턴
page-hint-jump = 처음/끝
page-hint-pan = 이동
page-hint-cell = 방향키로 칸을 고르고 Enter로 누릅니다
page-differences = 정답과 다른 칸 { $count }개
page-conduct = 프로그램이 { $conduct }.
page-likely-mistake = 예상 원인({ $name }):
page-to-change = 고칠 점:
page-stopped = (중단됨)
