use crate::rulebook::{Message, Text, t};
use crate::variants::common::EMPTY_TURN;
use crate::variants::unconventional::reasons::*;

#[rustfmt::skip]
pub const MESSAGES: &[Message] = &[
    (EMPTY_TURN, t(
        "Enraging is not a move: {side} must follow it with one, in the same turn.",
        "激怒不算一着：{side}必须在同一回合接着走一着。")),
    (STARTS_ON_MISSING, t(
        "There is no piece on {from}: that square is missing.",
        "{from} 上没有棋子：这个格子已不存在。")),
    (WRONG_PIECE, t(
        "The {piece} on {from} cannot use \"{0}\": only {1} can.",
        "{from} 的{piece}不能使用“{0}”：只有{1}可以。")),
    (NOT_ANGRY, t(
        "The Civilian on {from} is not angry. A Civilian is angry only for the move after a Civilian of its side died next to it.",
        "{from} 的平民并不愤怒。只有相邻的己方平民死亡之后的那一着，平民才是愤怒的。")),
    (ONCE_PER_GAME, t(
        "{side} has already used \"{0}\", which each player has once in a game.",
        "{side}已经用过“{0}”，每方每局只能用一次。")),
    (STRIKE_MOVEMENT, t(
        "The Civilian on {from} cannot strike {to}: as a Terrorist it captures only diagonally, by one step or a leap of two.",
        "{from} 的平民不能袭击 {to}：成为恐怖分子后它只能斜向吃子，距离为一步或跳两格。")),
    (STRIKE_STRAIGHT, t(
        "The Civilian on {from} cannot strike the {target} on {to}: as a Terrorist it captures only diagonally.",
        "{from} 的平民不能袭击 {to} 的{target}：成为恐怖分子后它只能斜向吃子。")),
    (TARGET_MISSING, t(
        "{to} is missing from the board: nothing can enter it or be aimed at it.",
        "{to} 已不在棋盘上：不能进入，也不能作为目标。")),
    (LEAP_BARRED, t(
        "The {piece} on {from} cannot leap to {to}: the board is missing {squares} on the way.",
        "{from} 的{piece}不能跳到 {to}：途中的 {squares} 已不存在。")),
    (RANGER_IMMUNE, t(
        "The Ranger on {to} cannot be captured from {from}: no Terrorist can capture a Ranger.",
        "不能从 {from} 吃 {to} 的游骑兵：恐怖分子不能吃游骑兵。")),
    (NOTHING_TO_STRIKE, t(
        "There is no enemy on {to} to strike. To become a Terrorist without capturing, play strike:{from}.",
        "{to} 上没有可以袭击的敌子。只想成为恐怖分子而不吃子，请走 strike:{from}。")),
    (NOTHING_TO_HACK, t(
        "The Hacker on {from} finds no {enemy} weapon on {to}: it hacks only a Nuke, a Chemical Weapon or a Biological Weapon.",
        "{to} 上没有{enemy}的武器：{from} 的黑客只能入侵核弹、化学武器或生物武器。")),
    (NOTHING_TO_INFILTRATE, t(
        "There is no {enemy} Civilian on {to} to infiltrate.",
        "{to} 上没有可以渗透的{enemy}平民。")),
    (NOTHING_TO_PURGE, t(
        "The Propaganda on {from} has nothing to purge: {enemy} has no Terrorist.",
        "{from} 的国际宣传没有可以清除的目标：{enemy}没有恐怖分子。")),
    (STATUS_TOO_LOW, t(
        "{0} needs {1}, and the status is {2}.",
        "{0}需要{1}等级，而当前等级是{2}。")),
    (STATUS_LOWERED, t(
        "{0} needs {1}; the status is {2}, but {enemy}'s Propaganda on {squares} lowers it to {3} for you.",
        "{0}需要{1}等级；当前等级是{2}，但{enemy}在 {squares} 的国际宣传使你的有效等级降为{3}。")),
    (JAMMED, t(
        "The {piece} on {from} cannot be launched at {to}: {enemy}'s Hacker on {squares} jams its own square and those next to it.",
        "{from} 的{piece}不能向 {to} 发射：{enemy}在 {squares} 的黑客干扰其所在格及相邻格。")),
    (WEAPON_GUARDED, t(
        "The Hacker on {from} cannot hack the {target} on {to}: it is guarded by {others}.",
        "{from} 的黑客不能入侵 {to} 的{target}：它受到 {others}的守卫。")),
    (DROP_AT_HOME, t(
        "The Airborne on {from} cannot drop on {to}, which is {side}'s own territory: a drop lands in {enemy}'s half.",
        "{from} 的空降兵不能空降到 {to}，那是{side}自己的领土：只能空降到{enemy}的半场。")),
    (DROP_OCCUPIED, t(
        "The Airborne on {from} cannot drop on {to}: the {target} stands there, and a drop needs an empty square.",
        "{from} 的空降兵不能空降到 {to}：那里有{target}，而空降需要空格。")),
    (DROP_THREATENED, t(
        "The Airborne on {from} cannot drop on {to}: that square is threatened by {others}.",
        "{from} 的空降兵不能空降到 {to}：该格受到 {others}的威胁。")),
    (NOTHING_BURROWED, t(
        "Nothing can surface on {to}: {side} has no burrowed Special Forces.",
        "没有单位可以在 {to} 现身：{side}没有潜伏的特种部队。")),
    (SURFACE_ABROAD, t(
        "Special Forces cannot surface on {to}, which is {enemy}'s territory: they return in {side}'s half.",
        "特种部队不能在 {to} 现身，那是{enemy}的领土：只能回到{side}的半场。")),
    (SURFACE_OCCUPIED, t(
        "Special Forces cannot surface on {to}: the {target} stands there.",
        "特种部队不能在 {to} 现身：那里有{target}。")),
    (SURFACE_COLOUR, t(
        "Special Forces cannot surface on {to}, a {0} square: {side}'s burrowed from a {1} square, and must return on one.",
        "特种部队不能在{0}格 {to} 现身：{side}的特种部队是从{1}格潜伏的，必须回到同色格。")),
    (MUTUAL_DESTRUCTION, t(
        "Draw by mutual destruction: neither side has a President or Joint Chiefs of Staff left.",
        "同归于尽，和棋：双方都没有总统和参谋长联席会议了。")),
    (LEADERS_CAPTURED, t(
        "{side} wins: {enemy} has neither President nor Joint Chiefs of Staff left.",
        "{side}获胜：{enemy}的总统和参谋长联席会议都已不在。")),
    (ODD_RANKS, t(
        "The board has {count} ranks, but needs an even number to divide into two territories.",
        "棋盘有 {count} 条横线，但必须是偶数才能分成两块领土。")),
    (TAG_ON_MISSING, t(
        "The tag \"{terms}\" names {to}, which is a missing square.",
        "标签“{terms}”指向 {to}，但这个格子不存在。")),
    (ANGRY_NON_CIVILIAN, t(
        "The tag \"angry\" names the {target} on {to}, but only a Civilian can be angry.",
        "标签“angry”指向 {to} 的{target}，但只有平民会愤怒。")),
    (INFECTED_GUARD, t(
        "The tag \"infected\" names the National Guard on {to}, but a Guard is never infected.",
        "标签“infected”指向 {to} 的国民警卫队，但国民警卫队不会被感染。")),
];

#[rustfmt::skip]
pub const TERMS: &[(&str, Text)] = &[
    ("blue", t("blue", "蓝色")),
    ("green", t("green", "绿色")),
    ("yellow", t("yellow", "黄色")),
    ("red", t("red", "红色")),
    ("light", t("light", "浅色")),
    ("dark", t("dark", "深色")),
    ("light-infected", t("light (infected)", "浅色（已感染）")),
    ("dark-infected", t("dark (infected)", "深色（已感染）")),
    ("by-civilian", t("a Civilian", "平民")),
    ("by-civilian-or-terrorist", t("a Civilian or a Terrorist", "平民或恐怖分子")),
    ("by-weapon", t("a Nuke, a Chemical Weapon or a Biological Weapon", "核弹、化学武器或生物武器")),
    ("by-hacker", t("a Hacker", "黑客")),
    ("by-propaganda", t("Propaganda", "国际宣传")),
    ("by-special-forces", t("Special Forces", "特种部队")),
    ("by-airborne", t("an Airborne", "空降兵")),
    ("terrorist-capture", t("Capturing the {target} on {to} with the Terrorist on {from}", "用 {from} 的恐怖分子吃 {to} 的{target}")),
    ("civilian-capture", t("Capturing the Civilian on {to} with the {piece} on {from}", "用 {from} 的{piece}吃 {to} 的平民")),
    ("striking", t("A strike by the Civilian on {from}", "{from} 的平民发动袭击")),
    ("infiltrating", t("Infiltrating the Civilian on {to}", "渗透 {to} 的平民")),
    ("bombing", t("A bombing by the {piece} on {from}", "{from} 的{piece}引爆炸弹")),
    ("launching", t("Launching the {piece} on {from} at {to}", "把 {from} 的{piece}射向 {to} ")),
    ("launching-at-president", t("Launching the {piece} on {from} at the President on {to}", "把 {from} 的{piece}射向 {to} 的总统")),
    ("mutual-destruction", t("mutual destruction", "同归于尽")),
    ("leaders-captured", t("a side has no leader left", "一方失去全部领袖")),
    ("infected", t("infected", "已感染")),
    ("angry", t("angry", "愤怒")),
    ("contaminated", t("contaminated", "被污染")),
    ("status", t("status", "等级")),
    ("effective-status", t("effective status", "有效等级")),
    ("burrowed", t("burrowed", "潜伏中")),
    ("used", t("used", "已使用")),
];
