start = 시작
end = 끝
no-choices = 이 문제에는 고를 수 있는 수가 없습니다. 입력이 진행을 모두 정합니다
no-such-case = { $cases ->
    [0] 입력에 보여 줄 테스트 케이스가 없습니다
   *[other] { $case }번 테스트 케이스가 없습니다 (입력의 테스트 케이스: { $cases }개)
}
