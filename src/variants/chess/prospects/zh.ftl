## 一方无法获胜的证明

unwinnable_bare-king = { $side }不可能将死对方：只剩下王。
unwinnable_material = { $side }不可能将死对方：即使{ $enemy }用自己的棋子堵住王，现有子力也摆不出杀局。
unwinnable_no-check = { $side }不可能将死对方：兵已永久锁死，{ $side }的棋子攻击不到{ $enemy }的王能到达的任何格子。
unwinnable_no-net = { $side }不可能将死对方：没有兵能够升变，而{ $enemy }的王无论在哪里被将军，都有一条无法控制也无法堵住的退路。
