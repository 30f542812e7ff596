## The game

game-name = Modern Warfare Chess
game-summary = The chess set with new moves: capture immunities, Bishops that deploy by their Rooks, and a Queen that wins on the far rank.
game-credit = By the Modern Warfare Chess project, 2025. Its rulebooks and its Ludii game file are licensed CC BY-NC 4.0; none of their text or pictures is used here.

## Pieces. A gait completes the sentence "The piece ...".

piece-king = King
    .gait = moves and captures one step in any direction
piece-queen = Queen
    .gait = slides along ranks, files and diagonals, and never captures
piece-rook = Rook
    .gait = slides diagonally, and never captures
piece-bishop = Bishop
    .gait = goes to any empty square on the rank or file of one of its side's Rooks, and captures on an adjacent square
piece-knight = Knight
    .gait = slides and captures along ranks and files
piece-pawn = Pawn
    .gait = moves and captures one step forward, diagonally forward or sideways, and on its first move may go two empty squares in one of those directions

## Options

option-double_step = Which Pawns may step twice: those that have not moved (first-move), or all on their starting rank, as in the inventor's Ludii file (home-rank).

## Terms

term-poliwin = PoliWin
term-suppressed = suppressed
term-moved = moved
term-poliwin-moves = PoliWin moves

## Violations, outcomes and refused positions

no-piece_no-pawn-behind = A bare "{ $to }" means the Pawn that goes straight up that file, and { $side } has none one or two steps behind { $to }. Give any other Pawn's origin, as in c2-e4.
movement_chess-knight = The Knight on { $from } cannot leap to { $to } as in chess: here it { $gait }.
movement_chess-rook = The Rook on { $from } cannot go straight to { $to } as in chess: here it { $gait }.
own-piece_stays = The Bishop on { $from } already stands there, and must go to another square.
cannot-capture_bare-square = A bare "{ $to }" never captures, and { $enemy }'s { $target } stands there. A Pawn's capture gives its origin: { $from }x{ $to }.
cannot-capture_double-step = The Pawn on { $from } cannot take the { $target } on { $to }: a double step never captures.
cannot-capture_distant-bishop = The Bishop on { $from } cannot take the { $target } on { $to }: here a Bishop captures only on an adjacent square.
double-step-used_has-moved = The Pawn on { $from } cannot go two steps to { $to }: it has already moved, though it stands on its starting rank.
double-step-used_off-home-rank = The Pawn on { $from } cannot go two steps to { $to }: it is not on its starting rank.
bishop-deployment = The Bishop on { $from } cannot go to { $to }: here a Bishop moves only to the rank or file of one of its Rooks, and { $to } is in line with none ({ $squares }).
bishop-deployment_no-rook = The Bishop on { $from } cannot go to { $to }: a Bishop moves only to the rank or file of one of its Rooks, and { $side } has no Rook.
bishop-immune = The { $piece } on { $from } cannot take the Bishop on { $to }: only a Knight or a Bishop may capture a Bishop.
pawn-not-suppressed = The Pawn on { $to } is not suppressed: only one { $side } piece ({ $from }) is next to it, and two are needed.
poliwin = { $side } wins by PoliWin: the Queen stands on { $from }, on the far rank.
timeout_only-king-and-rooks = Draw: { $side } ran out of time, but { $enemy } has nothing beyond King and Rooks, and so could never win.
position_two-poliwins = Both sides have a Queen on the far rank ({ $squares }), so the winner cannot be told.
position_not-a-home-rank-pawn = The tag "moved" names { $to }, which holds no Pawn on its own starting rank.

## Rules and rulings

rule-suppression = Suppression
    .text = A Pawn is suppressed while at least two enemy pieces stand next to it. Only then may a King or Pawn capture it. Knights and Bishops need no suppression.
rule-check = Check
    .text = A King is in check when an enemy King, Pawn, Knight or Bishop could capture on its square. Rooks and Queens never give check, but they do block.
rule-checkmate = Checkmate
    .text = A player who is in check and has no legal move loses.
rule-poliwin = PoliWin
    .text = A side wins when its Queen stands on the far rank: the eighth for White, the first for Black.
rule-stalemate = Stalemate
    .text = The game is drawn when the side to move is not in check and has no legal move.
rule-repetition = Threefold repetition
    .text = The game is drawn at once when a position stands for the third time. The option repetition changes the number.
rule-no-capture-limit = The fifty-move rule
    .text = The game is drawn at once after 100 plies without a capture. The option no_capture_limit changes the number.
rule-double-step-used = The double step is spent
    .text = A Pawn may go two steps only on its first move, from its starting rank.
rule-bishop-deployment = Bishop deployment
    .text = A Bishop moves to an empty square only if that square is on the rank or file of one of its side's Rooks.
rule-bishop-immune = Bishop immunity
    .text = A King or Pawn may never capture a Bishop.
rule-pawn-not-suppressed = The Pawn is not suppressed
    .text = A King or Pawn may capture a Pawn only while at least two of the capturer's side's pieces stand next to that Pawn.
rule-king-safety = The King's safety
    .text = No move may leave the mover's King in check.
rule-sideways-step-spends-double-step = Does a Pawn that stepped sideways on its starting rank keep the double step?
    .text = No: both rulebooks say first move. The inventor's Ludii file looks only at the rank, so double_step=home-rank plays that way. That file has no repetition or fifty-move ending either; set those options to 0 for its games.
rule-who-suppresses = Who counts toward suppression?
    .text = Every piece as it stands before the move: the capturer, Rooks and Queens included. The rulebook's Pawn example counts the capturer.
rule-rook-need-not-see = Must a Bishop's Rook see the square?
    .text = No. The rulebook's diagram marks squares behind other pieces. Its caption misnames two squares; the diagram is followed.
rule-winning-rank = Which rank wins for the Queen?
    .text = The opponent's first rank. The rulebook's example wins for White on g8.
rule-check-outranks-poliwin = May a side in check win with its Queen?
    .text = Only by a move that also ends the check, by blocking on the far rank. A pinned Queen cannot leave its line. Check outranks PoliWin, and the Chinese text asks only that the King be safe.
rule-no-chess-specials = Promotion, castling, en passant?
    .text = None: the rulebook has none. A Pawn on the far rank moves sideways only.
rule-fifty-moves-each = Fifty moves: whose, and do Pawn moves reset them?
    .text = Fifty by each side, as chess counts a move. Only a capture resets them, since both texts name only captures.
rule-repetition-needs-no-claim = Must the three occurrences be consecutive or claimed?
    .text = Neither. Double-step rights are part of the position. The English text ends the game outright and asks for the same possible moves; the Chinese says "consecutive".
rule-poliwin-outranks-stalemate = A PoliWin that leaves the opponent no move?
    .text = A win: the Queen wins at once.
rule-timeout-against-rooks = Does a timeout always lose?
    .text = Not where the other side could never win, as a King and Rooks cannot: that is a draw. The rulebook has no clocks.
rule-bare-material-plays-on = Is bare material a draw?
    .text = No: the fifty-move rule ends such games. The rulebook lists no such draw.

## Marks, facts and labels

mark-suppressed = A suppressed Pawn has two or more enemies next to it, so a King or a Pawn may capture it.
mark-moved = A Pawn that has moved along its starting rank may no longer step twice.
term-poliwin-threats = PoliWin threats
label-double_step = Which Pawns may step twice
note-king = It never captures a Bishop, and captures a Pawn only while that is suppressed.
note-pawn = It never captures a Bishop, and captures a Pawn only while that is suppressed.
note-queen = It wins the game by reaching the far rank.

rule-differences = How it differs from chess
    .text = The board and the start are the same, and all pieces but the King move anew. Knights move as chess Rooks do, and Rooks diagonally. A Bishop is deployed along the rank or file of one of its Rooks. Pawns also step sideways and diagonally. Rooks and Queens never capture, and Kings and Pawns capture no Bishop and only a suppressed Pawn. A Queen that reaches the far rank wins, as checkmate does. There is no castling, en passant or promotion.
rule-start = How a game starts
    .text = White moves first, and the players then take turns. Each side has the sixteen pieces of chess, set up as in chess on the 8×8 board.
rule-captures = What can capture what
    .text = Knights and Bishops may capture any enemy piece but the King. Rooks and Queens capture nothing, though they can be captured. Kings and Pawns never capture a Bishop, and capture a Pawn only while it is suppressed. No capture is compulsory, unless it is the only legal move.
capture-never = Rooks and Queens never capture.
capture-bishop-immune = A Bishop is immune to Kings and Pawns.
capture-suppressed = The Pawn must be suppressed: two or more of its enemies must stand next to it, and the captor counts as one.
capture-suppressed-and-unguarded = { capture-suppressed } It must also be unguarded, since the King may not move into check.
