## 一方是否还能获胜

winnable = { $side }仍可获胜：若{ $enemy }配合，{ $count } 个半回合即可。
winnable_already = { $side }已经获胜。
undetermined = 无法确定{ $side }是否还能获胜：搜索了 { $count } 个节点，既未找到胜法，也未能证明不可能。
unwinnable_game-over = { $side }无法获胜：对局已经结束。
unwinnable_exhausted = { $side }不可能获胜：已穷尽所有合法着法序列，每一条都以终局、重复或再无胜机告终。
unwinnable_out-of-moves = { $side }不可能获胜：任何合法着法序列在取胜之前，都会因达到无吃子步数上限而成和。
