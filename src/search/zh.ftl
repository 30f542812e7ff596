## 一方是否还能获胜

winnable = { $side }仍可获胜：若{ $enemy }配合，有一条 { $count } 个半回合的变化可以取胜。能否强制取胜是另一个问题。
    .at-once = { $side }这一步即可获胜。
winnable_already = { $side }已经获胜。
undetermined = 无法确定{ $side }是否还能获胜：搜索了 { $count } 个节点，既未找到胜法，也未能证明不可能。
unwinnable_game-over = { $side }无法获胜：对局已经结束。
unwinnable_exhausted = { $side }不可能获胜：已穷尽所有合法着法序列，每一条都以终局、重复或再无胜机告终。
unwinnable_out-of-moves = { $side }不可能获胜：任何合法着法序列在取胜之前，都会因达到无吃子步数上限而成和。

## 一方能否强制取胜

forced-win = { $side }可在 { $count } 步内强制取胜：{ $line }。
    .at-most = { $side }至多 { $count } 步即可强制取胜：{ $line }。搜索结束时尚未排除更快的胜法或其他的关键着。
    .at-once = { $side }必胜，因为{ $enemy }的每一步都会输棋：{ $line }。
forced-win_other-keys = 第一步也可以走 { $keys }。
forced-win_none = { $side }无法在 { $count } 步内强制取胜。
forced-win_claim = { $side }无法强制取胜：{ $enemy }现在即可要求判和。
forced-win_undetermined = 无法确定{ $side }能否在 { $count } 步内强制取胜：搜索了 { $nodes } 个节点之后，节点或内存用尽。

suggest = 依我们的意见，{ $side }最好走 { $move }。
suggest_as-good = 我们认为 { $move } 也差不多。
suggest_worse = 我们认为 { $move } 较差。
suggest_much-worse = 我们认为 { $move } 差得多。
suggest_wins = 已证明 { $move } 可在 { $count } 步内取胜。
suggest_loses = 已证明走 { $move } 之后，{ $enemy }可在 { $count } 步内取胜。
suggest_game-over = 对局已经结束，我们对着法不再有意见。
