### Simplified Chinese, model-written.

## The game

game-name = 现代战争象棋
game-summary = 棋具与国际象棋相同，走法全新：有的棋子不能被吃，相靠车来部署，后到达底线即获胜。
game-credit = 由 Modern Warfare Chess 项目于 2025 年创作。其规则书和 Ludii 游戏文件采用 CC BY-NC 4.0 许可；这里没有使用其中的文字或图片。

## Pieces. A gait completes the sentence "The piece ...".

piece-king = 王
    .gait = 可向任意方向走一步或吃子
piece-queen = 后
    .gait = 沿横线、直线和斜线滑行，永远不能吃子
piece-rook = 车
    .gait = 沿斜线滑行，永远不能吃子
piece-bishop = 相
    .gait = 可走到己方任意一个车所在横线或直线上的任意空格，只能吃相邻格的棋子
piece-knight = 马
    .gait = 沿横线和直线滑行及吃子
piece-pawn = 兵
    .gait = 可向前、斜前或横向走一步或吃子，第一次走动时可沿这些方向之一走过两个空格

## Options

option-double_step = 哪些兵可以走两步：尚未走动过的兵（first-move），或所有位于起始横线的兵，与发明者的 Ludii 文件一致（home-rank）。

## Terms

term-poliwin = 后至底线
term-suppressed = 被压制
term-moved = 已走动
term-poliwin-moves = 后至底线的着法

## Violations, outcomes and refused positions

no-piece_no-pawn-behind = 只写“{ $to }”表示沿该直线直进的兵，而 { $to } 后方一两步内没有{ $side }的兵。其他兵的着法要写出起点，如 c2-e4。
movement_chess-knight = { $from } 的马不能像国际象棋那样跳到 { $to }：在这里它{ $gait }。
movement_chess-rook = { $from } 的车不能像国际象棋那样直走到 { $to }：在这里它{ $gait }。
own-piece_stays = 相已经在 { $from } 上，必须走到别的格子。
cannot-capture_bare-square = 只写“{ $to }”不表示吃子，而那里有{ $enemy }的{ $target }。兵吃子要写出起点：{ $from }x{ $to }。
cannot-capture_double-step = { $from } 的兵不能吃 { $to } 的{ $target }：走两步时不能吃子。
cannot-capture_distant-bishop = { $from } 的相不能吃 { $to } 的{ $target }：在这里相只能吃相邻格的棋子。
double-step-used_has-moved = { $from } 的兵不能走两步到 { $to }：它虽在起始横线上，但已经走动过。
double-step-used_off-home-rank = { $from } 的兵不能走两步到 { $to }：它不在起始横线上。
bishop-deployment = { $from } 的相不能走到 { $to }：在这里相只能走到己方车所在的横线或直线上，而 { $to } 与车（{ $squares }）不在一条线上。
bishop-deployment_no-rook = { $from } 的相不能走到 { $to }：相只能走到己方车所在的横线或直线上，而{ $side }没有车。
bishop-immune = { $from } 的{ $piece }不能吃 { $to } 的相：只有马或相才能吃相。
pawn-not-suppressed = { $to } 的兵没有被压制：只有一个{ $side }棋子（{ $from }）与它相邻，而压制需要两个。
poliwin = { $side }以后至底线获胜：后到达了底线上的 { $from }。
timeout_only-king-and-rooks = 和棋：{ $side }超时，但{ $enemy }除王和车之外没有别的棋子，永远无法获胜。
position_two-poliwins = 双方都有后在底线上（{ $squares }），无法判定胜方。
position_not-a-home-rank-pawn = 标签“moved”指向 { $to }，但那里没有位于起始横线的兵。

## Rules and rulings

rule-suppression = 压制
    .text = 一个兵与至少两个敌方棋子相邻时即被压制，只有这时王或兵才能吃它。马和相吃兵不需要压制。
rule-check = 将军
    .text = 敌方的王、兵、马或相能吃到王所在的格子时，王即被将军。车和后不能将军，但可以挡子。
rule-checkmate = 将死
    .text = 被将军且没有合法着法的一方告负。
rule-poliwin = 后至底线
    .text = 后到达底线（白方为第八横线，黑方为第一横线）的一方获胜。
rule-stalemate = 逼和
    .text = 行棋方没有被将军又没有合法着法时为和棋。
rule-repetition = 三次重复局面
    .text = 同一局面第三次出现时立即判和。次数可用选项 repetition 更改。
rule-no-capture-limit = 五十回合规则
    .text = 连续 100 个半回合没有吃子时立即判和。数目可用选项 no_capture_limit 更改。
rule-double-step-used = 已不能走两步
    .text = 兵只有第一次走动、且从起始横线出发时才能走两步。
rule-bishop-deployment = 相的部署
    .text = 相只能走到己方某个车所在横线或直线上的空格。
rule-bishop-immune = 相的豁免
    .text = 王和兵永远不能吃相。
rule-pawn-not-suppressed = 兵未被压制
    .text = 只有当至少两个己方棋子与某个敌兵相邻时，王或兵才能吃这个兵。
rule-king-safety = 王的安全
    .text = 走棋之后己方的王不能处于被将军的状态。
rule-sideways-step-spends-double-step = 在起始横线上横走过的兵还能走两步吗？
    .text = 不能：两份规则书都说是第一次走动。发明者的 Ludii 文件只看横线，选项 double_step=home-rank 与之一致。该文件也没有重复局面和五十回合规则，回放其对局时请把这两个选项设为 0。
rule-who-suppresses = 哪些棋子计入压制？
    .text = 走棋之前的每一个棋子，包括吃子者本身以及车和后。规则书中兵的例子计入了吃子者。
rule-rook-need-not-see = 车与相的落点之间必须没有棋子吗？
    .text = 不必。规则书的图示标出了其他棋子后面的格子。图注写错了两个格子，以图示为准。
rule-winning-rank = 后到哪条横线获胜？
    .text = 对方的第一横线。规则书的例子中白后在 g8 获胜。
rule-check-outranks-poliwin = 被将军的一方能用后获胜吗？
    .text = 只有这一着同时解除将军才可以，即在底线上挡子。被牵制的后不能离开所在的线。将军优先于后至底线，中文规则只要求王是安全的。
rule-no-chess-specials = 有升变、易位和吃过路兵吗？
    .text = 都没有：规则书中没有这些规则。到达底线的兵只能横走。
rule-fifty-moves-each = 五十回合如何计算？走兵会重新计数吗？
    .text = 与国际象棋相同，双方各走五十着。只有吃子才重新计数，因为两份规则都只提到吃子。
rule-repetition-needs-no-claim = 三次重复必须连续或由棋手提出吗？
    .text = 都不必。兵能否走两步是局面的一部分。英文规则直接判和，并要求可走的着法相同；中文规则写的是“连续”。
rule-poliwin-outranks-stalemate = 后至底线时对方恰好无棋可走呢？
    .text = 判胜：后到达底线立即获胜。
rule-timeout-against-rooks = 超时一定告负吗？
    .text = 对方永远无法获胜时（例如只有王和车）判和。规则书没有提到棋钟。
rule-bare-material-plays-on = 子力不足是和棋吗？
    .text = 不是：这类对局由五十回合规则结束。规则书没有列出这种和棋。

## Marks, facts and labels

mark-suppressed = 被压制的兵身旁有两个或更多敌子，因此王或兵可以吃它。
mark-moved = 在起始横线上走动过的兵不能再走两步。
term-poliwin-threats = 后至底线的威胁
label-double_step = 哪些兵可以走两步
note-king = 它永远不能吃象，且只能吃被压制的兵。
note-pawn = 它永远不能吃象，且只能吃被压制的兵。
note-queen = 它到达底线即获胜。

rule-differences = 与国际象棋的区别
    .text = 棋盘和摆法相同，但除王以外的棋子走法都不同。马像国际象棋的车那样走，车则斜走。相沿己方车所在的横线或直线部署。兵还可以横走和斜走。车和后永不吃子；王和兵不能吃相，也只能吃被压制的兵。后到达底线即获胜，将死同样获胜。没有王车易位、吃过路兵和升变。
rule-start = 对局如何开始
    .text = 白方先走，此后双方轮流走棋。棋盘为 8×8，双方各有十六枚棋子，摆法与国际象棋相同。
rule-captures = 谁能吃谁
    .text = 马和相能吃对方除王以外的任何棋子。车和后不能吃子，但会被吃。王和兵不能吃相，也只能吃被压制的兵。除非别无合法着法，吃子不是强制的。
capture-never = 车和后永不吃子。
capture-bishop-immune = 相不会被王或兵吃掉。
capture-suppressed = 该兵必须被压制：它的周围至少有两枚敌方棋子，吃子者也算一枚。
capture-suppressed-and-unguarded = { capture-suppressed }它还必须无保护，因为王不能送将。
