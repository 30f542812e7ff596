### Simplified Chinese, model-written.

## Options

option-repetition = 同一局面出现这么多次即为和棋。0 表示关闭此规则。
option-no_capture_limit = 连续这么多个半回合没有吃子（在国际象棋中也没有走兵）即为和棋。0 表示关闭此规则。
option-claim_repetition = 同一局面出现这么多次后可以提出和棋。0 表示关闭。
option-claim_limit = 按 no_capture_limit 的方法计数，达到这么多个半回合后可以提出和棋。0 表示关闭。
option-timeout = 超时的后果：一律告负（loss），在对方子力不足以获胜时判和（material），或在搜索证明对方无法获胜时也判和（proof）。国际象棋另有 lone-minor（单马或单象也不能凭对方超时获胜）和 bare-king（只有单王不能）。
warning-dead-position-unproved = 搜索无法确定是否还有一方能够获胜，因此该结束方式有效。
option-laws = 对局依据谁的规则：现行的国际棋联规则（fide）、2014 年 7 月至 2022 年的规则（fide-2014）、更早的规则（fide-2009），或 lichess、chess.com、cutechess、fastchess 的做法。它决定其他选项的默认值。未指定时由棋谱的标签决定。

## Terms

term-white = 白方
term-black = 黑方
term-check = 将军
term-checkmate = 将死
term-stalemate = 逼和
term-repetition = 重复局面
term-no-capture-limit = 长时间没有吃子

## Violations, outcomes and refused positions

game-over = 对局已经结束（{ $ending }），{ $side }不能再走。
one-action = { $side }的这一着在上一步已经结束，后面不能再有步骤。
empty-turn = { $side }只做了准备，本回合还必须采取一个行动。
no-castling = { $side }不能王车易位：{ game-name }没有易位。
no-promotion = 在 { $to } 不能升变：{ game-name }没有升变。请去掉着法末尾的字母。
no-piece = { $from } 上没有棋子。
no-piece_other-piece = { $from } 上没有{ $named }，那里是{ $piece }。
no-piece_none-of-that-kind = { $side }没有{ $named }可以走到 { $to }。
no-piece_none-on-that-line = 着法所指的直线或横线上没有{ $side }的{ $named }，只有 { $squares } 上有。
not-your-piece = { $from } 的{ $piece }属于{ $enemy }，现在轮到{ $side }走。
movement = { $from } 的{ $piece }不能走到 { $to }：它{ $gait }。
movement_stands-still = { $from } 的{ $piece }必须走到别的格子：不能停着。
path-blocked = { $from } 的{ $piece }到不了 { $to }：{ $focus } 的{ $focus_piece }挡住了去路。
own-piece = { $from } 的{ $piece }不能走到 { $to }：那里有{ $side }自己的{ $target }。
cannot-capture = { $from } 的{ $piece }不能吃 { $to } 的{ $target }：它{ $gait }。
cannot-capture_never = { $from } 的{ $piece }不能吃 { $to } 的{ $target }：在{ game-name }中，{ $piece }永远不能吃子。
capture-only = { $from } 的{ $piece }只有吃子时才够得到 { $to }，而 { $to } 是空格：它{ $gait }。
king-safety_into-check = { $side }的王不能从 { $from } 走到 { $to }：在那里会被 { $others }将军。
king-safety_exposes = { $from } 的{ $piece }不能走到 { $to }：那样{ $side }在 { $focus } 的王会被 { $others }将军。
king-safety_ignores-check = { $side }在 { $focus } 的王正被 { $others }将军，把{ $piece }从 { $from } 走到 { $to } 不能解除将军。
unreadable-move_empty = 着法或其中的一步是空的。着法的写法如 { $samples }。
unreadable-move_too-long = 着法 { $quote } 超过了 { $count } 字节的上限。
unreadable-move_syntax = { $quote } 无法读作{ game-name }的着法。着法的写法如 { $samples }，直线用小写字母。
unreadable-move_off-board = { $quote } 含有棋盘之外的格子，棋盘的范围是 a1 到 { $corner }。
unreadable-move_needs-origin = { $quote } 没有写出起点。{ game-name }的着法要写出两个格子：{ $samples }。
unreadable-move_small-letter = { $quote } 开头的小写字母不是棋盘上的直线。棋子用大写字母：{ $samples }。
unreadable-move_descriptive = { $quote } 是英式描述记谱法，只有 repair 能读取；fix --repair 可以转换整个文件。着法形如 { $samples }。
unreadable-move_shorthand = { $quote } 是记录纸上的简写，只有 repair 能读取；fix --repair 可以把它写全。着法形如 { $samples }。
unreadable-move_letter = { $quote } 开头的大写字母不是{ game-name }的棋子。直线用小写字母：{ $samples }。
unreadable-move_verb = { $quote } 不是{ game-name }的特殊步骤，可用的有：{ $verbs }。
unreadable-move_no-verbs = { $quote } 写成了特殊步骤，而{ game-name }没有特殊步骤。着法的写法如 { $samples }。
unreadable-move_verb-shape = { $quote } 的格式不对，这种步骤应写作 { $example }。
ambiguous-move = 不止一个{ $named }能走到 { $to }。请指明：{ $candidates }。
checkmate = { $side }将死获胜：{ $enemy }在 { $focus } 的王被 { $others }将军，无法解除。
stalemate = 逼和：{ $side }没有合法着法。
repetition = 重复局面和棋：同一局面已出现 { $count } 次。
no-capture-limit = 和棋：已连续 { $count } 个半回合没有吃子。
resignation = { $side }获胜：{ $enemy }认输。
forfeit = { $side }获胜：{ $enemy }弃权。
agreement = 双方同意和棋。
timeout = { $side }获胜：{ $enemy }超时。
position_royal-count = { $owner }必须有一个{ $named }，现在有 { $count } 个。
position_waiting-side-in-check = { $enemy }在 { $from } 的王正被 { $others }将军，却轮到{ $side }走。
position_tag-without-piece = 标签“{ $tag }”指向 { $to }，但那里没有棋子。

## Rules and rulings

rule-no-castling = 没有易位
    .text = 本棋种没有王车易位，O-O 和 O-O-O 永远不合法。
rule-no-piece = 没有这个棋子
    .text = 步骤的起点必须有棋子；如果写了棋子字母，必须与该棋子一致。
rule-unreadable-move = 无法读取的着法
    .text = 文本不是本棋种的着法，或含有棋盘之外的格子。在 adjudicate 中这是错误，在 replay 中是一项结论。
rule-resignation = 认输
    .text = 认输的一方告负，除非对局已经结束。在 resignation=proof 下（国际象棋的默认值），对方无法获胜时为和棋。
rule-forfeit = 弃权
    .text = 弃权的一方告负，除非对局已在棋盘上结束。
rule-agreement = 协议和棋
    .text = 对局尚未结束时，双方可以协议和棋。在国际象棋中，双方须先各走一步。
rule-timeout = 超时
    .text = 超时的一方告负；但若对方通过任何合法着法序列都无法获胜，则为和棋。可用选项 timeout 更改。
rule-game-over = 对局已结束
    .text = 对局结束后不能再走棋。
rule-one-action = 每着一个行动
    .text = 结束这一着的步骤之后不能再有步骤。
rule-empty-turn = 空回合
    .text = 只做准备的步骤不算一着，之后必须有一个行动。
rule-no-promotion = 没有升变
    .text = 本棋种没有升变，着法中不能写升变。
rule-not-your-piece = 对方的棋子
    .text = 只能使用己方的棋子。
rule-movement = 走法
    .text = 棋子只能按自己的走法或吃法行动。
rule-path-blocked = 去路受阻
    .text = 棋子不能穿过会挡住它的棋子。
rule-own-piece = 己方棋子
    .text = 不能走到己方棋子所在的格子。
rule-cannot-capture = 不能这样吃子
    .text = 在只能走而不能吃的位置上，棋子不能落到敌子所在的格子。
rule-capture-only = 只能用于吃子
    .text = 在只能吃而不能走的位置上，棋子不能走到空格。
rule-repetition = 重复局面
    .text = 赛事自定规则，默认关闭。设置选项 repetition=N 后，棋子位置、行棋方和标签都相同的局面第 N 次出现即为和棋。
rule-no-capture-limit = 无吃子限着
    .text = 赛事自定规则，默认关闭。设置选项 no_capture_limit=N 后，连续 N 个半回合没有棋子被消灭即为和棋。
rule-ambiguous-move = 有歧义的着法
    .text = 简写着法对应多个合法着法时不作猜测。在 adjudicate 中这是错误，在 replay 中是一项结论。

## Phrases

list-separator = 、
list-and = { $first } 和 { $last }
list-or = { $first } 或 { $last }
list-more = 另外 { $count } 个
placed-piece = { $square } 的{ $piece }
piece-entry = { $name }（{ $letter }）{ $gait }。
topic-piece = 棋子
topic-mechanic = 玩法
topic-ending = 终局
topic-violation = 违规
topic-input = 着法文本
topic-ruling = 我们的裁定

## Plain-text answers

legal = 合法: { $notation }
illegal = 不合法 ({ $rule }): { $message }
to-move = 轮到{ $side }走。
    .in-check = 轮到{ $side }走（{ term-check }）。
assumed-start = 本棋种的初始局面是我们重建的。
legal-steps = 合法步骤: { $count }
move-may-end = 这一着可以到此结束。
our-ruling = { $id }，我们的裁定
valid-game = 有效。合法的半回合数：{ $count }。
bad-move = 不合法的着法 { $number } { $move } ({ $rule }): { $message }
false-result = 第 { $number } 回合后的结果不实：{ $why }
audit-summary = 共 { $games } 局：{ $valid } 局有效（其中 { $unverified } 局的结果无法核实），{ $invalid } 局无效
    .unjudged = { $first }（其中 { $count } 局未能裁定）

## Unknown names

unknown = 未知的{ $what } { $name }。可用的有：{ $known }。
    .few = { unknown.near }可用的有：{ $known }。
    .none = 未知的{ $what } { $name }。这里不接受任何一个。
    .near = 未知的{ $what } { $name }。最接近的是 "{ $nearest }"。
what-field = 字段
what-route = 路径
what-option = 选项
    .of-game = { " " }{ $game } 选项
what-rule = { " " }{ $game } 规则
what-tag = { " " }{ $game } 标签
what-tag-value = 标签 "{ $tag }" 的值

## Options that are refused

refused-option-repeated = 选项 { $name } 出现了两次。
refused-option-count = 选项 { $name } 必须是 0（关闭）或 { $least } 到 { $most } 之间的整数，不能是 { $value }。
refused-option-choice = 选项 { $name } 必须是 { $choices } 之一，不能是 { $value }。

## Position text that cannot be read

refused-position = 局面不被接受。{ $first }
    .more = { refused-position }其余问题见 "faults"。
position-shape = 局面文本依次是：棋子位置、行棋方、-、-、计数、回合数、标签。
position-empty = 局面是空的。要使用初始局面，请省略它或发送 "startpos"。
    .board = 它是空白的。没有看到任何内容的帧请不要发送。
position-too-long = 局面有 { $bytes } 字节，上限是 { $limit }。
position-too-many-ranks = 棋子位置有 { $ranks } 条横线，而棋盘最多 16 条。
position-width = 棋子位置有 { $files } 条直线，而棋盘应有 1 到 16 条。
position-ragged-rank = 第 { $rank } 横线有 { $width } 格，而其他横线有 { $files } 格。
position-zero-run = 第 { $rank } 横线的空格数以 0 开头。每个棋子写一个字母，连续的空格写一个数字。
position-unknown-piece = 第 { $rank } 横线上的 { $symbol } 不是{ game-name }的棋子（{ $letters }）。
position-wrong-size = 棋子位置有 { $files } 条直线和 { $ranks } 条横线，而{ game-name }的棋盘是 { $wanted }。
position-missing-square = { $square } 标成了 "*"，但{ game-name }没有不存在的格子。
position-no-side = 缺少行棋方：请在棋子位置之后加上 " w" 或 " b"。
position-side = 行棋方必须是 "w" 或 "b"，不能是 { $text }。
position-castling = 易位字段必须是 "-"，不能是 { $text }。{ position-shape }
position-en-passant = 吃过路兵字段必须是 "-"，不能是 { $text }。{ position-shape }
position-clock = 计数必须是 0 到 { $limit } 之间的数，不能是 { $text }。
position-move-number = 回合数必须是 1 到 { $limit } 之间的数，不能是 { $text }。
position-extra-field = { $text } 是多余的字段。{ position-shape }
position-repeated-tag = 标签 "{ $tag }" 出现了两次。
position-tag-square = 标签 "{ $tag }" 中的 { $text } 不是这个棋盘上的格子。

## Moves and squares in a request

illegal-history = moves[{ $ply }] 不能走。{ $message }
illegal-partial = partial 的第 { $step } 步（从 0 算起）不能走。{ $message }
no-such-square = { $text } 不是这个棋盘上的格子，棋盘的范围是 a1 到 { $corner }。
no-such-move = { $text } 不是这个棋盘上的着法。

## Limits

over-limit = 请求超过了上限：{ $limit } { $what }{ $flag }。
flag = （--{ $name }）
max-body-bytes = 字节的请求体
max-answer-bytes = 字节的应答
max-entries = 个批量条目
    .games = 局棋（每个文件）
max-moves = 着（每局）
max-detail-moves = 着（带 detail 的每局）
max-boards = 个盘面（每个请求）
max-request-moves = 着（每个请求）

## PGN that cannot be read

pgn-error = 第 { $line } 行：{ $cause }
pgn-lost-line-ends = 文件只有一行，而延续到行尾的注释中含有着法和结果。换行符可能丢失了：使用 curl 时请用 --data-binary，不要用 -d。
pgn-open-comment = 在这里以 "{ "{" }" 开始的注释没有结束。
pgn-open-variation = 在这里以 "(" 开始的变着没有结束。
pgn-no-game = { $text } 既不是标签也不是着法，后面也没有对局。
    .json = { pgn-no-game }请以纯文本发送 PGN，不要放在 JSON 或其他格式里。
pgn-stray-parenthesis = 这个 ")" 没有对应的变着。
pgn-stray-brace = 这个 "{ "}" }" 没有对应的注释。
pgn-comment-holds-moves = 在这里开始的注释含有着法，并且到第 { $line } 行的下一个 "{ "{" }" 时仍未结束。
pgn-tag-among-moves = 标签 { $name } 出现在着法中间、结果之前。
pgn-broken-tag = { $text } 不是标签。标签应写作 [Name "value"]。
pgn-too-many-tags = 这局棋的标签超过了 { $tags } 个、{ $bytes } 字节的上限。
pgn-repeated-tag = 标签 { $name } 已在第 { $line } 行给出。
pgn-after-result = { $text } 出现在对局结果之后。
pgn-title-or-moves = { $text } 可能是标题，也可能是后面那局没有标签的棋的开头几着。
pgn-too-many-moves = 这局棋超过了 { $limit } 着的上限{ $flag }。
pgn-misspelt-tag = 标签 { $name } 像是拼错的 "{ $meant }"。请改正或删除。
pgn-too-much-to-keep = 对局超过了 { $bytes } 字节或 { $words } 个词的上限，无法保留其中的注释。
pgn-too-deep = 对局的变着嵌套超过了 { $limit } 层。
also-legal-in = { $message }这局棋没有 Variant 标签，所以按国际象棋处理；它的着法在 { $game } 中是合法的。
pgn-option-shape = 选项 { $text } 不是 name=value 的形式。
pgn-no-fen = SetUp 是 "1"，但这局棋没有 FEN 标签。
pgn-refused-fen = FEN 标签不被接受。{ $first }
pgn-unknown-result = 结果 { $text } 不是 1-0、0-1、1/2-1/2、0-0、1/2-0、0-1/2、+:-、-:+ 或 *。
pgn-two-results = Result 标签写的是 { $tagged }，但着法在第 { $line } 行以 { $written } 结束。
pgn-unreadable = 这一行无法作为文本读取。如果文件是拼接而成的，各部分的编码可能不同（例如 UTF-8 和 UTF-16），请分别审核。
    .file = 文件是压缩文件或二进制文件，或是没有字节顺序标记的 UTF-16。请先解压：zcat round.pgn.gz | warchess-arbiter audit -
pgn-maybe-misread = { $cause }这盘对局不是 UTF-8，可能被误读：请指明编码，例如 encoding=gbk 或 --encoding gbk。
pgn-too-much-text = 不属于对局的文字在此超过了 { $bytes } 字节的上限。直到下一个标签之前的内容均被跳过。
pgn-more-than-moves = 着法中含有标签或第二盘对局。完整的 PGN 文件请发送到 /v1/pgn。
pgn-comment-hides-moves = 着法中有 ";" 或 "%"，其后的着法都会成为注释。请用空格分隔着法。
unreadable-move_null = { $quote } 是空着，即放弃走棋。分析中可以有空着，对局中不行。
max-nodes = 个节点（每次搜索）
max-request-nodes = 个节点（每个请求的全部搜索）

## Endings from outside

two-sentences = { $first }{ $second }
in-check = { $side }在 { $focus } 的{ $focus_piece }正被{ $others }{ term-check }。
stood-at = 该局面出现在第 { $numbers } 回合轮到{ $side }走时。
timeout_unwinnable = 和棋：{ $side }超时，但{ $enemy }永远无法获胜。
illegal-move = { $side }获胜：{ $enemy }走了违规着法。
illegal-move_draw = 和棋：{ $side }走了违规着法，但{ $enemy }永远无法获胜。
adjudication = 经裁判判定，{ $side }获胜。
adjudication_draw = 经裁判判定为和棋。
adjudication_losses = 经裁判判定，双方均告负。
no-show = { $side }获胜：{ $enemy }未到场。
double-forfeit = 双方均弃权。
dead-position = 和棋：已成死局，任何合法着法序列都不能使任何一方获胜。
term-resignation = 认输
term-forfeit = 弃权
term-timeout = 超时
term-agreement = 协议和棋
term-illegal-move = 违规着法
term-adjudication = 裁判判定
term-no-show = 未到场
term-double-forfeit = 双方弃权
term-dead-position = 死局
rule-illegal-move = 因违规着法告负
    .text = 第一次违规着法不判负：收回该着法，对方加时两分钟，快棋和超快棋中加一分钟。第二次判负；若此时超时应判和，则同样判和。程序之间的赛事可以在第一次就结束对局。
rule-adjudication = 裁判判定
    .text = 裁判可以对仍在进行的对局判定任何结果。轮空也这样记录。
rule-no-show = 未到场
    .text = 未到场的一方告负。
rule-double-forfeit = 双方弃权
    .text = 双方均告负。结果为 0-0，在 PGN 中写作 *。
rule-dead-position = 死局
    .text = 在 dead_position=claim 下，若搜索证明任何合法着法序列都不能使任何一方获胜，则和棋要求成立。在国际象棋中这样的对局已经是和棋，除裁判判定外，任何结束方式都不能使一方获胜。
unknown-ending = 终局方式 { $text } 不对：应为 resignation、forfeit、timeout、no-show、disconnect 或 illegal-move 加上 white 或 black；adjudication 加上结果；或单独的 agreement、draw-claim、double-forfeit、abort。其后可再加至多 { $limit } 字节的理由。
refused-ending = 这种终局不可能发生。
    .off-turn = { refused-ending }现在不轮到{ $side }走。
    .legal = { refused-ending }{ $text } 是合法着法。

## Claims that are not confirmed

claim-contradicted = 记录的结果是 { $claimed }，实际却是 { $result }。{ $message }
claim-after-violation = 合法着法没有走到对局结束，因此无从核对结果。
claim-no-mate = { $side }没有被{ term-checkmate }：未被{ term-check }，且有 { $count } 步合法着法。
    .in-check = { $side }没有被{ term-checkmate }：虽被{ term-check }，但有 { $count } 步合法着法。
    .off-turn = { $side }没有被{ term-checkmate }：现在轮到{ $enemy }走，也没有给出终局方式。
claim-no-draw = 棋盘上未成和棋，也没有给出协议和棋。{ $shortfall }
claim-not-over = 棋盘上对局尚未结束：轮到{ $side }走，也没有给出终局方式。
short-of-repetition = 该局面出现了 { $count } 次，申请和棋需要 { $needed } 次。
    .off = 未启用重复局面申请（claim_repetition）。
short-of-limit = 限着计数为 { $count } 步，申请和棋需要 { $needed } 步。
    .off = 未启用限着申请（claim_limit）。

## Warnings

warning = 警告（{ $code }）：{ $message }
audit-warnings = { $first }（本文件中共 { $count } 盘）
warning-claim-refused = 和棋申请不成立，对局继续。{ $shortfall }
warning-ending-ignored = 终局方式 "{ $kind }" 被忽略：对局已在棋盘上结束。
    .ended = 终局方式 "{ $kind }" 被忽略：对局已因其他方式结束。
    .violation = 终局方式 "{ $kind }" 被忽略：它出现在违规着法之后。
warning-timeout-off-turn = { $side }超时，但现在不轮到{ $side }走。可能漏记或多记了一步。
warning-timeout-unproved = 搜索无法确定{ $side }是否仍能获胜，因此超时判负。
warning-assumed-variant = 对局没有 Variant 标签，已按国际象棋读取，但其着法在 { $game } 中同样合法。
warning-ply-count = PlyCount 标签为 { $tagged }，但对局有 { $count } 步。可能有着法丢失。
warning-move-number = 回合数 "{ $written }" 所在之处应为 "{ $expected }"。可能有着法丢失。
warning-not-utf8 = 对局不是 UTF-8，已按猜测的 { $encoding } 读取。如果姓名显示不对，请指明编码：查询中的 encoding=gbk、Content-Type 中的 charset=gbk，或 audit --encoding gbk。
    .lost = 对局中有些字符无法读取。文件可能使用另一种编码，或由两种编码的文件拼接而成。
warning-board-reset = 最后一着 { $text } 不予计入。它只是把王放到棋盘中央，棋手以此向电子棋盘表示结果。
    .both = 从 { $text } 起的最后两着不予计入。它们只是把双方的王放到棋盘中央，棋手以此向电子棋盘表示结果。
    .seen = 下标为 { $index } 的盘面上双方的王都在中心。棋手正是这样向电子棋盘示意结果的，所以它不算着法，之后的盘面也不再跟踪。
    .again = 下标为 { $index } 的盘面已为下一局重新摆好棋子，所以之后的盘面不再跟踪。
warning-board-turned = 下标为 { $index } 的盘面似乎摆反了方向。

## Squares and steps

cannot-capture_royal = { $from } 的{ $piece }攻击着 { $to } 的{ $target }，但{ $target }不会被吃掉。
square-holds = { $square } 上是{ $side }的{ $piece }。它{ $gait }。
square-empty = { $square } 是空格。
square-missing = { $square } 已不在棋盘上。
square-steps = 它可以走：
    .waiting = 如果轮到{ $side }走，它可以走：
    .none = 它没有合法的着法。
square-may-go = 从 { $from } 到 { $to } 是合法的。
square-attacked = { $side }用{ $others }攻击 { $to }。
square-defended = { $side }用{ $others }保护 { $to }。
square-unattacked = { $side }没有攻击 { $square }。
square-undefended = { $side }没有保护 { $square }。
square-barred = 附近不能去的格子：
square-not-its-way = 它的走法到不了 { $squares }。
piece-changes = { $side }在 { $to } 的{ $old }变为{ $new }。
piece-changes-sides = { $enemy }在 { $to } 的{ $old }现在是{ $side }的{ $new }。
no-such-piece = { $text } 不是这种棋的棋子字母（{ $letters }）。
what-color = 颜色
what-piece = 棋子

## The options' labels

label-repetition = 重复几次自动判和
label-no_capture_limit = 多少步无进展自动判和
label-claim_repetition = 重复几次可申请和棋
label-claim_limit = 多少步无进展可申请和棋
label-timeout = 超时的处理
label-laws = 适用规则
refused-option-letters = 选项 { $name } 必须由 1 到 { $most } 个 { $letters } 中的字母组成，而不是 { $value }。

## Results

option-resignation = 认输的后果：一律告负（loss），在对方子力不足以获胜时判和（material），或在搜索证明对方无法获胜时也判和（proof）。
option-dead_position = 双方都无法获胜的局面是（claim）否（off）为和棋。在其中要求和棋会获得支持；在国际象棋中，认输或弃权也不会告负。
option-after_end = 棋谱中对局结束后的着法：不予执行并给出警告（warn），或视为违规（violation）。将死或逼和之后的着法总是违规，除非只是把王放到棋盘中央。
label-resignation = 认输的处理
label-dead_position = 死局时申请和棋
label-after_end = 终局之后的着法
resignation_unwinnable = 和棋：{ $side }认输，但{ $enemy }永远无法获胜。
timeout_lone-minor = 和棋：{ $side }超时，但{ $enemy }只有王和一个轻子，在此规则下不能凭超时获胜。
illegal-move_lone-minor = 和棋：{ $side }走了违规着法，但{ $enemy }只有王和一个轻子，即使对方超时也不能获胜。
reason-given = 给出的理由：{ $text }
same-board = 相同的棋子布局出现了 { $count } 次，但并非每次都是同一局面。
    .side = 第 { $number } 回合时轮到{ $side }走，而现在轮到{ $enemy }走。
    .fact = 在{ $side }走第 { $number } 回合之前，{ $what }不同：当时是 { $then }，现在是 { $now }。
    .castling = 易位权
    .en-passant = 吃过路兵的可能
    .tag = “{ $tag }”状态
none = 无
verbatim = { $text }
claim-against-words = 记录的结果是 { $claimed }，但 Termination 标签写的是 { $words }，即 { $result }。
claim-nobody-blamed = Termination 标签写的是 { $words }，这本应使一方获胜。结果却是和棋，而棋谱没有说明责任在哪一方。
claim-unknown-words = 棋盘上对局尚未结束，而 Termination 标签写的 { $words } 无法识别为某种终局方式。
claim-split = { $claimed } 是不对等的比分。只有裁判才能这样判，对局本身无法证实或否定它。
not-on-board = Termination 标签写的是 { $words }，但最后的局面没有出现{ $what }。可能有着法丢失。
named-mate = 所说的将死
named-stalemate = 逼和
named-repetition = 重复局面
named-fifty-moves = 五十回合限着
named-material = 双方子力都不足以获胜的情况
hint-option = 使用选项 { $setting } 即可确认该结果。
hint-dead-position = 双方的子力都不足以获胜，使用选项 dead_position=claim 即可使申请成立。
hint-declare = { $side }可以声明走 { $move } 来要求和棋：请把这一着与要求一起发送。
hint-variant = 使用 { $flags } 时该局面有效。
dead-position-undecided = 搜索未能得出结论：无法确定是否还有一方能够获胜。
claim-unproved = 若当时仍有获胜的可能，结果为 { $result }，否则为和棋。对此的搜索未能得出结论。
pgn-cut-short = 棋谱在 { $number } 处截断：{ $why }
    .refused = { $move } 不合法。{ $why }
    .no-reading = 其余部分找不到合法的读法。
hint-after-end = 使用选项 after_end=warn 可以不执行终局之后的着法。
hint-late-move = 棋谱称{ $side }超时告负，所以其最后一步可能走得太晚：fastchess 会记下这样的着法。使用 audit --late-moves 或 late_moves=true 可以不执行它。
unverified-result = 无法核实的结果 { $claimed }：{ $why }
claim-points = 可以申请和棋的时刻：{ $points }。
claim-point = { $side }走第 { $number } 回合之前（{ $reason }）
warning-resignation-unproved = 搜索无法确定{ $side }是否仍能获胜，因此认输判负。
warning-winner-cannot-win = 结果判{ $side }获胜，但{ $side }在棋盘上永远无法获胜。
    .resignation = 按所用规则{ $side }因对方认输而获胜，但其子力不足以获胜。
warning-ending-not-on-board = { $why }
warning-ending-unclear = { $why }
warning-result-missing = 棋谱没有给出结果，但对局已以 { $result } 结束。{ $message }
warning-played-on = 对局结束之后还记有 { $count } 步（从 { $text } 起），均未执行。
warning-rights-dropped = 易位权 { $text } 中有一部分被去掉了，因为王或车不在国际象棋的初始位置。它们在菲舍尔任意制象棋中成立。
warning-move-marks = { $side }第 { $number } 回合的 { $text } { $why }。本局共有 { $count } 步的符号不实。
false-mark =
    .capture = 标为吃子，却没有吃子
    .check = 标为将军，却没有将军
    .mate = 标为将死，却没有将死
warning-illegal-variation = 第 { $line } 行的变着中有违规着法 { $fault }
variation-fault = { $move }：{ $why }
null-move-in-check = 被将军的一方不能停着。
no-piece_between-files = { $side }没有能从前一条直线吃到后一条直线的兵。
ambiguous-move_files = 从前一条直线到后一条直线的吃法不止一种。请指明：{ $candidates }。
unknown-variant = 我们没有 { $name } 这种棋。现有的是：{ $known }。
nearest = 最接近的是 "{ $nearest }"。
what-operation = 操作
line-too-long = 这一行有 { $bytes } 字节，远超一个局面的长度。
house-game = 自定棋种，按{ $base }的规则行棋。
house-options = 自定规则：{ $options }。与基础棋种的规则不一致时，以此为准。
house-position = 自定规则：对局从 { $position } 开始。
house-start = 在这里，它从棋种文件给出的局面开始。
    .replaces = 没有该文件时：{ $text }
what-key = 键
what-base = 基础棋种
games-too-large = 棋种文件最多 { $limit } 字节。
games-too-many = 棋种文件最多包含 { $limit } 个棋种。
games-not-utf8 = 这一行不是 UTF-8。请把文件保存为 UTF-8。
games-not-toml = 这不是 TOML：{ $cause }。
games-curly-quotes = 请用直引号代替弯引号。
games-no-table = { $key } 不属于任何棋种。每个棋种以方括号中的 id 开头，例如 [world-war]。
games-options-shape = { $key } 必须是表，例如 { "{" } repetition = 5 { "}" }。
games-not-text = { $key } 必须是字符串或数字。
games-is-an-option = 它是一个选项，请写成 options = { "{" } { $name } = … { "}" }。
games-no-new-rules = 自定棋种只能设定初始局面和选项，不能增加新的棋子或新的走法。
games-built-in = { $id } 是内置棋种，不能设定 { $key }。要定义自己的棋种，请换一个新的 id。
games-known-start = { $id } 的初始局面不是重建的，不能更改。要使用别的初始局面，请换一个新的 id，并写上 base = "{ $id }"。
games-bad-id = { $id } 不能用作 id。id 最多由 { $limit } 个小写字母、数字、连字符和下划线组成，并以字母或数字开头。
games-bad-name = 名称是不超过 { $limit } 个字符的一行文字，其中至少有一个字或数字。
games-reserved = { $name } 已有别的含义，不能用作棋种的名称。
games-taken = { $name } 已经指棋种 { $id }，因为大小写、空格和标点不计。要修改那个棋种，请写在 [{ $id }] 之下。
games-no-base = { $id } 不是内置棋种，所以需要 base，可选：{ $known }。
games-bad-start = 这不能作为初始局面。
games-over-at-once = 对局在第一步之前就已结束。
unreadable-move_other-letters = { $quote } 含有一个大写字母，它不在所指定的棋子字母之中。
hint-letters = 换用其他棋子字母后，所有着法都合法：请使用 { $settings }。

## Repairs

repair-as-written = 按记录所写，着法均合法。
repair-in-shorthand = 把简写或描述记谱法写全之后，着法均合法。
repair-mid-game = 连最初几步也与起始局面不符。如果记录从对局中途开始（例如第二页），请连同之前的着法一起发送，或给出它开始时的局面。
repair-cut-short = 搜索节点已用尽，可能漏掉了更可信的读法。
repair-second-set-aside = 第二份记录无法读作同一盘棋，因此未予采用。
repair-doubtful = 存疑：{ $moves }。
    .more = 存疑的包括：{ $moves }。
repair-stretch = { $first } 至 { $last }
repair-line = 代价 { $cost }：{ $edits }
repair-incomplete = 没有一种可信的读法能读到记录末尾。最好的一种在 { $count } 个半回合后中止。
    .spent = 尚无读法读到记录末尾，搜索节点已用尽。最好的一种在 { $count } 个半回合后中止。
repair-less-likely = 另有 { $count } 种读法也说得通，但可能性较低。
repair-ties = 另有 { $count } 种读法同样说得通，可能性相同。
    .more = 至少另有 { $count } 种读法同样说得通，可能性相同。
repair-place = 第 { $number } 回合
    .black = 黑方第 { $number } 回合
    .second = 第二份记录的{ $place }
repair-edit =
    .replace = { $place }：{ $written } 很可能是 { $notation }。
    .insert = { $place }：很可能漏记了 { $notation }。
    .delete = { $place }：{ $written } 很可能是多记的。
fix-mark = { $number } { $before } 已改为 { $after }：原来的写法{ $why }。
fix-after-end = 从 { $first } 起的 { $count } 步棋在对局结束之后，已改为注释。
fix-kings-in-the-centre = 这不是合法着法，只是把王放到中心，棋手这样向电子棋盘表示结果。
fix-result =
    .missing = 原来缺少结果，现已写为 { $after }。
    .false = 结果 { $before } 有误，已改为 { $after }。
fix-repair =
    .replace = { $number } { $before } 已改为 { $after }。
    .insert = 已补入 { $number } { $after }。
    .delete = 已删去写在 { $number } 处的 { $before }。
    .proposed = 这是我们的建议，并未得到证明。
    .chosen = 这是请求中选定的修复。
fix-unrepaired = 没有既有效又明显领先的读法，所以未作修复。
    .limit = 未作修复。
fix-variation-kept = 该变着按原样保留。
fix-numbers = 着法已重新编号。
fix-lost-bytes = 有些字节在该文件的编码中不是文字，已写成“�”。如果文件是别的编码，请指明。
fix-encoding = 该对局按 { $encoding } 读取（这只是猜测），并写为 UTF-8。如果姓名显示有误，请指明编码。
fix-dropped = 该对局已被略去。
fix-still-invalid = 仍然无效。
fix-misfit =
    .unreadable = 第 { $line } 行的对局无法读取，任何修复都不适用。
    .other-moves = 这些修改与第 { $line } 行对局的着法不符。请重新请求修复。
    .illegal = 作了这些修改后，第 { $line } 行的对局到最后一处修改为止并不合法。
repair-reading =
    .replace = { $place }：{ $written } 可能是 { $notation }。
    .insert = { $place }：可能漏记了 { $notation }。
    .delete = { $place }：{ $written } 可能是多记的。
repair-more-edits = 另有 { $count } 处修改。
repair-proposal = 修复建议。{ $note }

## 观察到的盘面

unreadable-board = 无法读取下标为 { $index } 的盘面。{ $first }
infer-no-boards = 没有发送任何盘面。
infer-board =
    .unchanged = 盘面与当前局面一致。
    .moved = 盘面可由合法着法走成。
    .takeback = 有着法被收回或更改。
    .in-progress = 有棋子被拿起，或一步棋尚未走完。
    .illegal = 盘面显示了一步不合法的棋。摆正之后对局继续。
    .unknown = 在 max_gap 步之内，没有合法着法能走成该盘面。
infer-kings = 双方的王似乎都在中心，棋手以此示意结果。
    .result = 双方的王都在中心，棋手以此示意结果为 { $result }。
    .others = 其他棋子也动过：它们或是被推到了一边，或是最后几步棋没有被看到。
infer-misread = 盘面在 { $squares } 上显示的内容视为识别错误。
infer-set-up-again = 棋子已为下一局重新摆好。请另发一个请求来发送那一局的盘面。
infer-after-the-game = 该盘面出现在对局结束之后，所以不予跟踪。
infer-several-boards = 它包含不止一个棋子位置。请把列表作为 "boards" 的文本发送，或把每个盘面各作一项。
infer-wrong-way-round = 棋盘似乎摆反了方向：旋转或镜像之后，它与对局相符。
infer-out-of-nodes = 搜索用尽了节点或内存，未能判断该盘面是如何走成的。
infer-candidates = 有 { $count } 种后续着法与盘面相符。
    .more = 有 { $count } 种以上的后续着法与盘面相符。
    .lost = 与盘面相符的对局太多，无法逐一跟踪。除所列的后续着法之外，可能还有别的与盘面相符。
infer-outlook = 之后的盘面或许能确定实际走的是哪一种。
    .stopped = 之后的盘面无法确定实际走的是哪一种，请询问棋手。
    .never = 它们都通向同一局面，之后的盘面无法再区分。若要从其中一种继续，请把它加入 "moves"。

## 询问规则与格子

rules-none-fit = 没有与 { $question } 相符的条目：要么我们对此不作裁定，要么规则手册用的是别的说法。现有的主题是：{ $topics }。
square-obstacles = 它现在不能做的：
rule-no-en-passant = 没有吃过路兵
    .text = 本棋种没有吃过路兵，也没有起步走两格。
rule-no-check = 没有将军和将死
    .text = 本棋种没有将军。任何棋子都可以留在对方的攻击之下，也都可以被吃掉。
diagram-with = 示意图只显示棋子位置，因此不接受 "{ $field }"。
no-such-arrow = { $text } 不是箭头。请写出本棋盘上两个不同的格子，例如 e2e4。

## 棋钟

option-time_control = 双方的用时，写法同 PGN：180+2 表示 180 秒、每步加 2 秒；40/5400+30:1800+30 分两个时段；300d5 表示每步延时 5 秒；300vs240 表示白方时间多于黑方。- 表示不计时。
label-time_control = 时限
bad-control = 时限 { $text } 无法读取。{ $why }时限的写法如 180+2、40/5400+30:1800+30 或 300d5。
    .seconds = { $part } 不是 0 到 { $limit } 之间、至多三位小数的秒数。
    .moves = { $part } 不是 1 到 { $limit } 之间的步数。
    .endless = 只有最后一个时段可以不写步数。
    .periods = 至多可有 { $limit } 个时段。
    .no-time = 开局时没有任何时间。
bad-live = { $text } 无法读作对局的棋钟和计数。请按 resume 中的原样发送 "live"。
    .other-move = "live" 中的棋钟和计数属于本局尚未走到的一步，或属于起始局面之前。请连同其 resume 的其余部分一起发送。
    .no-control = resume 带有棋钟，但对局没有时限。请连同 resume 的 options 一起发送。
    .too-much = 棋钟与时限不符：{ $side }剩余 { $left }，而 { $control } 到此时至多允许 { $most }。
    .delay = 棋钟与时限不符：已用的延时超过了 { $control } 所给的延时。
elapsed-missing = 缺少 "elapsed_ms"。计时对局中，每步着法都要附上所用时间。
elapsed-untimed = 给出了 "elapsed_ms"，但对局没有棋钟。请设置选项 time_control。
clocks = 剩余时间：白方 { $white }，黑方 { $black }
warning-clock-assumed = 对局已经开始，但请求未带棋钟，因此之前的着法按未用时间计。要保留棋钟，请发送完整的 resume。
warning-clock-gain = { $side }第 { $number } 回合走完后棋钟显示 { $shown }，但时限至多允许 { $most }。
warning-clock-ran-out = { $side }第 { $number } 回合是在时间用完之后走的：棋钟显示 { $shown }。
    .zero = { $side }第 { $number } 回合走完后棋钟显示为零，对局却仍在继续。除非棋谱向下取整，否则其时间已经用完。
    .used = { $side }第 { $number } 回合用时 { $used }，但当时只剩 { $most }。
warning-clock-unchecked = { $side }第 { $number } 回合之后的棋钟 { $shown } 无法读取，未作检查。
    .no-control = 对局记有棋钟，但没有可供核对的时限。
warning-clock-more = 其后还有 { $count } 步也是如此。

## 对局中的事件

incident-offer = { $side }提和。提议在{ $enemy }走棋或拒绝之前一直有效（FIDE 9.1.2.1）。
incident-declined = { $side }拒绝和棋，对局继续（FIDE 9.1.2.1）。
incident-accepted = { $side }接受{ $enemy }的提和（FIDE 5.2.3）。
incident-both-offer = { $enemy }的提和仍然有效，{ $side }也提和，即双方都已同意（FIDE 5.2.3）。
incident-first-illegal = 这是{ $side }第一次违规着法，第二次将判负。{ $gain }（FIDE 7.5.5）。
incident-second-illegal = 这是{ $side }第二次违规着法，对局因此结束（FIDE 7.5.5）。
incident-claim-upheld = { $side }的和棋要求成立（FIDE 9.5.2）。
incident-claim-fails = { $gain }（FIDE 9.5.3），{ $side }的要求视同提和（9.1.2.3）。
incident-claim-agrees = 要求和棋也视同提和（FIDE 9.1.2.3），而{ $enemy }的提和仍然有效，即双方都已同意。
incident-too-late = 此事发生之前已经超时（FIDE 6.9）。
penalty = { $side }加时{ $count ->
        [1] 一
       *[other] 两
    }分钟
    .untimed = 若使用棋钟，{ $side }将获得加时
offer-stands = { $side }提和。
unknown-incident = 事件 { $text } 不对：应为 { $kinds } 之一，加上 white 或 black。
refused-incident =
    .over = 对局已经结束（{ $ending }），之后不能再有事件。
    .no-offer = { $enemy }没有可供{ $side }答复的提和。对方走棋后，提和即告失效（FIDE 9.1.2.1）。
    .at = 第 { $ply } 步之后的事件 "{ $incident }" 不可能发生。
early-agreement = 双方都至少走过一步之后，才可以协议和棋（FIDE 5.2.3）。
warning-early-agreement = 和棋按记录保留，但协议得过早。{ early-agreement }
disconnect = { $side }获胜：{ $enemy }断线。
disconnect_draw = 和棋：{ $side }断线，但{ $enemy }即使在对方超时时也不能获胜。
abort = 对局已中止，没有结果。
term-disconnect = 断线
term-abort = 对局中止
rule-disconnect = 断线
    .text = 断线且未返回的一方告负；若其超时会判和，则同样判和。
rule-abort = 中止对局
    .text = 被中止的对局没有结果，也没有胜方。PGN 中记为 *。

## 未被纠正的违规着法

option-illegal_moves = 已走着法中的违规着法：视为违规（violation），或按所写的执行并给出警告（stand）。送来裁定的着法无论如何仍属违规。
label-illegal_moves = 已走出的违规着法
warning-illegal-move-stood = 着法 { $number } { $move } 违规，但未被纠正。{ $why }
repair-stood = 按此读法，{ $moves } 是未被纠正的违规着法。

## A newcomer's questions. Each game has its own words for the differences, the start and the captures.

topic-general = 总则
rule-clocks = 棋钟
    .text = 设置 time_control 选项即为计时对局，例如 180+2：每方三分钟，每走一步加两秒。也可以分多个时段、设延时，或让双方用时不同。不设则不限时。每步用时由调用方告知，时间用完之后的着法不予执行。
rule-draw-offers = 提议和棋
    .text = 任何一方都可以提和。在对方接受、拒绝或走棋之前，提和一直有效，且不能撤回。不成立的判和要求视为提和。此处依照国际棋联规则。
rule-incidents = 处罚
    .text = 第一次违例着法不判负：该着收回，对方加时两分钟，快棋和超快棋加时一分钟。第二次违例着法判负。不成立的判和要求同样罚时。此处依照国际棋联规则。
rule-not-ruled = 我们不作裁定的事项
    .text = 对此我们不作裁定。我们只裁定着法、棋钟、提和与结果。摸子走子、悔棋、交谈、手机、记录等赛场行为，以及编排、等级分和破同分，都由赛事裁判决定。哪步最好不属于规则：suggest 会给出我们的意见。
captures_pair = { $captor }能吃对方的{ $victim }吗？
captures_by = { $captor }能吃子吗？
captures_of = { $victim }会被吃吗？
captures_group = { $pieces }：{ $verdict }
captures_yes = 可以。
captures_conditional = 视情况而定。
captures_no = 不可以。
capture-royal = { $royal }永远不会被吃：受到攻击时必须应对，无法应对即告负。
capture-unguarded = 被吃的棋子必须无保护，因为{ $royal }不能走入对方的攻击。
