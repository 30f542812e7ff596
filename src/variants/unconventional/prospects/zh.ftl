## 一方无法获胜的证明

unwinnable_infected-leader = { $side }不可能获胜：仅剩一名已感染的领袖，一吃子便会死去，而{ $enemy }也没有能杀死己方领袖的棋子。
