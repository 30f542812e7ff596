## The game

game-name = Unconventional Warfare Chess
game-summary = Sixteen kinds of piece, four levels of escalation, area weapons, infection, and a board that loses squares.
game-credit = By Luiz Carlos Campos, 2002.

## Pieces. A gait completes the sentence "The piece ...".

piece-president = President
    .gait = moves and captures one step in any direction
piece-joint-chiefs = Joint Chiefs of Staff
    .gait = moves and captures one step in any direction
piece-national-guard = National Guard
    .gait = moves and captures one step in any direction
piece-special-forces = Special Forces
    .gait = moves and captures one step or a leap of two along a rank, file or diagonal
piece-marine = Marine
    .gait = moves and captures one step diagonally, or by a leap of two along a rank, file or diagonal
piece-ranger = Ranger
    .gait = moves and captures one step along a rank or file, or by a chess Knight's leap
piece-airborne = Airborne
    .gait = moves and captures one step in any direction, and goes farther only by a drop
piece-aircraft-carrier = Aircraft Carrier
    .gait = moves one step diagonally, and captures without moving at a distance of exactly two
piece-terrorist = Terrorist
    .gait = moves one step in any direction, and captures only diagonally, by one step or a leap of two
piece-civilian = Civilian
    .gait = moves one step along a rank or file, and never captures
piece-hacker = Hacker
    .gait = moves one step in any direction and never captures; it can hack a weapon, and it jams launches
piece-propaganda = Propaganda
    .gait = moves one step in any direction and never captures; it lowers the opponent's status, and can purge Terrorists
piece-tactical-nuke = Tactical Nuke
    .gait = moves one step in any direction and never captures; launched, it hits the target and its neighbours
piece-strategic-nuke = Strategic Nuke
    .gait = moves one step in any direction and never captures; launched, it hits all within two squares of the target, and removes the target square
piece-chemical-weapon = Chemical Weapon
    .gait = moves one step in any direction and never captures; launched, it hits the target and its neighbours
piece-biological-weapon = Biological Weapon
    .gait = moves one step in any direction and never captures; launched, it contaminates the target and infects the piece there

## Terms

term-blue = blue
term-green = green
term-yellow = yellow
term-red = red
term-light = light
term-dark = dark
term-light-infected = light (infected)
term-dark-infected = dark (infected)
term-by-civilian = a Civilian
term-by-civilian-or-terrorist = a Civilian or a Terrorist
term-by-weapon = a Nuke, a Chemical Weapon or a Biological Weapon
term-by-hacker = a Hacker
term-by-propaganda = Propaganda
term-by-special-forces = Special Forces
term-by-airborne = an Airborne
term-terrorist-capture = Capturing the { $target } on { $to } with the Terrorist on { $from }
term-civilian-capture = Capturing the Civilian on { $to } with the { $piece } on { $from }
term-striking = A strike by the Civilian on { $from }
term-infiltrating = Infiltrating the Civilian on { $to }
term-bombing = A bombing by the { $piece } on { $from }
term-launching = Launching the { $piece } on { $from } at { $to }
term-launching-at-president = Launching the { $piece } on { $from } at the President on { $to }
term-mutual-destruction = mutual destruction
term-leaders-captured = a side has no leader left
term-infected = infected
term-angry = angry
term-contaminated = contaminated
term-status = status
term-effective-status = effective status
term-burrowed = burrowed
term-used = used

## Violations, outcomes and refused positions

empty-turn = Enraging is not a move: { $side } must follow it with one, in the same turn.
no-piece_missing-square = There is no piece on { $from }: that square is missing.
wrong-piece = The { $piece } on { $from } cannot use "{ $verb }": only { $performers } can.
not-angry = The Civilian on { $from } is not angry. A Civilian is angry only for the move after a Civilian of its side died next to it.
once-per-game = { $side } has already used "{ $verb }", which each player has once in a game.
movement_strike = The Civilian on { $from } cannot strike { $to }: as a Terrorist it captures only diagonally, by one step or a leap of two.
cannot-capture_strike = The Civilian on { $from } cannot strike the { $target } on { $to }: as a Terrorist it captures only diagonally.
missing-square_target = { $to } is missing from the board: nothing can enter it or be aimed at it.
missing-square_leap = The { $piece } on { $from } cannot leap to { $to }: the board is missing { $squares } on the way.
ranger-immune = The Ranger on { $to } cannot be captured from { $from }: no Terrorist can capture a Ranger.
no-target_strike = There is no enemy on { $to } to strike. To become a Terrorist without capturing, play strike:{ $from }.
no-target_hack = The Hacker on { $from } finds no { $enemy } weapon on { $to }: it hacks only a Nuke, a Chemical Weapon or a Biological Weapon.
no-target_infiltrate = There is no { $enemy } Civilian on { $to } to infiltrate.
no-target_purge = The Propaganda on { $from } has nothing to purge: { $enemy } has no Terrorist.
escalation = { $deed } needs { $needed }, and the status is { $status }.
escalation_propaganda = { $deed } needs { $needed }; the status is { $status }, but { $enemy }'s Propaganda on { $squares } lowers it to { $effective } for you.
jammed = The { $piece } on { $from } cannot be launched at { $to }: { $enemy }'s Hacker on { $squares } jams its own square and those next to it.
weapon-guarded = The Hacker on { $from } cannot hack the { $target } on { $to }: it is guarded by { $others }.
drop-square_territory = The Airborne on { $from } cannot drop on { $to }, which is { $side }'s own territory: a drop lands in { $enemy }'s half.
drop-square_occupied = The Airborne on { $from } cannot drop on { $to }: the { $target } stands there, and a drop needs an empty square.
drop-square_threatened = The Airborne on { $from } cannot drop on { $to }: that square is threatened by { $others }.
surface-square_nothing-burrowed = Nothing can surface on { $to }: { $side } has no burrowed Special Forces.
surface-square_territory = Special Forces cannot surface on { $to }, which is { $enemy }'s territory: they return in { $side }'s half.
surface-square_occupied = Special Forces cannot surface on { $to }: the { $target } stands there.
surface-square_colour = Special Forces cannot surface on { $to }, a { $found } square: { $side }'s burrowed from a { $wanted } square, and must return on one.
mutual-destruction = Draw by mutual destruction: neither side has a President or Joint Chiefs of Staff left.
leaders-captured = { $side } wins: { $enemy } has neither President nor Joint Chiefs of Staff left.
position_odd-ranks = The board has { $count } { $count ->
        [one] rank
       *[other] ranks
    }, but needs an even number to divide into two territories.
position_too-many-special-forces = The position has more than { $count } Special Forces, counting those that are burrowed.
position_tag-on-missing-square = The tag "{ $tag }" names { $to }, which is a missing square.
position_angry-non-civilian = The tag "angry" names the { $target } on { $to }, but only a Civilian can be angry.
position_infected-guard = The tag "infected" names the National Guard on { $to }, but a Guard is never infected.

## Rules and rulings

rule-status = The status
    .text = One status serves both players, starts blue and never falls. It rises to green when a piece other than a Civilian or Ranger lands in enemy territory, to yellow when a Civilian dies other than by a Ranger's capture, and to red with a Nuke or a bomb. A player's effective status is one lower while the opponent has Propaganda.
rule-draft = Draft
    .text = draft:c3=M turns your Civilian into a Marine, Ranger or Airborne (M, R, A).
rule-strike = Strike
    .text = strike:c3 turns your Civilian into a Terrorist; strike:c3d4 also captures at once as a Terrorist. It needs green.
rule-infiltrate = Infiltrate
    .text = infiltrate:d9 turns an enemy Civilian, anywhere, into your Terrorist. It needs green, and each player has it once.
rule-bomb = Bomb
    .text = bomb:c3 kills your Civilian or Terrorist with every adjacent piece of either side. It needs yellow, raises the status to red, and each player has it once.
rule-launch = Launch
    .text = launch:a1e10 uses up your weapon on any existing square that is not on or next to an enemy Hacker, and hits both sides alike. It needs yellow, and red for the Strategic Nuke or for a Tactical Nuke aimed at the enemy President. Guards, Strategic Nukes and Presidents survive a Nuke unless they are on the target. Guards, Special Forces, leaders and weapons survive the Chemical Weapon anywhere. A Nuke raises the status to red.
rule-hack = Hack
    .text = hack:d2b12 kills your Hacker with one enemy weapon, anywhere, unless an adjacent piece of its side threatens that weapon's square.
rule-purge = Purge
    .text = purge:e1 kills your Propaganda with all enemy Terrorists. There must be at least one.
rule-burrow = Burrow
    .text = burrow:g2 takes your Special Forces off the board. This is no capture.
rule-surface = Surface
    .text = surface:c3 brings burrowed Special Forces back, on an empty square of your territory that has the colour of the square that they left. If several could return there, a healthy one goes first.
rule-drop = Drop
    .text = drop:b2e8 takes your Airborne from anywhere to a square of enemy territory that is empty and unthreatened.
rule-enrage = Enrage
    .text = A Civilian is angry when a Civilian of its own side dies next to it. Before its owner's next move, enrage:c3 turns it into a Terrorist, which may then make that move.
rule-infection = Infection
    .text = An infected piece contaminates the square that it arrives on, and a piece that arrives on a contaminated square is infected. A piece that was infected before it captures dies too. Then infection spreads through all adjacent pieces but Guards.
rule-mutual-destruction = Mutual destruction
    .text = The game is drawn when neither side has a leader left.
rule-leaders-captured = The leaders are lost
    .text = The President and the Joint Chiefs of Staff are the leaders. A side with neither loses. There is no check.
rule-stalemate = Stalemate
    .text = The game is drawn when the side to move has no legal move.
rule-wrong-piece = The wrong piece for the step
    .text = Each special step belongs to certain pieces, and no other may take it.
rule-escalation = Escalation
    .text = Green allows a Terrorist's captures, strike and infiltrate. Yellow allows other pieces' captures of Civilians, bomb, and launching X, B or N, but not N at the enemy President. Red allows that, and launching S. A Ranger may always capture a Civilian. The effective status before the move decides.
rule-once-per-game = Once in a game
    .text = Each player may bomb once and infiltrate once.
rule-missing-square = A missing square
    .text = Nothing enters or targets a missing square. A straight or diagonal leap may not pass over one, nor a Knight's leap between two.
rule-ranger-immune = The Ranger's immunity
    .text = No Terrorist can capture a Ranger.
rule-jammed = Jammed
    .text = A weapon may not be aimed at a square on or next to an enemy Hacker.
rule-weapon-guarded = A guarded weapon
    .text = A weapon cannot be hacked while an adjacent piece of its side threatens its square.
rule-no-target = No target
    .text = A hack needs an enemy weapon, an infiltration an enemy Civilian, a strike onto a square an enemy there, and a purge an enemy Terrorist.
rule-drop-square = Where to drop
    .text = An Airborne drops only on an empty square of enemy territory that no enemy threatens.
rule-surface-square = Where to surface
    .text = Burrowed Special Forces surface only on an empty square of their own territory, of the colour of the square that they left.
rule-not-angry = The Civilian is not angry
    .text = Only an angry Civilian can be enraged.
rule-board-and-array = What are the board and the array?
    .text = Our reconstruction, on 7 files and 12 ranks. The published diagram was not available, and the text gives only 84 squares, two halves and the kinds of piece. Any other board and array can be sent as a position.
rule-civilians-before-yellow = Who may capture Civilians before yellow?
    .text = Terrorists from green, and Rangers always. Green keeps the ban but expects Civilian deaths, and the Ranger's exemption would mean nothing from yellow on.
rule-ban-lifted-at-yellow = Is the ban on capturing Civilians lifted at yellow?
    .text = Yes. Weapons that kill Civilians are free from then on.
rule-propaganda-only-limits = Does Propaganda slow escalation itself?
    .text = No: it only limits the opponent. The text lowers the protocol for attacks against its owner.
rule-strike-need-not-capture = Must a strike capture?
    .text = No. The text allows the attack and does not demand it.
rule-strategic-nuke-can-be-captured = Can ordinary pieces capture a Strategic Nuke?
    .text = Yes. Its silo is read as the blast immunity that the text lists.
rule-own-hacker-does-not-jam = Does one's own Hacker jam?
    .text = No, and no Hacker stops a bomb. It is a defence against the four weapons.
rule-how-infection-behaves = How does infection behave?
    .text = It spreads at once through every chain, lasts for good, and is caught from neighbours and squares, never from a victim as such. The text gives no delay, cure or order.
rule-bomb-spares-nobody = Does a bomb kill Rangers, Guards, Presidents and the Strategic Nuke?
    .text = Yes. Its rule says all adjacent pieces, and the immunities are written for other attacks.
rule-when-anger-is-used = When is anger used?
    .text = At the start of the owner's next move or never, at any status, whoever caused the death. The choice is the owner's, and each request carries one player's move.
rule-once-for-each-player = Whose is "once per game"?
    .text = Each player's. Both players have the same actions.
rule-reach = How far do a hack and the Strategic Nuke reach?
    .text = The whole board; a 5×5 block. The text gives the Hacker no range, and the blast a radius of two.
rule-purge-needs-a-terrorist = May a purge be used with no enemy Terrorist?
    .text = No. It is defined as a capture.
rule-what-a-missing-square-stops = What does a missing square stop?
    .text = Leaps over it, but not a Carrier's shot, nor a Knight's leap with another way round. The text bars only moving over it.
rule-special-forces-capture = How do Special Forces capture?
    .text = As they move. The text gives only the move, and calls them soldiers.
rule-drops-are-unlimited = How often may an Airborne drop?
    .text = Any number of times. The text sets no limit.
rule-threats-ignore-the-status = Do threats depend on the status?
    .text = No. The text has Terrorists guard weapons, with no condition. Its FAQ could be read to exempt one that the status restrains; we do not.
rule-draws = Both sides lose their last leader, or no move is left?
    .text = A draw. The text is silent.

## Marks

mark-infected = An infected piece infects its neighbours and the squares that it goes to, and dies when it captures.
mark-angry = An angry Civilian has seen one of its own die beside it, and may become a Terrorist before its side's move.
mark-contaminated = A contaminated square infects any piece that arrives on it, but for the National Guard.
note-terrorist = Its captures need green, and it never captures a Ranger.
note-civilian = It can be drafted, strike or bomb. Before yellow, only a Ranger or a Terrorist may capture it.
note-special-forces = They can burrow off the board, and surface again.
