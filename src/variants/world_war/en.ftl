## The game

game-name = World War Chess
game-summary = Tanks, aircraft and Infantry defend a Flag, and a line of ground forces can blitz forward as one.
game-credit = A commercial game by the makers of World War Chess. We are not affiliated with it.

## Pieces. A gait completes the sentence "The piece ...".

piece-flag = Flag
    .gait = moves and captures one step in any direction
piece-bomber = Bomber
    .gait = flies any distance in a straight line, over its own pieces but never past an enemy
piece-helicopter = Helicopter
    .gait = flies one or two squares along a rank or file, over anything
piece-fighter-plane = Fighter Plane
    .gait = leaps as a chess Knight does
piece-armor-tank = Armor Tank
    .gait = goes one to three squares in a straight line, in any direction, through empty squares
piece-cavalry-tank = Cavalry Tank
    .gait = moves and captures one step in any direction
piece-infantry = Infantry
    .gait = moves one step in any direction, and captures only along ranks and files

## Terms

term-check = Radar Lock
term-checkmate = Victory
term-stalemate = Truce
term-insufficient-material = neither side can win
term-exchangeable = lost pieces

## Violations, outcomes and refused positions

king-safety_into-check = That move would take { $side }'s Flag to { $focus }, under Radar Lock from { $others }.
king-safety_exposes = Moving the { $piece } from { $from } would leave { $side }'s Flag on { $focus } under Radar Lock from { $others }.
king-safety_ignores-check = { $side }'s Flag on { $focus } is under Radar Lock from { $others }, and the move from { $from } to { $to } does not end it.
own-piece_blitz-hint = The { $piece } on { $from } cannot go to { $to }: { $side }'s own { $target } stands there. To advance the whole line, blitz: { $from }>{ $focus }, or blitz:{ $from }{ $focus }.
own-piece_blitz = The blitz from { $from } cannot advance: its leader, the { $focus_piece } on { $focus }, would land on { $side }'s own { $target } on { $to }.
cannot-capture_infantry = The Infantry on { $from } cannot take the { $target } on { $to }: Infantry captures only along ranks and files.
blitz-formation_aircraft = The { $piece } on { $from } is an aircraft and cannot blitz: only Infantry, Tanks and the Flag can.
blitz-formation_not-in-line = A blitz from { $from } cannot head for { $to }: it must advance along a rank, file or diagonal.
blitz-formation_alone = The { $piece } on { $from } has no { $side } ground force right ahead of it toward { $to }, and a blitz needs two or more in an unbroken line.
blitz-formation_edge = The blitz from { $from } cannot advance: its leader, the { $focus_piece } on { $focus }, is at the edge of the board.
blitz-formation_landing = The line from { $from } is led by { $others } and advances one square, so it lands on { $focus }, not { $to }: { $from }>{ $focus }.
blitz-capture = The blitz from { $from } cannot take the { $target } on { $to }: it is led by the { $focus_piece } on { $focus }, and only a Tank leads a diagonal capture.
exchange_not-infantry = The { $piece } going from { $from } to { $to } cannot be exchanged: only Infantry can.
exchange_not-entering = The Infantry going from { $from } to { $to } cannot be exchanged: that is allowed only in the move that enters the far rank.
exchange_never-lost = The Infantry entering { $to } cannot become { $named }: it can be exchanged only for a lost Bomber, Tank, Helicopter or Fighter Plane (B, A, C, H, P).
exchange_not-lost = The Infantry entering { $to } cannot be exchanged for that piece: { $side } has lost no { $named }, and still has { $others }.
checkmate = Victory for { $side }: { $enemy }'s Flag on { $focus } is under Radar Lock from { $others }, and no move ends it.
stalemate = Truce: { $side } has no legal move, so the game is drawn.
insufficient-material = Draw: with only the Flags and at most one Fighter Plane left, neither side can win.
timeout_only-flag = Draw: { $side } ran out of time, but { $enemy } has only its Flag, and so could never win.
position_waiting-side-in-check = { $enemy }'s Flag on { $from } is under Radar Lock from { $others }, but it is { $side }'s turn.

## Rules and rulings

rule-blitz = Blitz
    .text = Infantry, Tanks and the Flag are ground forces. Two or more of them in an unbroken straight line may all advance one square along it. The player picks the rearmost piece, and every ground force ahead of it in the line goes too. The leader lands on an empty square or captures, but diagonally only a Tank captures.
rule-radar-lock = Radar Lock
    .text = A Flag that an enemy could capture is under Radar Lock. It is this game's check.
rule-checkmate = Victory
    .text = A player who is under Radar Lock, which is this game's check, and has no legal move loses.
rule-stalemate = Truce
    .text = The game is drawn when the side to move is not under Radar Lock and has no legal move.
rule-insufficient-material = Neither side can win
    .text = The game is drawn when only the Flags are left, or the Flags and one Fighter Plane.
rule-blitz-formation = No line to blitz
    .text = A blitz needs two or more ground forces in an unbroken straight line, and its leader lands on the square just past that line.
rule-blitz-capture = A diagonal capture by blitz
    .text = A diagonal blitz captures only if a Cavalry Tank or an Armor Tank leads it.
rule-exchange = Exchange
    .text = Infantry that enters the far rank, alone or leading a blitz, may be replaced in that move by a piece that its side has lost. The player may decline. No other exchange is legal.
rule-king-safety = The Flag's safety
    .text = No move may leave the mover's Flag under Radar Lock.
rule-starting-array = What is the starting array?
    .text = Our reconstruction, since the published diagram was not available. The text fixes the Flag, Bomber and Fighters, and its examples suggest Armor on a1 and Infantry on b2. The Helicopters' place and the Cavalry's number and place are our choice. Any other array can be sent as a position.
rule-blitz-square = Which square follows ">"?
    .text = Both are read, and the leader's is written. The text says the rearmost piece's, while its examples use either. They cannot be confused, since only the first is adjacent.
rule-flag-leads-no-diagonal-capture = May a blitz led by the Flag capture diagonally?
    .text = No. The rule allows it to the two Tanks only, though a later summary bars just Infantry.
rule-infantry-leads-no-diagonal-capture = The text shows a1>c3xI. May a blitz led by Infantry capture diagonally?
    .text = No. The text's own rule forbids that capture to Infantry, and we follow the rule, not the example.
rule-lost-pieces = Which pieces count as lost?
    .text = Those of which the side has fewer on the board than in its army; never Infantry or the Flag. A start in which both sides fill their two home ranks, with nothing else on the board, shows the army. Else it is one Bomber and two each of A, C, H and P. The =B notation is ours.
rule-exchange-on-entry-only = May Infantry exchange while moving along the far rank, or later?
    .text = No: only in the move that enters it. The exchange is granted for reaching it.
rule-any-defence = May another piece capture the attacker to end a Radar Lock?
    .text = Yes: any move that leaves the Flag safe. The text lists three answers, but declares victory only when there is no defence.
rule-timeout-against-flag = Does a timeout always lose?
    .text = Not where the other side could never win, as a bare Flag cannot: that is a draw. The text has no clocks.
rule-dead-positions = When can neither side win?
    .text = With the Flags alone, or with one Fighter Plane. Anything else can still win, Infantry through the exchange.
rule-misprints = The text's c1-a3 for a Fighter, and ranks "from top to bottom"?
    .text = Misprints. The first is no Knight move; the second contradicts the light army starting on ranks 1 and 2.

## The army

option-army = The pieces that a side starts with, as letters in any order; where the sides differ, Black's follow White's after a slash. They are what is counted to tell which are lost. A start that is a whole array sets it.
label-army = Each side's army
exchange_not-in-army = The Infantry entering { $to } cannot be exchanged for that piece: the option army has no { $named }, so none can be lost.
piece-changes = { $side } exchanges the { $old } on { $to } for its lost { $new }.
note-infantry = On entering the far rank it may be exchanged for a piece that its side has lost.

rule-differences = How it differs from chess
    .text = The board is the same and the pieces are others: a Flag for the King, Infantry for Pawns, two kinds of Tank, and aircraft that fly over pieces. Check is called Radar Lock. A line of ground forces may blitz forward together as one move. Infantry moves in any direction, and on the far rank it is exchanged for a lost piece instead of promoted. There is no castling, double step or en passant.
rule-start = How a game starts
    .text = White, the light side, moves first, and the players then take turns. Each side has sixteen pieces on the 8×8 board: the Flag, a Bomber, six Infantry, and two each of Armor Tanks, Cavalry Tanks, Fighter Planes and Helicopters. The array is our reconstruction.
rule-captures = What can capture what
    .text = Any piece may capture any enemy piece but the Flag, so ground forces capture aircraft too. The Flag captures only what is unguarded. No capture is compulsory, unless it is the only legal move.
