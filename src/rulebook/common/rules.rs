//! Rules that several games have. Each game gives them an example of its own.

use crate::rulebook::entry::{Example, Rule, Topic, ended, ending, opening, violation};
use crate::rulebook::t;

const UNSET: Example = opening("");

/// These need no example from the game.
#[rustfmt::skip]
pub const EVERY_GAME: &[Rule] = &[
    violation("no-castling", t("No castling", "没有易位"),
        t("This game has no castling, so O-O and O-O-O are never legal.", "本棋种没有王车易位，O-O 和 O-O-O 永远不合法。"),
        opening("O-O")),
    violation("no-piece", t("No such piece", "没有这个棋子"),
        t("A step must start on a square that holds a piece, and a piece letter must name that piece.", "步骤的起点必须有棋子；如果写了棋子字母，必须与该棋子一致。"),
        opening("e6e7")),
    Rule::new(Topic::Input, "unreadable-move", t("Unreadable move", "无法读取的着法"),
        t("The text is no move of this game, or names a square off the board. It is an error on adjudicate, and a finding in a replay.", "文本不是本棋种的着法，或含有棋盘之外的格子。在 adjudicate 中这是错误，在 replay 中是一项结论。"),
        opening("e2z9")),
    ending("resignation", t("Resignation", "认输"),
        t("A player who resigns loses, unless the game has already ended on the board.", "认输的一方告负，除非对局已在棋盘上结束。"),
        ended("", "resignation black")).ours(),
    ending("forfeit", t("Forfeit", "弃权"),
        t("A player who forfeits loses, unless the game has already ended on the board.", "弃权的一方告负，除非对局已在棋盘上结束。"),
        ended("", "forfeit white")).ours(),
    ending("agreement", t("Agreed draw", "协议和棋"),
        t("The players may agree to a draw while the game is still going.", "对局尚未结束时，双方可以协议和棋。"),
        ended("", "agreement")).ours(),
    ending("timeout", t("Timeout", "超时"),
        t("A player who runs out of time loses, unless one of this game's rulings makes it a draw.", "超时的一方告负，除非本棋种的裁定规定为和棋。"),
        ended("", "timeout white")).ours(),
];

#[rustfmt::skip]
mod shared {
    use super::*;

    pub const GAME_OVER: Rule = violation("game-over", t("The game is over", "对局已结束"),
        t("No move may be made after the game has ended.", "对局结束后不能再走棋。"), UNSET);
    pub const ONE_ACTION: Rule = violation("one-action", t("One action a move", "每着一个行动"),
        t("No step may follow one that ended the move.", "结束这一着的步骤之后不能再有步骤。"), UNSET);
    pub const EMPTY_TURN: Rule = violation("empty-turn", t("An empty turn", "空回合"),
        t("A step that only prepares a move is not a move: an action must follow it.", "只做准备的步骤不算一着，之后必须有一个行动。"), UNSET);
    pub const NO_PROMOTION: Rule = violation("no-promotion", t("No promotion", "没有升变"),
        t("This game has no promotion, so a move may not name one.", "本棋种没有升变，着法中不能写升变。"), UNSET);
    pub const NOT_YOUR_PIECE: Rule = violation("not-your-piece", t("The opponent's piece", "对方的棋子"),
        t("A player acts only with their own pieces.", "只能使用己方的棋子。"), UNSET);
    pub const MOVEMENT: Rule = violation("movement", t("Movement", "走法"),
        t("A piece goes only where its own way of moving or capturing takes it.", "棋子只能按自己的走法或吃法行动。"), UNSET);
    pub const PATH_BLOCKED: Rule = violation("path-blocked", t("A blocked path", "去路受阻"),
        t("A piece may not pass through a piece that stops it.", "棋子不能穿过会挡住它的棋子。"), UNSET);
    pub const OWN_PIECE: Rule = violation("own-piece", t("One's own piece", "己方棋子"),
        t("A step may not land on the mover's own piece.", "不能走到己方棋子所在的格子。"), UNSET);
    pub const CANNOT_CAPTURE: Rule = violation("cannot-capture", t("No capture that way", "不能这样吃子"),
        t("A piece may not land on an enemy where it can only move.", "在只能走而不能吃的位置上，棋子不能落到敌子所在的格子。"), UNSET);
    pub const CAPTURE_ONLY: Rule = violation("capture-only", t("Only to capture", "只能用于吃子"),
        t("A piece may not go to an empty square where it can only capture.", "在只能吃而不能走的位置上，棋子不能走到空格。"), UNSET);
    pub const HOUSE_REPETITION: Rule = ending("repetition", t("Repetition", "重复局面"),
        t("A house rule, off by default. With the option repetition=N the game is drawn when the same placement, side to move and tags stand for the Nth time.",
          "赛事自定规则，默认关闭。设置选项 repetition=N 后，棋子位置、行棋方和标签都相同的局面第 N 次出现即为和棋。"), UNSET).ours();
    pub const HOUSE_LIMIT: Rule = ending("no-capture-limit", t("No-capture limit", "无吃子限着"),
        t("A house rule, off by default. With the option no_capture_limit=N the game is drawn after N plies in which no piece was destroyed.",
          "赛事自定规则，默认关闭。设置选项 no_capture_limit=N 后，连续 N 个半回合没有棋子被消灭即为和棋。"), UNSET).ours();
}

pub use shared::*;
