start = Start
end = End
no-choices = this puzzle has no moves to choose: its input fixes the whole game
no-such-case = { $cases ->
    [0] the input has no case to show
    [1] there is no case { $case }: the input has only case 1
   *[other] there is no case { $case }: the input has cases 1 to { $cases }
}
