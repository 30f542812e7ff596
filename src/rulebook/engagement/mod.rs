//! The words of Engagement Chess.

mod rules;

use super::entry::opening;
use super::{Message, PieceWords, Words, piece, t};
use crate::variants::common::EMPTY_TURN;
use crate::variants::engagement::reasons::*;

#[rustfmt::skip]
pub static WORDS: Words = Words {
    name: t("Engagement Chess", "交战象棋"),
    summary: t(
        "Two armies meet from the corners of a 15×15 board. A turn has many steps, pieces fire as artillery, and a captured King has a successor. The starting array and the list of a turn's actions are our reconstruction.",
        "两军从 15×15 棋盘的对角出发。一个回合包含多个步骤，棋子可以炮击，王被吃后由别的单位继位。初始阵形和一个回合内的行动列表是我们重建的。"),
    credit: t("By John Savard.", "由 John Savard 创作。"),
    source_url: "http://quadibloc.com/chess/ch0604.htm",
    sample_moves: "b4a6, Nb4-a6/e5-f6, fire:c3/e5f6, crown:b2/b2b3",
    pieces: PIECES,
    messages: MESSAGES,
    terms: &[
        ("after-artillery", t("{side} has already fired", "{side}已经炮击过")),
        ("after-main-move", t("{side} has already moved a piece or captured with a Pawn", "{side}已经走过一个大子或用兵吃过子")),
        ("after-pawn-moves", t("{side} has begun to move Pawns", "{side}已经开始走兵")),
        ("king-captured", t("the King was captured", "王被吃")),
        ("annihilation", t("annihilation", "全歼")),
        ("no-moves", t("no unit can act", "没有单位能行动")),
        ("immobilised", t("immobilised", "被定住")),
        ("heirs", t("heirs", "继位者")),
        ("option:goal", t(
            "What wins: destroying every unit (annihilation), capturing the King (king), or capturing the King when its side has no piece left to crown (pieces).",
            "获胜目标：消灭全部单位（annihilation）、吃掉王（king），或在对方没有大子可以继位时吃掉王（pieces）。")),
    ],
    rules: &[rules::RULES],
};

#[rustfmt::skip]
const PIECES: &[PieceWords] = &[
    piece(b'K', "king", t("King", "王"), t("moves and captures one step in any direction", "可向任意方向走一步或吃子"), opening("Ka1-a2")),
    piece(b'Q', "queen", t("Queen", "后"), t("slides and captures along ranks, files and diagonals", "沿横线、直线和斜线滑行及吃子"), opening("Qb2-c2")),
    piece(b'R', "rook", t("Rook", "车"), t("slides and captures along ranks and files", "沿横线和直线滑行及吃子"), opening("Ra3-a7")),
    piece(b'B', "bishop", t("Bishop", "象"), t("slides and captures along diagonals", "沿斜线滑行及吃子"), opening("Bc3-d4")),
    piece(b'N', "knight", t("Knight", "马"), t("leaps as in chess", "像国际象棋的马一样跳跃"), opening("Nb4-a6")),
    piece(b'P', "pawn", t("Pawn", "兵"),
        t("moves one step diagonally, captures one step along a rank or file, and captures a Pawn two steps away along an open rank or file", "沿斜线走一步，沿横线或直线一步吃子，中间是空格时还能吃横线或直线上相距两步的兵"),
        opening("e5-f6")),
];

#[rustfmt::skip]
const MESSAGES: &[Message] = &[
    (EMPTY_TURN, t(
        "Crowning is not a turn: {side} must also fire, move a piece or move a Pawn.",
        "继位不算一个回合：{side}还必须炮击、走大子或走兵。")),
    (MUST_CROWN, t(
        "{side} has no King and must begin with crown: on one of its heirs, {others}.",
        "{side}没有王，必须先用 crown: 让继位者之一继位：{others}。")),
    (NOW_THE_KING, t(
        "There is no {named} on {from} any more: it was crowned King as this turn began.",
        "{from} 上已经没有{named}：它在本回合开始时已加冕为王。")),
    (NOT_DUE, t(
        "Nothing can be crowned on {to}: {side} has a King.",
        "不能在 {to} 继位：{side}已经有王。")),
    (WRONG_HEIR, t(
        "{to} holds no heir: the crown goes to one of {side}'s most valuable units, which means {others}.",
        "{to} 上不是继位者：王位由{side}价值最高的单位继承，即 {others}。")),
    (ALREADY_ACTED, t(
        "The {piece} on {from} has already acted in this turn, and no unit acts twice.",
        "{from} 的{piece}本回合已经行动过，每个单位不能行动两次。")),
    (LATE_FIRE, t(
        "The {piece} on {from} cannot fire now: {0}, and artillery fires once, before any move.",
        "{from} 的{piece}现在不能炮击：{0}，而炮击只能在走子之前进行一次。")),
    (LATE_PIECE_MOVE, t(
        "The {piece} on {from} cannot move now: {0}, so only Pawns' diagonal steps may follow.",
        "{from} 的{piece}现在不能走：{0}，之后只能斜走兵。")),
    (LATE_PAWN_CAPTURE, t(
        "The Pawn on {from} cannot go straight to {to}, which is a capture: {0}, so only Pawns' diagonal steps may follow.",
        "{from} 的兵不能直走到 {to}，因为那是吃子：{0}，之后只能斜走兵。")),
    (IMMOBILISED, t(
        "The {piece} on {from} is immobilised: {enemy}'s Pawns on {squares} each stand exactly two squares from it.",
        "{from} 的{piece}被定住了：{enemy}在 {squares} 的兵都与它恰好相距两格。")),
    (PAWN_FIRES, t(
        "The Pawn on {from} cannot fire: only pieces are artillery.",
        "{from} 的兵不能炮击：只有大子可以。")),
    (NOTHING_IN_RANGE, t(
        "The {piece} on {from} cannot fire: there is no {enemy} Pawn that it could capture by moving.",
        "{from} 的{piece}不能炮击：它吃不到任何{enemy}的兵。")),
    (PAWN_DIAGONAL, t(
        "The Pawn on {from} cannot take the {target} on {to}: here a Pawn moves diagonally, and captures along ranks and files.",
        "{from} 的兵不能吃 {to} 的{target}：在这里兵斜着走，沿横线或直线吃子。")),
    (PAWN_LONG_CAPTURE, t(
        "The Pawn on {from} cannot take the {target} on {to}: from two steps away it captures only Pawns.",
        "{from} 的兵不能吃 {to} 的{target}：相距两步时它只能吃兵。")),
    (KING_CAPTURED, t(
        "{side} wins: {enemy}'s King is captured.",
        "{side}获胜：{enemy}的王被吃。")),
    (NO_PIECE_TO_CROWN, t(
        "{side} wins: {enemy}'s King is captured, and {enemy} has no piece left to crown.",
        "{side}获胜：{enemy}的王被吃，且没有大子可以继位。")),
    (ANNIHILATION, t(
        "{side} wins by annihilation: {enemy} has no units left.",
        "{side}全歼获胜：{enemy}已没有任何单位。")),
    (NO_MOVES, t(
        "{side} wins: none of {enemy}'s units can fire or move.",
        "{side}获胜：{enemy}的所有单位都不能炮击或走动。")),
];
