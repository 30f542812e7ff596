### Simplified Chinese, model-written.

## The game

game-name = 国际象棋
game-summary = 正统的国际象棋，有王车易位、吃过路兵、升变，以及需要提出的和棋。
game-credit = 规则依据国际棋联《国际象棋规则》（2023），文字是我们自己写的。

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
    .gait = 沿横线或直线走两格再横走一格，可以越过任何棋子
piece-pawn = 兵
    .gait = 向前直走一步，在起始横线上可以走两步，向斜前方一步吃子

## Terms

term-kingside = 王翼
term-queenside = 后翼
term-insufficient-material = 双方都无法将死对方
term-no-capture-limit = 长时间没有吃子或走兵

## Violations, outcomes and refused positions

no-piece_no-pawn-on-file = 只写“{ $to }”表示沿该直线直进的兵，而{ $side }在这条直线上没有兵。吃子要写出兵所在的直线，如 exd5。
castling-right = { $side }不能在{ $wing }易位：{ $from } 的王或 { $focus } 的车已经走动过。
castling-right_king = { $side }不能在{ $wing }易位：{ $from } 的王不在初始位置。
castling-right_no-rook = { $side }不能在{ $wing }易位：{ $from } 的王的这一侧没有位于原位的车。
movement_king-leap = { $from } 的王不能走到 { $to }：它只能走一步。要易位，请写 O-O 或 O-O-O，或先写王的格子再写车的格子。
path-blocked_castling = { $side }不能在{ $wing }易位：{ $focus } 的{ $focus_piece }挡住了去路。
cannot-capture_pawn = { $from } 的兵不能走到 { $to }：那里有{ $enemy }的{ $target }，而兵只能斜着吃子。
double-step-used = { $from } 的兵不能走两步到 { $to }：它不在起始横线上。
en-passant = { $from } 的兵不能在 { $to } 吃过路兵：{ $focus } 的兵不是刚刚走了两步。
en-passant_unsafe = { $from } 的兵不能在 { $to } 吃过路兵。即使 { $focus } 的兵刚刚走了两步，这样{ $side }的王也会被 { $others }将军。
capture-only_pawn = { $from } 的兵不能走到 { $to }：兵只有吃子时才能斜走，而 { $to } 是空格。
castling-check_out-of = { $side }不能易位：{ $from } 的王正被 { $others }将军。
castling-check_across = { $side }不能易位：王要经过 { $focus }，而该格受到 { $others }的攻击。
king-safety_castling = { $side }不能易位：王到 { $focus } 会被 { $others }将军。
promotion-required = { $from } 的兵到 { $to } 必须升变。请指明后、车、象或马，如 { $from }{ $to }q。
promotion_not-a-pawn = { $from } 的{ $piece }不能在 { $to } 升变：只有兵可以。
promotion_not-the-last-rank = { $from } 的兵不能在 { $to } 升变：那里不是底线。
promotion_no-such-piece = { $from } 的兵不能升变为{ $named }：只能升变为后、车、象或马。
insufficient-material = 和棋：双方都没有足以将死对方的子力。
insufficient-material_minor-pieces = 和棋：凭剩下的马和象，双方都无法强行将死对方。
no-capture-limit = 和棋：已连续 { $count } 个半回合没有吃子或走兵。
timeout_bare-king = 和棋：{ $side }超时，但{ $enemy }只剩下王，永远无法获胜。
timeout_lone-knight = 和棋：{ $side }超时，但{ $enemy }只有一个马，无法将死只有后相伴的王。
timeout_one-colour-bishops = 和棋：{ $side }超时，但{ $enemy }只有象，棋盘上所有的象都在同色格，也没有兵或马能堵住王。
position_pawn-on-end-rank = { $from } 的兵位于第一或第八横线，兵不能在那里。
position_impossible-en-passant = 吃过路兵的格子是 { $to }，但{ $enemy }不可能有兵刚刚经过那里。
position_two-rights = 王的同一侧有两个车具有易位权（{ $squares }）。
position-shape = FEN 依次是：棋子位置、行棋方、易位权、吃过路兵的格子、计数、回合数。
position-castling = 易位字段必须是 "-" 或 "KQkq" 这样的至多四个字母，不能是 { $text }。{ position-shape }
position-en-passant = 吃过路兵字段必须是 "-" 或一个格子，不能是 { $text }。{ position-shape }

## Rules and rulings

rule-check = 将军
    .text = 有敌方棋子攻击王所在的格子时，王即被将军，即使该棋子被牵制也一样。
rule-castling = 王车易位
    .text = 从白方看，王走到 g 线、车在其左侧，或王走到 c 线、车在其右侧。王和车都必须没有走动过，它们经过和到达的格子必须是空的，王在易位前、途中和易位后都不能被将军。
rule-en-passant-capture = 吃过路兵
    .text = 兵走两步时如果经过了敌兵攻击的格子，敌兵可以在该格把它吃掉，但只限紧接着的那一着。
rule-pawn-promotion = 升变
    .text = 兵到达底线时在同一着变为后、车、象或马，与己方还有哪些棋子无关。
rule-claims = 需要提出的和棋
    .text = 同一局面第三次出现，或连续 100 个半回合没有吃子和走兵时，可以提出和棋。应答的 claimable 会列出它们；无人提出时对局继续。数目可用选项 claim_repetition 和 claim_limit 更改。
rule-checkmate = 将死
    .text = 被将军且没有合法着法的一方告负。
rule-stalemate = 逼和
    .text = 行棋方没有被将军又没有合法着法时为和棋。
rule-insufficient-material = 子力不足
    .text = 只剩双方的王和一个马，或只剩王和任意多个同色格的象时为和棋。
rule-repetition = 五次重复局面
    .text = 行棋方、易位权和合法的吃过路兵都相同的局面第五次出现时立即判和。次数可用选项 repetition 更改。
rule-no-capture-limit = 七十五回合规则
    .text = 连续 150 个半回合没有吃子和走兵时立即判和，除非最后一着将死。数目可用选项 no_capture_limit 更改。
rule-castling-right = 没有易位权
    .text = 易位需要王和车都在初始位置且没有走动过。
rule-double-step-used = 已不能走两步
    .text = 兵只有从起始横线出发时才能走两步。
rule-en-passant = 不能吃过路兵
    .text = 只有在旁边的兵刚刚走了两步之后，才能吃过路兵。
rule-castling-check = 被将军时或经过受攻击的格子易位
    .text = 王被将军时不能易位，也不能经过受敌子攻击的格子易位。
rule-king-safety = 王的安全
    .text = 走棋之后己方的王不能处于被将军的状态。
rule-promotion-required = 必须指明升变
    .text = 把兵走到底线的着法必须指明升变的棋子，不会默认为后。
rule-promotion = 不能这样升变
    .text = 只有兵能升变，只能在底线升变，而且不能升变为王或兵。
rule-who-may-claim = 谁可以要求和棋？
    .text = 任何一方都可以，以所发送的最后局面为准。要凭打算走的一着提出要求，请把它作为 move 或 moves 的最后一着发送。若行棋方有这样一着可以声明，棋谱所记的和棋即获确认（9.2.1.1、9.3.1）。
rule-dead-positions-play-on = 封闭的死局会自动结束对局吗？
    .text = 按规则会（5.2.2），但我们不在每一着之后搜索，所以其中的着法仍被接受。结果只能是和棋：要求和棋、超时、认输和弃权都判和；若快速证明成立，棋谱所记的胜局即为不实。
rule-resignation-always-loses = 认输总是告负吗？
    .text = 不是。若对方通过任何合法着法序列都无法将死，则为和棋（5.1.2，自 2023 年起）。
rule-flag-fall = 什么时候超时判和？
    .text = 默认（timeout=proof）：对方以任何合法着法序列都无法将死时。在 timeout=material 下仅限于：对方只剩王；或只有一个马，而超时方只有王和后；或只有象，且所有的象都在同色格、没有兵和马。
rule-whose-laws = 对局依据谁的规则？
    .text = 依据选项 laws 指定的规则。棋谱未指定时，由其网站、程序或日期决定；只有在标签所允许的全部规则以及现行规则下都不成立，结果才算不实。
rule-untagged-pgn = 没有 Variant 标签的 PGN 对局是哪种棋？
    .text = 按照 PGN 标准是国际象棋，除非指定了默认棋种，或其易位权只符合菲舍尔任意制象棋。如果它的着法在初始阵形相同的另一棋种中也合法，而标签又没有表明它是国际象棋，审核会指出这一点。
rule-perft-plays-on = perft 在子力不足时停止吗？
    .text = 不停止。所有公开的数据表都继续走下去。

## Announcements

piece-changes = { $side }的{ $old }在 { $to } 升变为{ $new }。
position_no-such-array = { $text } 不是初始布阵。请给出 0 到 959 的编号，或八个字母（如 BBQNNRKR）：王在两车之间，两象在不同颜色的格子上。

rule-differences = 与国际象棋的区别
    .text = 没有区别：这就是依照国际棋联规则的国际象棋。
rule-start = 对局如何开始
    .text = 白方先走，此后双方轮流走棋。棋盘为 8×8，双方底线自 a 线起依次是车、马、象、后、王、象、马、车，前面是八个兵。
rule-captures = 谁能吃谁
    .text = 任何棋子都能吃对方除王以外的任何棋子；王只会被将死。王只能吃无保护的棋子。除非别无合法着法，吃子不是强制的。
