## 一方无法获胜的证明

unwinnable_only-flag = { $side }不可能获胜：只剩下军旗。
unwinnable_lone-fighter = { $side }不可能获胜：单架战斗机需要对方棋子堵住军旗，而{ $enemy }的棋子只要堵在那里，就能解除雷达锁定。
