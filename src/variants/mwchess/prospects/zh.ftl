## 一方无法获胜的证明

unwinnable_only-rooks = { $side }不可能获胜：除王和车之外没有别的棋子，而车不能将军。
unwinnable_stranded-bishops = { $side }不可能获胜：没有车可供部署，也无子可吃，相永远无法走动，也就无法将军。
