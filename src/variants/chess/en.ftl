## The game

game-name = Chess
game-summary = Orthodox chess, with castling, en passant, promotion, and draws that must be claimed.
game-credit = The rules are the FIDE Laws of Chess (2023), told in our own words.

## Pieces. A gait completes the sentence "The piece ...".

piece-king = King
    .gait = moves and captures one step in any direction
piece-queen = Queen
    .gait = slides and captures along ranks, files and diagonals
piece-rook = Rook
    .gait = slides and captures along ranks and files
piece-bishop = Bishop
    .gait = slides and captures along diagonals
piece-knight = Knight
    .gait = leaps two squares along a rank or file and one to the side, over anything
piece-pawn = Pawn
    .gait = moves one step straight ahead, or two from its starting rank, and captures one step diagonally ahead

## Terms

term-kingside = kingside
term-queenside = queenside
term-insufficient-material = neither side can mate
term-no-capture-limit = too long without a capture or a Pawn move

## Violations, outcomes and refused positions

no-piece_no-pawn-on-file = A bare "{ $to }" means the Pawn that goes straight up that file, and { $side } has none on it. A capture names the Pawn's file, as in exd5.
castling-right = { $side } cannot castle { $wing }: the King on { $from } or the Rook on { $focus } has already moved.
castling-right_king = { $side } cannot castle { $wing }: the King on { $from } is not where it started.
castling-right_no-rook = { $side } cannot castle { $wing }: no Rook is in place on that side of the King on { $from }.
movement_king-leap = The King on { $from } cannot go to { $to }: it moves one step. To castle, send O-O or O-O-O, or the King's square and then the Rook's.
path-blocked_castling = { $side } cannot castle { $wing }: the { $focus_piece } on { $focus } is in the way.
cannot-capture_pawn = The Pawn on { $from } cannot go to { $to }: { $enemy }'s { $target } stands there, and a Pawn captures only diagonally.
double-step-used = The Pawn on { $from } cannot go two steps to { $to }: it is not on its starting rank.
en-passant = The Pawn on { $from } cannot capture en passant on { $to }: the Pawn on { $focus } has not just made a double step.
en-passant_unsafe = The Pawn on { $from } cannot capture en passant on { $to }. Even if the Pawn on { $focus } has just made a double step, that would leave { $side }'s King in check from { $others }.
capture-only_pawn = The Pawn on { $from } cannot go to { $to }: a Pawn moves diagonally only to capture, and { $to } is empty.
castling-check_out-of = { $side } cannot castle: the King on { $from } is in check from { $others }.
castling-check_across = { $side } cannot castle: the King would cross { $focus }, which { $others } { $count ->
        [one] attacks
       *[other] attack
    }.
king-safety_castling = { $side } cannot castle: on { $focus } the King would be in check from { $others }.
promotion-required = The Pawn on { $from } must be promoted on { $to }. Name a Queen, Rook, Bishop or Knight, as in { $from }{ $to }q.
promotion_not-a-pawn = The { $piece } on { $from } cannot be promoted on { $to }: only a Pawn can.
promotion_not-the-last-rank = The Pawn on { $from } cannot be promoted on { $to }, which is not the last rank.
promotion_no-such-piece = The Pawn on { $from } cannot be promoted to { $named }: only to a Queen, Rook, Bishop or Knight.
insufficient-material = Draw: neither side has the material to mate.
insufficient-material_minor-pieces = Draw: neither side could force a mate with the Knights and Bishops that are left.
no-capture-limit = Draw: { $count } { $count ->
        [one] ply has
       *[other] plies have
    } been played without a capture or a Pawn move.
timeout_bare-king = Draw: { $side } ran out of time, but { $enemy } has only its King, and so could never win.
timeout_lone-knight = Draw: { $side } ran out of time, but { $enemy } has only a Knight, which cannot mate a King with nothing but Queens.
timeout_one-colour-bishops = Draw: { $side } ran out of time, but { $enemy } has only Bishops, every Bishop stands on one colour, and no Pawn or Knight is left to hem the King in.
position_pawn-on-end-rank = The Pawn on { $from } stands on the first or last rank, where no Pawn can.
position_impossible-en-passant = The en passant square is { $to }, but no Pawn of { $enemy }'s can just have passed it.
position_two-rights = Two Rooks on one side of their King have the right to castle ({ $squares }).
position-shape = FEN is: placement, side, castling rights, en passant square, clock, move number.
position-castling = The castling field must be "-" or up to four letters such as "KQkq", not { $text }. { position-shape }
position-en-passant = The en passant field must be "-" or a square, not { $text }. { position-shape }

## Rules and rulings

rule-check = Check
    .text = A King is in check when an enemy piece attacks its square, even one that is pinned.
rule-castling = Castling
    .text = The King goes to the g-file with the Rook on its left, or to the c-file with the Rook on its right, as White sees it. Neither may have moved, the squares that they pass and land on must be free, and the King may not be in check before, on the way or after.
rule-en-passant-capture = Capturing en passant
    .text = A Pawn that makes a double step past a square that an enemy Pawn attacks may be captured on that square, on the very next move only.
rule-pawn-promotion = Promotion
    .text = A Pawn that reaches the last rank becomes a Queen, Rook, Bishop or Knight in the same move, whatever pieces its side still has.
rule-claims = Draws that are claimed
    .text = A draw may be claimed when a position stands for the third time, or after 100 plies without a capture or a Pawn move. The answer lists these in claimable, and the game goes on until one is claimed. The options claim_repetition and claim_limit change the numbers.
rule-checkmate = Checkmate
    .text = A player who is in check and has no legal move loses.
rule-stalemate = Stalemate
    .text = The game is drawn when the side to move is not in check and has no legal move.
rule-insufficient-material = Insufficient material
    .text = The game is drawn when only the Kings and one Knight are left, or the Kings and any number of Bishops that all stand on one colour.
rule-repetition = Fivefold repetition
    .text = The game is drawn at once when a position stands for the fifth time, with the same side to move, castling rights and legal capture en passant. The option repetition changes the number.
rule-no-capture-limit = The seventy-five-move rule
    .text = The game is drawn at once after 150 plies without a capture or a Pawn move, unless the last one mates. The option no_capture_limit changes the number.
rule-castling-right = No right to castle
    .text = Castling needs a King and a Rook that have not moved, each on its starting square.
rule-double-step-used = The double step is spent
    .text = A Pawn may go two steps only from its starting rank.
rule-en-passant = Too late for en passant
    .text = A Pawn may capture the Pawn beside it en passant only right after that Pawn's double step.
rule-castling-check = Castling out of or across check
    .text = A King may not castle while it is in check, nor across a square that an enemy attacks.
rule-king-safety = The King's safety
    .text = No move may leave the mover's King in check.
rule-promotion-required = The promotion must be named
    .text = A move that takes a Pawn to the last rank must name the new piece. A Queen is never assumed.
rule-promotion = No such promotion
    .text = Only a Pawn is promoted, only on the last rank, and never to a King or a Pawn.
rule-who-may-claim = Who may claim a draw?
    .text = Either side, in the last position sent. To claim with the move that one intends, send it as move, or last in moves. A recorded draw is confirmed if the side to move had such a move to declare (9.2.1.1, 9.3.1).
rule-dead-positions-play-on = Does a blocked dead position end the game by itself?
    .text = By the Laws it does (5.2.2), but we do not search for one after every move, so moves in it are accepted. No result can come of them but the draw: a claim, a flag fall, a resignation and a forfeit all give it, and a recorded win is false where a quick proof shows it.
rule-resignation-always-loses = Does a resignation always lose?
    .text = No. It is a draw when the other side could not mate by any series of legal moves (5.1.2, since 2023).
rule-flag-fall = When is a flag fall a draw?
    .text = By default (timeout=proof), when the other side could not mate by any series of legal moves. Under timeout=material, only when the other side has a bare King; or one Knight, against nothing but a King and Queens; or only Bishops, while every Bishop stands on one colour and no Pawn or Knight is left.
rule-whose-laws = Whose rules is a game held to?
    .text = Those that the option laws names. For a record that names none, its site, its program or its date chooses them, and a result is false only if it is so under all that the tags leave open, and under today's Laws too.
rule-untagged-pgn = What is a PGN game with no Variant tag?
    .text = Chess, as the PGN standard says, unless a default is given, or its castling rights fit only Chess960. If its moves are legal in another game that starts from the same array, and its tags do not show that it is chess, the audit says so.
rule-perft-plays-on = Does perft stop at insufficient material?
    .text = No. Every published table plays on.

## Announcements

piece-changes = { $side }'s { $old } is promoted to a { $new } on { $to }.
position_no-such-array = { $text } is no starting array. Give its number, 0 to 959, or eight letters such as BBQNNRKR: the King between the Rooks, and the Bishops on opposite colours.

rule-differences = How it differs from chess
    .text = It does not: this is chess itself, by the FIDE Laws.
rule-start = How a game starts
    .text = White moves first, and the players then take turns. On the 8×8 board, each side's first rank has Rook, Knight, Bishop, Queen, King, Bishop, Knight and Rook from the a-file, behind eight Pawns.
rule-captures = What can capture what
    .text = Any piece may capture any enemy piece but the King, which is checkmated instead. A King captures only what is unguarded. No capture is compulsory, unless it is the only legal move.
