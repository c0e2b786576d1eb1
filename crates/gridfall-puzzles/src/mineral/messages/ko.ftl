title-mineral = 미네랄
title-mineral2 = 미네랄 2
