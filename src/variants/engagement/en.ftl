## The game

game-name = Engagement Chess
game-summary = Two armies meet from the corners of a 15×15 board. A turn has many steps, pieces fire as artillery, and a captured King has a successor. The list of a turn's actions is our reconstruction.
game-credit = By John Savard.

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
    .gait = leaps as in chess
piece-pawn = Pawn
    .gait = moves one step diagonally, captures one step along a rank or file, and captures a Pawn two steps away along an open rank or file

## Options

option-goal = What wins: destroying every unit (annihilation), capturing the King (king), or capturing the King when its side has no piece left to crown (pieces).

## Terms

term-after-artillery = { $side } has already fired
term-after-main-move = { $side } has already moved a piece or captured with a Pawn
term-after-pawn-moves = { $side } has begun to move Pawns
term-king-captured = the King was captured
term-annihilation = annihilation
term-no-moves = no unit can act
term-immobilised = immobilised
term-heirs = heirs

## Violations, outcomes and refused positions

empty-turn = Crowning is not a turn: { $side } must also fire, move a piece or move a Pawn.
succession_due = { $side } has no King and must begin with crown: on one of its heirs, { $others }.
no-piece_crowned = There is no { $named } on { $from } any more: it was crowned King as this turn began.
succession_not-due = Nothing can be crowned on { $to }: { $side } has a King.
succession_wrong-heir = { $to } holds no heir: the crown goes to one of { $side }'s most valuable units, which means { $others }.
already-acted = The { $piece } on { $from } has already acted in this turn, and no unit acts twice.
phase-order_fire = The { $piece } on { $from } cannot fire now: { $done }, and artillery fires once, before any move.
phase-order_piece-move = The { $piece } on { $from } cannot move now: { $done }, so only Pawns' diagonal steps may follow.
phase-order_pawn-capture = The Pawn on { $from } cannot go straight to { $to }, which is a capture: { $done }, so only Pawns' diagonal steps may follow.
immobilised = The { $piece } on { $from } is immobilised: { $enemy }'s Pawns on { $squares } each stand exactly two squares from it.
artillery_pawn = The Pawn on { $from } cannot fire: only pieces are artillery.
artillery_no-target = The { $piece } on { $from } cannot fire: there is no { $enemy } Pawn that it could capture by moving.
cannot-capture_pawn = The Pawn on { $from } cannot take the { $target } on { $to }: here a Pawn moves diagonally, and captures along ranks and files.
pawn-long-capture = The Pawn on { $from } cannot take the { $target } on { $to }: from two steps away it captures only Pawns.
king-captured = { $side } wins: { $enemy }'s King is captured.
king-captured_no-heir = { $side } wins: { $enemy }'s King is captured, and { $enemy } has no piece left to crown.
annihilation = { $side } wins by annihilation: { $enemy } has no units left.
no-moves = { $side } wins: none of { $enemy }'s units can fire or move.

## Rules and rulings

rule-turn = A turn
    .text = After any succession come three phases: one piece may fire; one piece may move, or one Pawn capture; any number of Pawns may each step once. The player must do something. Each step is judged on the board as the earlier ones left it. There is no check.
rule-crown = Crown
    .text = When a King is captured the game goes on: at the start of its owner's next turn, crown:c1 puts a new King in the place of one of that side's most valuable units.
rule-fire = Artillery fire
    .text = A piece that is no Pawn, and is not immobilised, stays where it is and removes every enemy Pawn that it could capture by moving. There must be at least one. None can be spared, and Pawns behind those are not hit. Only one piece fires in a turn, before any move.
rule-king-captured = The King is captured
    .text = The author's shorter games. With goal=king, capturing the King wins. With goal=pieces it wins when its side has no piece left to crown, and Pawns are never crowned.
rule-annihilation = Annihilation
    .text = A player with no units left loses.
rule-no-moves = No unit can act
    .text = A player who can neither fire nor move, whichever unit is crowned, loses.
rule-repetition = Fivefold repetition
    .text = The game is drawn at once when a position stands for the fifth time. The option repetition changes the number.
rule-no-capture-limit = The seventy-five-move rule
    .text = The game is drawn at once after 150 plies without a capture. The option no_capture_limit changes the number.
rule-succession = Succession
    .text = A player whose King was captured begins the turn by crowning one of their most valuable units: Queen, else Rook, Bishop, Knight, Pawn. The King takes its square. The step may be left out when only one unit qualifies.
rule-already-acted = The unit has acted
    .text = No unit acts twice in one turn.
rule-phase-order = The order of a turn
    .text = Artillery comes first, then one piece move or one capture by a Pawn, then Pawn moves. A step may not belong to a phase that is over.
rule-immobilised = Immobilised
    .text = A unit cannot move, capture or fire while two or more enemy Pawns each stand exactly two squares from it along a rank, file or diagonal.
rule-artillery = Nothing to fire, or to fire at
    .text = Only a piece fires, and at least one enemy Pawn must be in its reach.
rule-pawn-long-capture = The Pawn's long capture
    .text = From two steps away a Pawn captures only a Pawn.
rule-starting-array = What is the starting array?
    .text = Our reconstruction, since the published diagram was not available. It meets what the text says: sixteen Pawns, nine on light squares and seven on dark, most units on light squares, armies facing along a diagonal. Any other array can be sent as a position.
rule-one-queen = Is there a Queen?
    .text = Yes, one. The count of pieces omits it, but succession starts with it.
rule-three-actions = What are the three actions, and their order?
    .text = The published list was not available. The text has Pawn moves last, one piece move and one ordinary capture a turn. That firing comes first, that one piece may fire and another move, and that a Pawn's capture takes the place of the piece move are our reconstruction.
rule-no-unit-acts-twice = May one unit act twice?
    .text = No. Artillery is done without moving, and a Pawn makes one step.
rule-long-capture-does-not-jump = Does the two-step capture jump?
    .text = No. It is described as a move.
rule-only-distance-immobilises = Does an immobilised or screened Pawn still immobilise?
    .text = Yes, and it is judged afresh before each step. The text names only the distance.
rule-draws = Are there draws?
    .text = Those that chess imposes without a claim: fivefold repetition and 75 moves each. Only a capture resets the count, since Pawn moves here can be undone.
rule-draw-claims = May a draw be claimed?
    .text = Yes, as in chess, whose unchanged rules this game keeps: when a position stands for the third time, or after 50 moves each without a capture.
rule-when-succession-happens = When does succession happen?
    .text = At the start of the owner's next turn, in which the new King may act. The choice is the owner's, and each request carries one player's move.

## Marks, announcements and labels

mark-immobilised = An immobilised unit has two or more enemy Pawns exactly two squares away, and can neither move nor fire.
piece-changes = Succession: { $side }'s { $old } on { $to } is crowned { $new }.
label-goal = What wins

rule-differences = How it differs from chess
    .text = The board is 15×15, and the armies start in opposite corners. The pieces move as in chess. Pawns step diagonally and capture along ranks and files, and two of them can immobilise a unit. In one turn a piece may fire as artillery, another may move, and any number of Pawns may step. There is no check: a captured King has a successor, and the goal is to destroy the whole army or leave it without a move. There is no castling, double step or promotion.
rule-start = How a game starts
    .text = White moves first, and the players then take turns. The armies face each other from the corners a1 and o15 of the 15×15 board. Each has a King, a Queen, two Rooks, two Bishops, two Knights and sixteen Pawns. The array is our reconstruction.
rule-captures = What can capture what
    .text = Any unit that is not immobilised may capture any enemy, the King too. Artillery and a Pawn's two-step capture hit only Pawns. No capture is compulsory, unless it is the only legal move.
capture-king = There is no check. Its side crowns a successor, unless the option goal makes the capture end the game.
