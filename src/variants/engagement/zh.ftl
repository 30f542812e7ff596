### Simplified Chinese, model-written.

## The game

game-name = 交战象棋
game-summary = 两军从 15×15 棋盘的对角出发。一个回合包含多个步骤，棋子可以炮击，王被吃后由别的单位继位。一个回合内的行动列表是我们重建的。
game-credit = 由 John Savard 创作。

## Pieces. A gait completes the sentence "The piece ...".

piece-king = 王
    .gait = 可向任意方向走一步或吃子
piece-queen = 后
    .gait = 沿横线、直线和斜线滑行及吃子
piece-rook = 车
    .gait = 沿横线和直线滑行及吃子
piece-bishop = 象
    .gait = 沿斜线滑行及吃子
piece-knight = 马
    .gait = 像国际象棋的马一样跳跃
piece-pawn = 兵
    .gait = 沿斜线走一步，沿横线或直线一步吃子，中间是空格时还能吃横线或直线上相距两步的兵

## Options

option-goal = 获胜目标：消灭全部单位（annihilation）、吃掉王（king），或在对方没有大子可以继位时吃掉王（pieces）。

## Terms

term-after-artillery = { $side }已经炮击过
term-after-main-move = { $side }已经走过一个大子或用兵吃过子
term-after-pawn-moves = { $side }已经开始走兵
term-king-captured = 王被吃
term-annihilation = 全歼
term-no-moves = 没有单位能行动
term-immobilised = 被定住
term-heirs = 继位者

## Violations, outcomes and refused positions

empty-turn = 继位不算一个回合：{ $side }还必须炮击、走大子或走兵。
succession_due = { $side }没有王，必须先用 crown: 让继位者之一继位：{ $others }。
no-piece_crowned = { $from } 上已经没有{ $named }：它在本回合开始时已加冕为王。
succession_not-due = 不能在 { $to } 继位：{ $side }已经有王。
succession_wrong-heir = { $to } 上不是继位者：王位由{ $side }价值最高的单位继承，即 { $others }。
already-acted = { $from } 的{ $piece }本回合已经行动过，每个单位不能行动两次。
phase-order_fire = { $from } 的{ $piece }现在不能炮击：{ $done }，而炮击只能在走子之前进行一次。
phase-order_piece-move = { $from } 的{ $piece }现在不能走：{ $done }，之后只能斜走兵。
phase-order_pawn-capture = { $from } 的兵不能直走到 { $to }，因为那是吃子：{ $done }，之后只能斜走兵。
immobilised = { $from } 的{ $piece }被定住了：{ $enemy }在 { $squares } 的兵都与它恰好相距两格。
artillery_pawn = { $from } 的兵不能炮击：只有大子可以。
artillery_no-target = { $from } 的{ $piece }不能炮击：它吃不到任何{ $enemy }的兵。
cannot-capture_pawn = { $from } 的兵不能吃 { $to } 的{ $target }：在这里兵斜着走，沿横线或直线吃子。
pawn-long-capture = { $from } 的兵不能吃 { $to } 的{ $target }：相距两步时它只能吃兵。
king-captured = { $side }获胜：{ $enemy }的王被吃。
king-captured_no-heir = { $side }获胜：{ $enemy }的王被吃，且没有大子可以继位。
annihilation = { $side }全歼获胜：{ $enemy }已没有任何单位。
no-moves = { $side }获胜：{ $enemy }的所有单位都不能炮击或走动。

## Rules and rulings

rule-turn = 一个回合
    .text = 继位之后有三个阶段：一个大子可以炮击；一个大子可以走动，或一个兵吃子；任意多个兵可以各走一步。棋手必须有所行动。每一步都按此前各步之后的棋盘判定。没有将军。
rule-crown = 继位
    .text = 王被吃后对局继续：在该方下一个回合开始时，用 crown:c1 让新王取代己方价值最高的单位之一。
rule-fire = 炮击
    .text = 未被定住的大子留在原地，消灭它走子时能吃到的所有敌兵，且至少要有一个。不能放过其中任何一个，它们后面的兵不会被击中。每回合只能有一个大子炮击，且须在走子之前。
rule-king-captured = 王被吃
    .text = 作者提出的较短玩法。goal=king 时吃掉王即获胜。goal=pieces 时，对方没有大子可以继位才获胜，兵不能继位。
rule-annihilation = 全歼
    .text = 没有任何单位的一方告负。
rule-no-moves = 没有单位能行动
    .text = 无论由谁继位都不能炮击或走动的一方告负。
rule-repetition = 五次重复局面
    .text = 同一局面第五次出现时立即判和。次数可用选项 repetition 更改。
rule-no-capture-limit = 七十五回合规则
    .text = 连续 150 个半回合没有吃子时立即判和。数目可用选项 no_capture_limit 更改。
rule-succession = 继位
    .text = 王被吃的一方在回合开始时必须让价值最高的单位之一继位：依次为后、车、象、马、兵。王取代该单位的位置。只有一个单位符合条件时可以省略这一步。
rule-already-acted = 单位已经行动
    .text = 每个单位在一个回合内不能行动两次。
rule-phase-order = 回合的顺序
    .text = 先炮击，再走一个大子或用一个兵吃子，最后走兵。步骤不能属于已经结束的阶段。
rule-immobilised = 被定住
    .text = 两个以上的敌兵沿横线、直线或斜线与某单位恰好相距两格时，该单位不能走动、吃子或炮击。
rule-artillery = 不能炮击
    .text = 只有大子能炮击，而且射程内至少要有一个敌兵。
rule-pawn-long-capture = 兵的远距离吃子
    .text = 相距两步时，兵只能吃兵。
rule-starting-array = 初始阵形是什么？
    .text = 由我们重建，因为未能取得原图。它符合原文的描述：十六个兵，九个在浅色格、七个在深色格，多数单位在浅色格，两军沿对角线相对。其他阵形可以作为局面发送。
rule-one-queen = 有后吗？
    .text = 有一个。棋子清单漏掉了它，但继位顺序从它开始。
rule-three-actions = 三种行动是什么，顺序如何？
    .text = 未能取得原来的列表。原文说走兵在最后，每回合走一个大子、普通吃子一次。炮击在最先、可以一个大子炮击而另一个走动、兵吃子取代走大子，这些是我们重建的。
rule-no-unit-acts-twice = 一个单位能行动两次吗？
    .text = 不能。炮击时不走动，兵只走一步。
rule-long-capture-does-not-jump = 两步吃子能越子吗？
    .text = 不能。原文把它描述为走动。
rule-only-distance-immobilises = 被定住或被挡住的兵还能定住别的单位吗？
    .text = 能，而且每一步之前都重新判定。原文只提到了距离。
rule-draws = 有和棋吗？
    .text = 有国际象棋中无需要求即成立的那些：五次重复局面和双方各 75 着。只有吃子才重置计数，因为这里兵的着法可以走回。
rule-draw-claims = 可以要求和棋吗？
    .text = 可以，与国际象棋相同，本棋沿用其未作改动的规则：同一局面第三次出现，或双方各 50 着没有吃子时。
rule-when-succession-happens = 什么时候继位？
    .text = 在失去王的一方下一个回合开始时，新王在该回合可以行动。选择权属于该方，而每个请求只包含一方的着法。

## Marks, announcements and labels

mark-immobilised = 有两个或更多敌兵正好相距两格时，该单位被定住，既不能移动也不能开火。
piece-changes = 继位：{ $side }在 { $to } 的{ $old }加冕为{ $new }。
label-goal = 获胜目标

rule-differences = 与国际象棋的区别
    .text = 棋盘为 15×15，两军从对角出发。棋子走法与国际象棋相同。兵斜走、直吃，两个兵可以定住一个单位。一回合内可以由一枚棋子炮击、另一枚棋子走动，再走任意多个兵。没有将军：王被吃后有继位者，目标是全歼敌军或使其无棋可走。没有王车易位、起步走两格和升变。
rule-start = 对局如何开始
    .text = 白方先走，此后双方轮流走棋。两军在 15×15 棋盘的 a1 和 o15 两角对峙，各有一王、一后、两车、两象、两马和十六个兵。摆法是我们重构的。
rule-captures = 谁能吃谁
    .text = 任何未被定住的单位都能吃任何敌方单位，包括王。炮击和兵的隔格吃子只对兵有效。除非别无合法着法，吃子不是强制的。
capture-king = 没有将军。失去王的一方须加冕继位者，除非 goal 选项规定吃王即结束对局。
