### Simplified Chinese, model-written.

## The game

game-name = 世界大战象棋
game-summary = 坦克、飞机和步兵保卫军旗，排成一线的地面部队可以一起发动闪击。
game-credit = World War Chess 的制作方发行的商业游戏。我们与其没有关联。

## Pieces. A gait completes the sentence "The piece ...".

piece-flag = 军旗
    .gait = 可向任意方向走一步或吃子
piece-bomber = 轰炸机
    .gait = 沿横线、直线或斜线飞行任意距离，可以越过己方棋子，但不能越过敌子
piece-helicopter = 直升机
    .gait = 沿横线或直线飞一格或两格，可以越过任何棋子
piece-fighter-plane = 战斗机
    .gait = 像国际象棋的马一样跳跃
piece-armor-tank = 装甲坦克
    .gait = 沿任意方向的直线走一至三格，途经的格子必须是空的
piece-cavalry-tank = 骑兵坦克
    .gait = 可向任意方向走一步或吃子
piece-infantry = 步兵
    .gait = 可向任意方向走一步，只能沿横线或直线吃子

## Terms

term-check = 雷达锁定
term-checkmate = 胜利
term-stalemate = 停战
term-insufficient-material = 双方都无法获胜
term-exchangeable = 可换回的棋子

## Violations, outcomes and refused positions

king-safety_into-check = 这一着会把{ $side }的军旗带到 { $focus }，在那里被 { $others }雷达锁定。
king-safety_exposes = 把{ $piece }从 { $from } 移开，{ $side }在 { $focus } 的军旗就会被 { $others }雷达锁定。
king-safety_ignores-check = { $side }在 { $focus } 的军旗正被 { $others }雷达锁定，从 { $from } 到 { $to } 的这一着不能解除锁定。
own-piece_blitz-hint = { $from } 的{ $piece }不能走到 { $to }：那里有{ $side }自己的{ $target }。要让整条线一起前进，请用闪击：{ $from }>{ $focus } 或 blitz:{ $from }{ $focus }。
own-piece_blitz = 从 { $from } 发动的闪击无法前进：领头的{ $focus_piece }（{ $focus }）会落到{ $side }自己在 { $to } 的{ $target }上。
cannot-capture_infantry = { $from } 的步兵不能吃 { $to } 的{ $target }：步兵只能沿横线或直线吃子。
blitz-formation_aircraft = { $from } 的{ $piece }是飞行器，不能闪击：只有步兵、坦克和军旗可以。
blitz-formation_not-in-line = 从 { $from } 发动的闪击不能朝向 { $to }：闪击必须沿横线、直线或斜线前进。
blitz-formation_alone = { $from } 的{ $piece }朝 { $to } 方向的紧邻格没有{ $side }的地面部队，而闪击需要两个以上的地面部队连成一线。
blitz-formation_edge = 从 { $from } 发动的闪击无法前进：领头的{ $focus_piece }（{ $focus }）已在棋盘边缘。
blitz-formation_landing = 从 { $from } 开始的这条线由 { $others }领头，只前进一格，所以落点是 { $focus } 而不是 { $to }：{ $from }>{ $focus }。
blitz-capture = 从 { $from } 发动的闪击不能吃 { $to } 的{ $target }：领头的是 { $focus } 的{ $focus_piece }，而只有坦克领头才能斜向吃子。
exchange_not-infantry = 从 { $from } 走到 { $to } 的{ $piece }不能换子：只有步兵可以。
exchange_not-entering = 从 { $from } 走到 { $to } 的步兵不能换子：只有在进入底线的那一着才可以。
exchange_never-lost = 进入 { $to } 的步兵不能换成{ $named }：只能换回已损失的轰炸机、坦克、直升机或战斗机（B、A、C、H、P）。
exchange_not-lost = 进入 { $to } 的步兵不能换成这个棋子：{ $side }没有损失{ $named }，仍有 { $others }。
checkmate = { $side }胜利：{ $enemy }在 { $focus } 的军旗被 { $others }雷达锁定，无法解除。
stalemate = 停战：{ $side }没有合法着法，对局为和棋。
insufficient-material = 和棋：只剩下军旗和至多一架战斗机，双方都无法获胜。
timeout_only-flag = 和棋：{ $side }超时，但{ $enemy }只剩军旗，永远无法获胜。
position_waiting-side-in-check = { $enemy }在 { $from } 的军旗正被 { $others }雷达锁定，却轮到{ $side }走。

## Rules and rulings

rule-blitz = 闪击
    .text = 步兵、坦克和军旗是地面部队。两个以上的地面部队连成一线时，可以沿这条线一起前进一格。棋手选定最后面的棋子，它前面连成一线的所有地面部队都随之前进。领头的棋子落到空格或吃子，但斜向只有坦克领头才能吃子。
rule-radar-lock = 雷达锁定
    .text = 军旗可能被敌子吃掉时即被雷达锁定，相当于国际象棋的将军。
rule-checkmate = 胜利
    .text = 被雷达锁定（即本棋种的将军）且没有合法着法的一方告负。
rule-stalemate = 停战
    .text = 行棋方没有被雷达锁定又没有合法着法时为和棋。
rule-insufficient-material = 双方都无法获胜
    .text = 只剩双方军旗，或只剩军旗和一架战斗机时为和棋。
rule-blitz-formation = 不成闪击队形
    .text = 闪击需要两个以上的地面部队连成一线，领头的棋子落在紧接这条线的格子上。
rule-blitz-capture = 闪击斜向吃子
    .text = 只有骑兵坦克或装甲坦克领头时，斜向闪击才能吃子。
rule-exchange = 换子
    .text = 步兵单独或领头闪击进入底线时，可以在这一着换成己方已损失的棋子，也可以不换。其他换子都不合法。
rule-king-safety = 军旗的安全
    .text = 走棋之后己方的军旗不能处于雷达锁定之下。
rule-starting-array = 初始阵形是什么？
    .text = 由我们重建，因为未能取得原图。原文确定了军旗、轰炸机和战斗机的位置，其例子表明 a1 是装甲坦克、b2 是步兵。直升机的位置以及骑兵坦克的数量和位置是我们选定的。其他阵形可以作为局面发送。
rule-blitz-square = “>”后面写哪个格子？
    .text = 两种写法都能读取，输出时写领头棋子的落点。原文说写最后一个棋子的落点，但例子两种都有。只有前者与起点相邻，所以不会混淆。
rule-flag-leads-no-diagonal-capture = 军旗领头的闪击能斜向吃子吗？
    .text = 不能。规则只允许两种坦克这样做，尽管后面的摘要只禁止了步兵。
rule-infantry-leads-no-diagonal-capture = 原文示例有 a1>c3xI。由步兵领头的闪击可以斜向吃子吗？
    .text = 不可以。原文自己的规则禁止步兵这样吃子，我们遵循规则而不是示例。
rule-lost-pieces = 哪些棋子算作已损失？
    .text = 棋盘上数量少于该方全军数量的棋子；步兵和军旗除外。若起始局面中双方各自摆满两条底线且别无他子，全军即以此为准；否则为一架轰炸机及 A、C、H、P 各两个。=B 的记法是我们定的。
rule-exchange-on-entry-only = 步兵沿底线走动时或以后还能换子吗？
    .text = 不能：只有进入底线的那一着可以。换子是对到达底线的奖励。
rule-any-defence = 可以用别的棋子吃掉攻击者来解除雷达锁定吗？
    .text = 可以：任何使军旗安全的着法都行。原文列出了三种应对，但只在无法防守时才宣告胜利。
rule-timeout-against-flag = 超时总是告负吗？
    .text = 对方永远无法获胜时（例如只剩军旗）不算告负，而是和棋。原文没有计时规则。
rule-dead-positions = 什么时候双方都无法获胜？
    .text = 只剩军旗，或只多一架战斗机时。其他子力都仍可能获胜，步兵可以通过换子获胜。
rule-misprints = 原文中战斗机的 c1-a3，以及横线“从上到下”编号呢？
    .text = 都是笔误。前者不是马步；后者与浅色一方从第一、二横线出发相矛盾。

## The army

option-army = 一方开局时拥有的棋子，用字母表示，顺序不限；双方不同时，黑方的写在白方之后，以斜杠分隔。据此判断哪些棋子已损失。起始局面为完整阵形时由它决定。
label-army = 每一方的兵力
exchange_not-in-army = 进入 { $to } 的步兵不能换成这个棋子：选项 army 中没有{ $named }，也就无从损失。
piece-changes = { $side }把 { $to } 的{ $old }换成了已损失的{ $new }。
note-infantry = 进入底线时，它可以换成己方已损失的棋子。

rule-differences = 与国际象棋的区别
    .text = 棋盘相同，棋子不同：军旗相当于王，步兵相当于兵，另有两种坦克和能越子的飞机。将军称为雷达锁定。连成一线的地面部队可以作为一步棋一起闪击。步兵可向任何方向走，到达底线时不升变，而是换回已损失的棋子。没有王车易位、起步走两格和吃过路兵。
rule-start = 对局如何开始
    .text = 白方（浅色方）先走，此后双方轮流走棋。棋盘为 8×8，双方各有十六枚棋子：军旗、一架轰炸机、六个步兵，以及装甲坦克、骑兵坦克、战斗机和直升机各两枚。摆法是我们重构的。
rule-captures = 谁能吃谁
    .text = 任何棋子都能吃对方除军旗以外的任何棋子，地面部队也能吃飞机。军旗只能吃无保护的棋子。除非别无合法着法，吃子不是强制的。
