//! The words of Modern Warfare Chess.

mod rules;

use super::entry::opening;
use super::{Message, PieceWords, Words, piece, t};
use crate::variants::mwchess::reasons::*;

#[rustfmt::skip]
pub static WORDS: Words = Words {
    name: t("Modern Warfare Chess", "现代战争象棋"),
    summary: t(
        "The chess set with new moves: capture immunities, Bishops that deploy by their Rooks, and a Queen that wins on the far rank.",
        "棋具与国际象棋相同，走法全新：有的棋子不能被吃，相靠车来部署，后到达底线即获胜。"),
    credit: t(
        "By the Modern Warfare Chess project, 2025. Its rulebooks and its Ludii game file are licensed CC BY-NC 4.0; none of their text or pictures is used here.",
        "由 Modern Warfare Chess 项目于 2025 年创作。其规则书和 Ludii 游戏文件采用 CC BY-NC 4.0 许可；这里没有使用其中的文字或图片。"),
    source_url: "https://github.com/ModernWarfareChess/MWChess",
    sample_moves: "e2e4, e4, c2-e4, Nxe6",
    pieces: PIECES,
    messages: MESSAGES,
    terms: &[
        ("poliwin", t("PoliWin", "后至底线")),
        ("suppressed", t("suppressed", "被压制")),
        ("moved", t("moved", "已走动")),
        ("poliwin-moves", t("PoliWin moves", "后至底线的着法")),
        ("option:double_step", t(
            "Which Pawns may step twice: those that have not moved (first-move), or all on their starting rank, as in the inventor's Ludii file (home-rank).",
            "哪些兵可以走两步：尚未走动过的兵（first-move），或所有位于起始横线的兵，与发明者的 Ludii 文件一致（home-rank）。")),
    ],
    rules: &[rules::RULES],
};

#[rustfmt::skip]
const PIECES: &[PieceWords] = &[
    piece(b'K', "king", t("King", "王"),
        t("moves and captures one step in any direction", "可向任意方向走一步或吃子"),
        opening("Ke2").after("e2e4 e7e5")),
    piece(b'Q', "queen", t("Queen", "后"),
        t("slides along ranks, files and diagonals, and never captures", "沿横线、直线和斜线滑行，永远不能吃子"),
        opening("Qh5").after("e2e4 e7e5")),
    piece(b'R', "rook", t("Rook", "车"),
        t("slides diagonally, and never captures", "沿斜线滑行，永远不能吃子"),
        opening("Rd4").after("b2b4 e7e5")),
    piece(b'B', "bishop", t("Bishop", "相"),
        t("goes to any empty square on the rank or file of one of its side's Rooks, and captures on an adjacent square", "可走到己方任意一个车所在横线或直线上的任意空格，只能吃相邻格的棋子"),
        opening("Bch6")),
    piece(b'N', "knight", t("Knight", "马"),
        t("slides and captures along ranks and files", "沿横线和直线滑行及吃子"),
        opening("Ng3").after("g2f3 e7e5")),
    piece(b'P', "pawn", t("Pawn", "兵"),
        t("moves and captures one step forward, diagonally forward or sideways, and on its first move may go two empty squares in one of those directions", "可向前、斜前或横向走一步或吃子，第一次走动时可沿这些方向之一走过两个空格"),
        opening("c2-e4")),
];

#[rustfmt::skip]
const MESSAGES: &[Message] = &[
    (NO_SUCH_PIECE, t(
        "{side} has no {named} to go to {to}.",
        "{side}没有{named}可以走到 {to}。")),
    (NO_SUCH_PIECE_THERE, t(
        "{side} has no {named} on the file or rank that the move names, only on {squares}.",
        "着法所指的直线或横线上没有{side}的{named}，只有 {squares} 上有。")),
    (NO_PAWN_BEHIND, t(
        "A bare \"{to}\" means the Pawn that goes straight up that file, and {side} has none one or two steps behind {to}. Give any other Pawn's origin, as in c2-e4.",
        "只写“{to}”表示沿该直线直进的兵，而 {to} 后方一两步内没有{side}的兵。其他兵的着法要写出起点，如 c2-e4。")),
    (CHESS_KNIGHT, t(
        "The Knight on {from} cannot leap to {to} as in chess: here it {gait}.",
        "{from} 的马不能像国际象棋那样跳到 {to}：在这里它{gait}。")),
    (CHESS_ROOK, t(
        "The Rook on {from} cannot go straight to {to} as in chess: here it {gait}.",
        "{from} 的车不能像国际象棋那样直走到 {to}：在这里它{gait}。")),
    (OWN_PIECE_STAYS, t(
        "The Bishop on {from} already stands there, and must go to another square.",
        "相已经在 {from} 上，必须走到别的格子。")),
    (BARE_SQUARE_CAPTURE, t(
        "A bare \"{to}\" never captures, and {enemy}'s {target} stands there. A Pawn's capture gives its origin: {from}x{to}.",
        "只写“{to}”不表示吃子，而那里有{enemy}的{target}。兵吃子要写出起点：{from}x{to}。")),
    (DOUBLE_STEP_CAPTURE, t(
        "The Pawn on {from} cannot take the {target} on {to}: a double step never captures.",
        "{from} 的兵不能吃 {to} 的{target}：走两步时不能吃子。")),
    (DISTANT_BISHOP_CAPTURE, t(
        "The Bishop on {from} cannot take the {target} on {to}: here a Bishop captures only on an adjacent square.",
        "{from} 的相不能吃 {to} 的{target}：在这里相只能吃相邻格的棋子。")),
    (PAWN_HAS_MOVED, t(
        "The Pawn on {from} cannot go two steps to {to}: it has already moved, though it stands on its starting rank.",
        "{from} 的兵不能走两步到 {to}：它虽在起始横线上，但已经走动过。")),
    (PAWN_OFF_HOME_RANK, t(
        "The Pawn on {from} cannot go two steps to {to}: it is not on its starting rank.",
        "{from} 的兵不能走两步到 {to}：它不在起始横线上。")),
    (BISHOP_OUT_OF_LINE, t(
        "The Bishop on {from} cannot go to {to}: here a Bishop moves only to the rank or file of one of its Rooks, and {to} is in line with none ({squares}).",
        "{from} 的相不能走到 {to}：在这里相只能走到己方车所在的横线或直线上，而 {to} 与车（{squares}）不在一条线上。")),
    (BISHOP_WITHOUT_ROOK, t(
        "The Bishop on {from} cannot go to {to}: a Bishop moves only to the rank or file of one of its Rooks, and {side} has no Rook.",
        "{from} 的相不能走到 {to}：相只能走到己方车所在的横线或直线上，而{side}没有车。")),
    (BISHOP_IMMUNE, t(
        "The {piece} on {from} cannot take the Bishop on {to}: only a Knight or a Bishop may capture a Bishop.",
        "{from} 的{piece}不能吃 {to} 的相：只有马或相才能吃相。")),
    (PAWN_NOT_SUPPRESSED, t(
        "The Pawn on {to} is not suppressed: only one {side} piece ({from}) is next to it, and two are needed.",
        "{to} 的兵没有被压制：只有一个{side}棋子（{from}）与它相邻，而压制需要两个。")),
    (POLIWIN, t(
        "{side} wins by PoliWin: the Queen stands on {from}, on the far rank.",
        "{side}以后至底线获胜：后到达了底线上的 {from}。")),
    (ONLY_KING_AND_ROOKS, t(
        "Draw: {side} ran out of time, but {enemy} has nothing beyond King and Rooks, and so could never win.",
        "和棋：{side}超时，但{enemy}除王和车之外没有别的棋子，永远无法获胜。")),
    (TWO_POLIWINS, t(
        "Both sides have a Queen on the far rank ({squares}), so the winner cannot be told.",
        "双方都有后在底线上（{squares}），无法判定胜方。")),
    (NOT_A_HOME_RANK_PAWN, t(
        "The tag \"moved\" names {to}, which holds no Pawn on its own starting rank.",
        "标签“moved”指向 {to}，但那里没有位于起始横线的兵。")),
];
