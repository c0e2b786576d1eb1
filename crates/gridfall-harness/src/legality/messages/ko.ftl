past-limit = { $subject }: { $found }. 문제의 제한은 { $min }~{ $max }
the-input = 입력
one-case = { $number }번 테스트 케이스
rows = 행 { $count }개
columns = 열 { $count }개
cases = 테스트 케이스 { $count }개
cropped = (전체 중 { $first }~{ $last }열)

## What makes a text untidy

no-final-newline = 마지막 줄바꿈 없음
byte-order-mark = BOM 문자
utf-16 = UTF-16 인코딩
comment = 주석
blank-line = 빈 줄
line-ends = Windows 또는 옛 Mac 방식의 줄바꿈
extra-line-break = 불필요한 줄바꿈
trailing-space = 줄 끝의 공백
comma = 쉼표
capital-x = 대문자 X
lower-case = 소문자
other-form = 채점 데이터와 다른 표기
other-spacing = 채점 데이터와 다른 띄어쓰기
