use crate::rulebook::{Message, Text, t};
use crate::variants::common::*;

#[rustfmt::skip]
pub const MESSAGES: &[Message] = &[
    (GAME_OVER, t(
        "The game is already over ({0}), so {side} cannot move.",
        "对局已经结束（{0}），{side}不能再走。")),
    (ONE_ACTION, t(
        "{side}'s move ended with the step before this one, and nothing may follow it.",
        "{side}的这一着在上一步已经结束，后面不能再有步骤。")),
    (EMPTY_TURN, t(
        "{side} has only prepared to move, and must still take an action in this turn.",
        "{side}只做了准备，本回合还必须采取一个行动。")),
    (NO_CASTLING, t(
        "{side} cannot castle: {game} has no castling.",
        "{side}不能王车易位：{game}没有易位。")),
    (NO_PROMOTION, t(
        "Nothing is promoted on {to}: {game} has no promotion. Send the move without the last letter.",
        "在 {to} 不能升变：{game}没有升变。请去掉着法末尾的字母。")),
    (EMPTY_SQUARE, t(
        "There is no piece on {from}.",
        "{from} 上没有棋子。")),
    (OTHER_PIECE, t(
        "There is no {named} on {from}: that square holds the {piece}.",
        "{from} 上没有{named}，那里是{piece}。")),
    (NOT_YOUR_PIECE, t(
        "The {piece} on {from} is {enemy}'s, and it is {side}'s turn.",
        "{from} 的{piece}属于{enemy}，现在轮到{side}走。")),
    (MOVEMENT, t(
        "The {piece} on {from} cannot go to {to}: it {gait}.",
        "{from} 的{piece}不能走到 {to}：它{gait}。")),
    (STANDS_STILL, t(
        "The {piece} on {from} must go to another square: a player cannot pass.",
        "{from} 的{piece}必须走到别的格子：不能停着。")),
    (PATH_BLOCKED, t(
        "The {piece} on {from} cannot reach {to}: the {focus_piece} on {focus} is in the way.",
        "{from} 的{piece}到不了 {to}：{focus} 的{focus_piece}挡住了去路。")),
    (OWN_PIECE, t(
        "The {piece} on {from} cannot go to {to}: {side}'s own {target} stands there.",
        "{from} 的{piece}不能走到 {to}：那里有{side}自己的{target}。")),
    (CANNOT_CAPTURE, t(
        "The {piece} on {from} cannot capture the {target} on {to}: it {gait}.",
        "{from} 的{piece}不能吃 {to} 的{target}：它{gait}。")),
    (NEVER_CAPTURES, t(
        "The {piece} on {from} cannot take the {target} on {to}: in {game} the {piece} never captures.",
        "{from} 的{piece}不能吃 {to} 的{target}：在{game}中，{piece}永远不能吃子。")),
    (CAPTURE_ONLY, t(
        "The {piece} on {from} reaches {to} only to capture, and {to} is empty: it {gait}.",
        "{from} 的{piece}只有吃子时才够得到 {to}，而 {to} 是空格：它{gait}。")),
    (INTO_CHECK, t(
        "{side}'s King cannot go from {from} to {to}: there it would be in check from {others}.",
        "{side}的王不能从 {from} 走到 {to}：在那里会被 {others}将军。")),
    (EXPOSES_KING, t(
        "The {piece} on {from} cannot go to {to}: that would leave {side}'s King on {focus} in check from {others}.",
        "{from} 的{piece}不能走到 {to}：那样{side}在 {focus} 的王会被 {others}将军。")),
    (IGNORES_CHECK, t(
        "{side}'s King on {focus} is in check from {others}, and taking the {piece} from {from} to {to} does not end that check.",
        "{side}在 {focus} 的王正被 {others}将军，把{piece}从 {from} 走到 {to} 不能解除将军。")),

    (EMPTY_STEP, t(
        "The move, or one of its steps, is empty. Moves look like {samples}.",
        "着法或其中的一步是空的。着法的写法如 {samples}。")),
    (TOO_LONG, t(
        "The move {quote} is longer than the limit of {count} bytes.",
        "着法 {quote} 超过了 {count} 字节的上限。")),
    (NOT_A_STEP, t(
        "{quote} cannot be read as a move of {game}. Moves look like {samples}, with small letters for files.",
        "{quote} 无法读作{game}的着法。着法的写法如 {samples}，直线用小写字母。")),
    (OFF_BOARD, t(
        "{quote} names a square off the board, which runs from a1 to {corner}.",
        "{quote} 含有棋盘之外的格子，棋盘的范围是 a1 到 {corner}。")),
    (NEEDS_ORIGIN, t(
        "{quote} does not say where the piece starts. In {game} a move gives both squares: {samples}.",
        "{quote} 没有写出起点。{game}的着法要写出两个格子：{samples}。")),
    (SMALL_LETTER, t(
        "{quote} begins with a small letter that is no file. Pieces are capitals: {samples}.",
        "{quote} 开头的小写字母不是棋盘上的直线。棋子用大写字母：{samples}。")),
    (UNKNOWN_LETTER, t(
        "{quote} begins with a capital that is no piece of {game}. Files are small letters: {samples}.",
        "{quote} 开头的大写字母不是{game}的棋子。直线用小写字母：{samples}。")),
    (UNKNOWN_VERB, t(
        "{quote} is no special step of {game}, which has: {terms}.",
        "{quote} 不是{game}的特殊步骤，可用的有：{terms}。")),
    (NO_VERBS, t(
        "{quote} is written as a special step, and {game} has none. Moves look like {samples}.",
        "{quote} 写成了特殊步骤，而{game}没有特殊步骤。着法的写法如 {samples}。")),
    (VERB_SHAPE, t(
        "{quote} does not have the shape of this step, which is written {0}.",
        "{quote} 的格式不对，这种步骤应写作 {0}。")),
    (AMBIGUOUS, t(
        "More than one {named} can go to {to}. Say which: {candidates}.",
        "不止一个{named}能走到 {to}。请指明：{candidates}。")),

    (CHECKMATE, t(
        "{side} wins by checkmate: {enemy}'s King on {focus} is in check from {others}, and no move ends it.",
        "{side}将死获胜：{enemy}在 {focus} 的王被 {others}将军，无法解除。")),
    (STALEMATE, t(
        "Draw by stalemate: {side} has no legal move.",
        "逼和：{side}没有合法着法。")),
    (REPETITION, t(
        "Draw by repetition: the same position has stood {count} times.",
        "重复局面和棋：同一局面已出现 {count} 次。")),
    (NO_CAPTURE_LIMIT, t(
        "Draw: {count} plies have been played without a capture.",
        "和棋：已连续 {count} 个半回合没有吃子。")),
    (RESIGNATION, t("{side} wins: {enemy} resigned.", "{side}获胜：{enemy}认输。")),
    (FORFEIT, t("{side} wins: {enemy} forfeited the game.", "{side}获胜：{enemy}弃权。")),
    (AGREEMENT, t("Draw by agreement.", "双方同意和棋。")),
    (TIMEOUT, t("{side} wins: {enemy} ran out of time.", "{side}获胜：{enemy}超时。")),

    (ROYAL_COUNT, t(
        "{0} must have one {named}, and has {count}.",
        "{0}必须有一个{named}，现在有 {count} 个。")),
    (WAITING_SIDE_IN_CHECK, t(
        "{enemy}'s King on {from} is in check from {others}, but it is {side}'s turn.",
        "{enemy}在 {from} 的王正被 {others}将军，却轮到{side}走。")),
    (TAG_WITHOUT_PIECE, t(
        "The tag \"{0}\" names {to}, where there is no piece.",
        "标签“{0}”指向 {to}，但那里没有棋子。")),
];

#[rustfmt::skip]
pub const TERMS: &[(&str, Text)] = &[
    ("white", t("White", "白方")),
    ("black", t("Black", "黑方")),
    ("check", t("check", "将军")),
    ("checkmate", t("checkmate", "将死")),
    ("stalemate", t("stalemate", "逼和")),
    ("repetition", t("repetition", "重复局面")),
    ("no-capture-limit", t("too long without a capture", "长时间没有吃子")),
    ("option:repetition", t(
        "The game is drawn when a position stands this many times. 0 turns the rule off.",
        "同一局面出现这么多次即为和棋。0 表示关闭此规则。")),
    ("option:no_capture_limit", t(
        "The game is drawn after this many plies without a capture. 0 turns the rule off.",
        "连续这么多个半回合没有吃子即为和棋。0 表示关闭此规则。")),
];
