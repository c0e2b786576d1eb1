title-mineral = 미네랄
title-mineral2 = 미네랄 2

## The replay

story-too-large = 동굴이 너무 커서 그릴 수 없습니다: { $height } x { $width } (한도: { $most }행, { $most }열)
story-too-long = 막대가 너무 많아 그릴 수 없습니다: { $throws }개 (한도: { $most }개)
story-start = { $height } x { $width } 동굴, 미네랄 { $minerals }개, 막대 { $throws }개
story-throw = 막대 { $number }/{ $throws }
story-left = 왼쪽
story-right = 오른쪽
story-hit = { $side }에서 던진 막대(높이 { $height })가 { $column }열의 미네랄을 부숩니다
story-miss = { $side }에서 던진 막대(높이 { $height })가 아무것도 맞히지 못합니다
story-loose = 미네랄 { $minerals }개짜리 클러스터가 공중에 뜹니다
story-many-loose = 클러스터 { $clusters }개가 공중에 뜹니다 (미네랄은 모두 { $minerals }개)
story-rows = { $rows }칸
story-onto-floor = { story-rows } 떨어져 바닥에 닿습니다
story-onto = { story-rows } 떨어져 높이 { $height }, { $column }열의 미네랄에 걸립니다
story-fall-alike = 클러스터 { $clusters }개가 { story-rows } 떨어집니다
story-fall-apart = 클러스터 { $clusters }개가 { $least }~{ $rows }칸 떨어집니다
story-end = 남은 미네랄 { $minerals }개
story-key-mineral = 미네랄
story-key-stick = 막대
story-key-broken = 파괴
story-key-loose = 떠 있음
story-key-landed = 착지
story-key-stops = 받침
story-key-emptied = 빈 자리
