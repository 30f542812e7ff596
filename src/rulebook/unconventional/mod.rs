//! The words of Unconventional Warfare Chess.

mod messages;
mod rules;
mod rulings;

use super::entry::{from, opening};
use super::{PieceWords, Text, Words, piece, t};

#[rustfmt::skip]
pub static WORDS: Words = Words {
    name: t("Unconventional Warfare Chess", "非常规战争象棋"),
    summary: t(
        "Sixteen kinds of piece, four levels of escalation, area weapons, infection, and a board that loses squares. The board and the starting array are our reconstruction.",
        "十六种棋子、四个升级等级、范围武器、感染，以及会失去格子的棋盘。棋盘和初始阵形是我们重建的。"),
    credit: t("By Luiz Carlos Campos, 2002.", "由 Luiz Carlos Campos 于 2002 年创作。"),
    source_url: "http://chessvariants.org/large.dir/contest84/unconventionalwarfarechess.html",
    sample_moves: "b4b5, Mb3-d5, draft:b4=M, launch:a1e10",
    pieces: PIECES,
    messages: messages::MESSAGES,
    terms: messages::TERMS,
    rules: &[rules::RULES, rulings::RULINGS],
};

const ONE_STEP: Text = t("moves and captures one step in any direction", "可向任意方向走一步或吃子");
const WEAPONS: &str = "6p/7/7/2mgm2/7/7/7/7/7/7/7/PNSXB2 w - - 0 1 status:red";

#[rustfmt::skip]
const PIECES: &[PieceWords] = &[
    piece(b'P', "president", t("President", "总统"), ONE_STEP, from("6p/7/7/7/7/7/7/7/7/7/7/P6 w - - 0 1", "Pa1-b2")),
    piece(b'J', "joint-chiefs", t("Joint Chiefs of Staff", "参谋长联席会议"), ONE_STEP, from("6p/7/7/7/7/7/7/7/7/7/7/J6 w - - 0 1", "Ja1-a2")),
    piece(b'G', "national-guard", t("National Guard", "国民警卫队"), ONE_STEP, opening("Gc2-b3").after("b3d5 b9b8")),
    piece(b'F', "special-forces", t("Special Forces", "特种部队"),
        t("moves and captures one step or a leap of two along a rank, file or diagonal", "沿横线、直线或斜线走一步或跳两格，吃法相同"),
        opening("Fg2-g4")),
    piece(b'M', "marine", t("Marine", "海军陆战队"),
        t("moves and captures one step diagonally, or by a leap of two along a rank, file or diagonal", "斜走一步，或沿横线、直线或斜线跳两格，吃法相同"),
        opening("Mb3-d5")),
    piece(b'R', "ranger", t("Ranger", "游骑兵"),
        t("moves and captures one step along a rank or file, or by a chess Knight's leap", "沿横线或直线走一步，或走马步，吃法相同"),
        opening("Rc3-d5")),
    piece(b'A', "airborne", t("Airborne", "空降兵"),
        t("moves and captures one step in any direction, and goes farther only by a drop", "可向任意方向走一步或吃子，更远只能空降"),
        opening("drop:b2d7")),
    piece(b'V', "aircraft-carrier", t("Aircraft Carrier", "航空母舰"),
        t("moves one step diagonally, and captures without moving at a distance of exactly two", "斜走一步，吃子时不移动，只能吃距离恰好为二的棋子"),
        from("6p/7/7/7/4m2/7/3V3/7/7/7/7/P6 w - - 0 1", "Vd6xe8")),
    piece(b'T', "terrorist", t("Terrorist", "恐怖分子"),
        t("moves one step in any direction, and captures only diagonally, by one step or a leap of two", "可向任意方向走一步，只能斜向吃子，距离为一步或跳两格"),
        from("6p/7/7/7/7/7/5m1/7/3T3/7/7/P6 w - - 0 1 status:green", "Td4xf6")),
    piece(b'C', "civilian", t("Civilian", "平民"),
        t("moves one step along a rank or file, and never captures", "沿横线或直线走一步，永远不能吃子"),
        opening("Cb4-b5")),
    piece(b'H', "hacker", t("Hacker", "黑客"),
        t("moves one step in any direction and never captures; it can hack a weapon, and it jams launches", "可向任意方向走一步，永远不能吃子；它可以入侵武器，并干扰发射"),
        from("6p/7/3n3/7/7/7/7/7/7/7/3H3/P6 w - - 0 1", "hack:d2d10")),
    piece(b'I', "propaganda", t("Propaganda", "国际宣传"),
        t("moves one step in any direction and never captures; it lowers the opponent's status, and can purge Terrorists", "可向任意方向走一步，永远不能吃子；它降低对方的有效等级，并可以清除恐怖分子"),
        from("6p/7/7/5t1/7/7/7/7/7/7/7/PI5 w - - 0 1", "purge:b1")),
    piece(b'N', "tactical-nuke", t("Tactical Nuke", "战术核弹"),
        t("moves one step in any direction and never captures; launched, it hits the target and its neighbours", "可向任意方向走一步，永远不能吃子；发射时打击目标及相邻格"),
        from(WEAPONS, "launch:b1d9")),
    piece(b'S', "strategic-nuke", t("Strategic Nuke", "战略核弹"),
        t("moves one step in any direction and never captures; launched, it hits all within two squares of the target, and removes the target square", "可向任意方向走一步，永远不能吃子；发射时打击目标两格以内的范围，并使目标格消失"),
        from(WEAPONS, "launch:c1d8")),
    piece(b'X', "chemical-weapon", t("Chemical Weapon", "化学武器"),
        t("moves one step in any direction and never captures; launched, it hits the target and its neighbours", "可向任意方向走一步，永远不能吃子；发射时打击目标及相邻格"),
        from(WEAPONS, "launch:d1d9")),
    piece(b'B', "biological-weapon", t("Biological Weapon", "生物武器"),
        t("moves one step in any direction and never captures; launched, it contaminates the target and infects the piece there", "可向任意方向走一步，永远不能吃子；发射时污染目标格并感染其上的棋子"),
        from(WEAPONS, "launch:e1c9")),
];
