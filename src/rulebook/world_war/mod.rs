//! The words of World War Chess.

mod rules;

use super::entry::opening;
use super::{Message, PieceWords, Words, piece, t};
use crate::variants::common::{CHECKMATE, EXPOSES_KING, IGNORES_CHECK, INTO_CHECK, STALEMATE, WAITING_SIDE_IN_CHECK};
use crate::variants::world_war::reasons::*;

#[rustfmt::skip]
pub static WORDS: Words = Words {
    name: t("World War Chess", "世界大战象棋"),
    summary: t(
        "Tanks, aircraft and Infantry defend a Flag, and a line of ground forces can blitz forward as one. The starting array is our reconstruction.",
        "坦克、飞机和步兵保卫军旗，排成一线的地面部队可以一起发动闪击。初始阵形是我们重建的。"),
    credit: t(
        "A commercial game by the makers of World War Chess. We are not affiliated with it.",
        "World War Chess 的制作方发行的商业游戏。我们与其没有关联。"),
    source_url: "http://www.worldwarchess.com/help.html",
    sample_moves: "b1a3, b1-a3, blitz:a1c3, a7a8=B",
    pieces: PIECES,
    messages: MESSAGES,
    terms: &[
        ("check", t("Radar Lock", "雷达锁定")),
        ("checkmate", t("Victory", "胜利")),
        ("stalemate", t("Truce", "停战")),
        ("insufficient-material", t("neither side can win", "双方都无法获胜")),
        ("exchangeable", t("lost pieces", "可换回的棋子")),
    ],
    rules: &[rules::RULES],
};

#[rustfmt::skip]
const PIECES: &[PieceWords] = &[
    piece(b'F', "flag", t("Flag", "军旗"),
        t("moves and captures one step in any direction", "可向任意方向走一步或吃子"),
        opening("e1-e2").after("e2e3 e7e6")),
    piece(b'B', "bomber", t("Bomber", "轰炸机"),
        t("flies any distance in a straight line, over its own pieces but never past an enemy", "沿横线、直线或斜线飞行任意距离，可以越过己方棋子，但不能越过敌子"),
        opening("d1-d7xI")),
    piece(b'H', "helicopter", t("Helicopter", "直升机"),
        t("flies one or two squares along a rank or file, over anything", "沿横线或直线飞一格或两格，可以越过任何棋子"),
        opening("c1-c3")),
    piece(b'P', "fighter-plane", t("Fighter Plane", "战斗机"),
        t("leaps as a chess Knight does", "像国际象棋的马一样跳跃"),
        opening("b1-a3")),
    piece(b'A', "armor-tank", t("Armor Tank", "装甲坦克"),
        t("goes one to three squares in a straight line, in any direction, through empty squares", "沿任意方向的直线走一至三格，途经的格子必须是空的"),
        opening("a1-d4").after("b2b3 e7e6")),
    piece(b'C', "cavalry-tank", t("Cavalry Tank", "骑兵坦克"),
        t("moves and captures one step in any direction", "可向任意方向走一步或吃子"),
        opening("a2-b3")),
    piece(b'I', "infantry", t("Infantry", "步兵"),
        t("moves one step in any direction, and captures only along ranks and files", "可向任意方向走一步，只能沿横线或直线吃子"),
        opening("e2-f3")),
];

#[rustfmt::skip]
const MESSAGES: &[Message] = &[
    (INTO_CHECK, t(
        "That move would take {side}'s Flag to {focus}, under Radar Lock from {others}.",
        "这一着会把{side}的军旗带到 {focus}，在那里被 {others}雷达锁定。")),
    (EXPOSES_KING, t(
        "Moving the {piece} from {from} would leave {side}'s Flag on {focus} under Radar Lock from {others}.",
        "把{piece}从 {from} 移开，{side}在 {focus} 的军旗就会被 {others}雷达锁定。")),
    (IGNORES_CHECK, t(
        "{side}'s Flag on {focus} is under Radar Lock from {others}, and the move from {from} to {to} does not end it.",
        "{side}在 {focus} 的军旗正被 {others}雷达锁定，从 {from} 到 {to} 的这一着不能解除锁定。")),
    (BLITZ_HINT, t(
        "The {piece} on {from} cannot go to {to}: {side}'s own {target} stands there. To advance the whole line, blitz: {from}>{focus}, or blitz:{from}{focus}.",
        "{from} 的{piece}不能走到 {to}：那里有{side}自己的{target}。要让整条线一起前进，请用闪击：{from}>{focus} 或 blitz:{from}{focus}。")),
    (LEADER_MEETS_AIRCRAFT, t(
        "The blitz from {from} cannot advance: its leader, the {focus_piece} on {focus}, would land on {side}'s own {target} on {to}.",
        "从 {from} 发动的闪击无法前进：领头的{focus_piece}（{focus}）会落到{side}自己在 {to} 的{target}上。")),
    (INFANTRY_DIAGONAL, t(
        "The Infantry on {from} cannot take the {target} on {to}: Infantry captures only along ranks and files.",
        "{from} 的步兵不能吃 {to} 的{target}：步兵只能沿横线或直线吃子。")),
    (AIRCRAFT_AT_REAR, t(
        "The {piece} on {from} is an aircraft and cannot blitz: only Infantry, Tanks and the Flag can.",
        "{from} 的{piece}是飞行器，不能闪击：只有步兵、坦克和军旗可以。")),
    (NOT_IN_LINE, t(
        "A blitz from {from} cannot head for {to}: it must advance along a rank, file or diagonal.",
        "从 {from} 发动的闪击不能朝向 {to}：闪击必须沿横线、直线或斜线前进。")),
    (ALONE, t(
        "The {piece} on {from} has no {side} ground force right ahead of it toward {to}, and a blitz needs two or more in an unbroken line.",
        "{from} 的{piece}朝 {to} 方向的紧邻格没有{side}的地面部队，而闪击需要两个以上的地面部队连成一线。")),
    (NO_ROOM, t(
        "The blitz from {from} cannot advance: its leader, the {focus_piece} on {focus}, is at the edge of the board.",
        "从 {from} 发动的闪击无法前进：领头的{focus_piece}（{focus}）已在棋盘边缘。")),
    (WRONG_LANDING, t(
        "The line from {from} is led by {others} and advances one square, so it lands on {focus}, not {to}: {from}>{focus}.",
        "从 {from} 开始的这条线由 {others}领头，只前进一格，所以落点是 {focus} 而不是 {to}：{from}>{focus}。")),
    (BLITZ_CAPTURE, t(
        "The blitz from {from} cannot take the {target} on {to}: it is led by the {focus_piece} on {focus}, and only a Tank leads a diagonal capture.",
        "从 {from} 发动的闪击不能吃 {to} 的{target}：领头的是 {focus} 的{focus_piece}，而只有坦克领头才能斜向吃子。")),
    (NOT_INFANTRY, t(
        "The {piece} going from {from} to {to} cannot be exchanged: only Infantry can.",
        "从 {from} 走到 {to} 的{piece}不能换子：只有步兵可以。")),
    (NOT_ENTERING, t(
        "The Infantry going from {from} to {to} cannot be exchanged: that is allowed only in the move that enters the far rank.",
        "从 {from} 走到 {to} 的步兵不能换子：只有在进入底线的那一着才可以。")),
    (NEVER_LOST, t(
        "The Infantry entering {to} cannot become {named}: it can be exchanged only for a lost Bomber, Tank, Helicopter or Fighter Plane (B, A, C, H, P).",
        "进入 {to} 的步兵不能换成{named}：只能换回已损失的轰炸机、坦克、直升机或战斗机（B、A、C、H、P）。")),
    (NOT_LOST, t(
        "The Infantry entering {to} cannot be exchanged for that piece: {side} has lost no {named}, and still has {others}.",
        "进入 {to} 的步兵不能换成这个棋子：{side}没有损失{named}，仍有 {others}。")),
    (CHECKMATE, t(
        "Victory for {side}: {enemy}'s Flag on {focus} is under Radar Lock from {others}, and no move ends it.",
        "{side}胜利：{enemy}在 {focus} 的军旗被 {others}雷达锁定，无法解除。")),
    (STALEMATE, t(
        "Truce: {side} has no legal move, so the game is drawn.",
        "停战：{side}没有合法着法，对局为和棋。")),
    (INSUFFICIENT_MATERIAL, t(
        "Draw: with only the Flags and at most one Fighter Plane left, neither side can win.",
        "和棋：只剩下军旗和至多一架战斗机，双方都无法获胜。")),
    (ONLY_FLAG, t(
        "Draw: {side} ran out of time, but {enemy} has only its Flag, and so could never win.",
        "和棋：{side}超时，但{enemy}只剩军旗，永远无法获胜。")),
    (WAITING_SIDE_IN_CHECK, t(
        "{enemy}'s Flag on {from} is under Radar Lock from {others}, but it is {side}'s turn.",
        "{enemy}在 {from} 的军旗正被 {others}雷达锁定，却轮到{side}走。")),
];
