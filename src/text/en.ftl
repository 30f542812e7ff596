## Options

option-repetition = The game is drawn when a position stands this many times. 0 turns the rule off.
option-no_capture_limit = The game is drawn after this many plies without a capture, or in chess a Pawn move. 0 turns the rule off.
option-claim_repetition = A draw may be claimed when a position has stood this many times. 0 turns the claim off.
option-claim_limit = A draw may be claimed after this many plies, counted as for no_capture_limit. 0 turns the claim off.
option-timeout = What a flag fall does: it always loses (loss), it draws when the other side lacks the material to win (material), or it also draws when a search proves that the other side cannot win (proof). Chess also has lone-minor, under which one Knight or one Bishop never wins on time either, and bare-king, under which only a bare King never does.
warning-dead-position-unproved = The search could not tell whether either side can still win, so the ending stands.
option-laws = Whose rules the game is played under: the FIDE Laws as they are today (fide), from July 2014 to 2022 (fide-2014) or before (fide-2009), or the practice of lichess, chess.com, cutechess or fastchess. It sets the defaults of the other options. A record's tags choose it, unless it is given.

## Terms

term-white = White
term-black = Black
term-check = check
term-checkmate = checkmate
term-stalemate = stalemate
term-repetition = repetition
term-no-capture-limit = too long without a capture

## Violations, outcomes and refused positions

game-over = The game is already over ({ $ending }), so { $side } cannot move.
one-action = { $side }'s move ended with the step before this one, and nothing may follow it.
empty-turn = { $side } has only prepared to move, and must still take an action in this turn.
no-castling = { $side } cannot castle: { game-name } has no castling.
no-promotion = Nothing is promoted on { $to }: { game-name } has no promotion. Send the move without the last letter.
no-piece = There is no piece on { $from }.
no-piece_other-piece = There is no { $named } on { $from }: that square holds the { $piece }.
no-piece_none-of-that-kind = { $side } has no { $named } to go to { $to }.
no-piece_none-on-that-line = { $side } has no { $named } on the file or rank that the move names, only on { $squares }.
not-your-piece = The { $piece } on { $from } is { $enemy }'s, and it is { $side }'s turn.
movement = The { $piece } on { $from } cannot go to { $to }: it { $gait }.
movement_stands-still = The { $piece } on { $from } must go to another square: a player cannot pass.
path-blocked = The { $piece } on { $from } cannot reach { $to }: the { $focus_piece } on { $focus } is in the way.
own-piece = The { $piece } on { $from } cannot go to { $to }: { $side }'s own { $target } stands there.
cannot-capture = The { $piece } on { $from } cannot capture the { $target } on { $to }: it { $gait }.
cannot-capture_never = The { $piece } on { $from } cannot take the { $target } on { $to }: in { game-name } the { $piece } never captures.
capture-only = The { $piece } on { $from } reaches { $to } only to capture, and { $to } is empty: it { $gait }.
king-safety_into-check = { $side }'s King cannot go from { $from } to { $to }: there it would be in check from { $others }.
king-safety_exposes = The { $piece } on { $from } cannot go to { $to }: that would leave { $side }'s King on { $focus } in check from { $others }.
king-safety_ignores-check = { $side }'s King on { $focus } is in check from { $others }, and taking the { $piece } from { $from } to { $to } does not end that check.
unreadable-move_empty = The move, or one of its steps, is empty. Moves look like { $samples }.
unreadable-move_too-long = The move { $quote } is longer than the limit of { $count } bytes.
unreadable-move_syntax = { $quote } cannot be read as a move of { game-name }. Moves look like { $samples }, with small letters for files.
unreadable-move_off-board = { $quote } names a square off the board, which runs from a1 to { $corner }.
unreadable-move_needs-origin = { $quote } does not say where the piece starts. In { game-name } a move gives both squares: { $samples }.
unreadable-move_small-letter = { $quote } begins with a small letter that is no file. Pieces are capitals: { $samples }.
unreadable-move_descriptive = { $quote } is in English descriptive notation, which only repair reads; fix --repair converts a file. Moves look like { $samples }.
unreadable-move_shorthand = { $quote } is a scoresheet's shorthand, which only repair reads; fix --repair writes it out. Moves look like { $samples }.
unreadable-move_letter = { $quote } begins with a capital that is no piece of { game-name }. Files are small letters: { $samples }.
unreadable-move_verb = { $quote } is no special step of { game-name }, which has: { $verbs }.
unreadable-move_no-verbs = { $quote } is written as a special step, and { game-name } has none. Moves look like { $samples }.
unreadable-move_verb-shape = { $quote } does not have the shape of this step, which is written { $example }.
ambiguous-move = More than one { $named } can go to { $to }. Say which: { $candidates }.
checkmate = { $side } wins by checkmate: { $enemy }'s King on { $focus } is in check from { $others }, and no move ends it.
stalemate = Draw by stalemate: { $side } has no legal move.
repetition = Draw by repetition: the same position has stood { $count } times.
no-capture-limit = Draw: { $count } { $count ->
        [one] ply has
       *[other] plies have
    } been played without a capture.
resignation = { $side } wins: { $enemy } resigned.
forfeit = { $side } wins: { $enemy } forfeited the game.
agreement = Draw by agreement.
timeout = { $side } wins: { $enemy } ran out of time.
position_royal-count = { $owner } must have one { $named }, and has { $count }.
position_waiting-side-in-check = { $enemy }'s King on { $from } is in check from { $others }, but it is { $side }'s turn.
position_tag-without-piece = The tag "{ $tag }" names { $to }, where there is no piece.

## Rules and rulings

rule-no-castling = No castling
    .text = This game has no castling, so O-O and O-O-O are never legal.
rule-no-piece = No such piece
    .text = A step must start on a square that holds a piece, and a piece letter must name that piece.
rule-unreadable-move = Unreadable move
    .text = The text is no move of this game, or names a square off the board. It is an error on adjudicate, and a finding in a replay.
rule-resignation = Resignation
    .text = A player who resigns loses, unless the game has already ended. Under resignation=proof, the default in chess, it is a draw when the other side cannot win.
rule-forfeit = Forfeit
    .text = A player who forfeits loses, unless the game has already ended on the board.
rule-agreement = Agreed draw
    .text = The players may agree to a draw while the game is still going. In chess, both must have made a move first.
rule-timeout = Timeout
    .text = A player who runs out of time loses, unless the other side could not win by any series of legal moves. Then it is a draw. The option timeout changes that.
rule-game-over = The game is over
    .text = No move may be made after the game has ended.
rule-one-action = One action a move
    .text = No step may follow one that ended the move.
rule-empty-turn = An empty turn
    .text = A step that only prepares a move is not a move: an action must follow it.
rule-no-promotion = No promotion
    .text = This game has no promotion, so a move may not name one.
rule-not-your-piece = The opponent's piece
    .text = A player acts only with their own pieces.
rule-movement = Movement
    .text = A piece goes only where its own way of moving or capturing takes it.
rule-path-blocked = A blocked path
    .text = A piece may not pass through a piece that stops it.
rule-own-piece = One's own piece
    .text = A step may not land on the mover's own piece.
rule-cannot-capture = No capture that way
    .text = A piece may not land on an enemy where it can only move.
rule-capture-only = Only to capture
    .text = A piece may not go to an empty square where it can only capture.
rule-repetition = Repetition
    .text = A house rule, off by default. With the option repetition=N the game is drawn when the same placement, side to move and tags stand for the Nth time.
rule-no-capture-limit = No-capture limit
    .text = A house rule, off by default. With the option no_capture_limit=N the game is drawn after N plies in which no piece was destroyed.
rule-ambiguous-move = Ambiguous move
    .text = Short notation that fits more than one legal move is never guessed. It is an error on adjudicate, and a finding in a replay.

## Phrases

list-separator = ,{ " " }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
list-more = { $count } more
placed-piece = the { $piece } on { $square }
piece-entry = The { $name } ({ $letter }) { $gait }.
topic-piece = Pieces
topic-mechanic = Play
topic-ending = Endings
topic-violation = Violations
topic-input = Move text
topic-ruling = Our rulings

## Plain-text answers

legal = Legal: { $notation }
illegal = Illegal ({ $rule }): { $message }
to-move = { $side } to move.
    .in-check = { $side } to move ({ term-check }).
assumed-start = The start of this game is our reconstruction.
legal-steps = Legal steps: { $count }
move-may-end = The move may end here.
our-ruling = { $id }, our ruling
valid-game = Valid. Legal plies: { $count }.
bad-move = Illegal move { $number } { $move } ({ $rule }): { $message }
false-result = False result after move { $number }: { $why }
audit-summary = { $games } { $games ->
        [one] game
       *[other] games
    }: { $valid } valid ({ $unverified } with an unverified result), { $invalid } invalid
    .unjudged = { $first } ({ $count } of them unjudged)

## Unknown names

unknown = Unknown { $what } { $name }. Known: { $known }.
    .few = { unknown.near } Known: { $known }.
    .none = Unknown { $what } { $name }. None is taken here.
    .near = Unknown { $what } { $name }. The nearest is "{ $nearest }".
what-field = field
what-route = route
what-option = option
    .of-game = { $game } option
what-rule = { $game } rule
what-tag = { $game } tag
what-tag-value = "{ $tag }" value

## Options that are refused

refused-option-repeated = The option { $name } is given twice.
refused-option-count = The option { $name } must be 0 (off) or a whole number from { $least } to { $most }, not { $value }.
refused-option-choice = The option { $name } must be one of { $choices }, not { $value }.

## Position text that cannot be read

refused-position = The position is refused. { $first }
    .more = { refused-position } See "faults" for more.
position-shape = Position text is: placement, side, -, -, clock, move number, tags.
position-empty = The position is empty. Leave it out, or send "startpos", for the start.
    .board = It is blank. Leave out a frame in which nothing was seen.
position-too-long = The position has { $bytes } bytes; the limit is { $limit }.
position-too-many-ranks = The placement has { $ranks } ranks; no board has more than 16.
position-width = The placement has { $files } files; a board has from 1 to 16.
position-ragged-rank = Rank { $rank } has { $width } { $width ->
        [one] square
       *[other] squares
    }, but the other ranks have { $files }.
position-zero-run = Rank { $rank } has a run of empty squares that begins with 0. Write a letter for each piece, and a number for each run of empty squares.
position-unknown-piece = Rank { $rank } has { $symbol }, which is no piece of { game-name } ({ $letters }).
position-wrong-size = The placement has { $files } { $files ->
        [one] file
       *[other] files
    } and { $ranks } { $ranks ->
        [one] rank
       *[other] ranks
    }, but { game-name } is played on { $wanted }.
position-missing-square = { $square } is marked "*", but { game-name } has no missing squares.
position-no-side = The side to move is missing: add " w" or " b" after the placement.
position-side = The side to move must be "w" or "b", not { $text }.
position-castling = The castling field must be "-", not { $text }. { position-shape }
position-en-passant = The en passant field must be "-", not { $text }. { position-shape }
position-clock = The clock must be a number from 0 to { $limit }, not { $text }.
position-move-number = The move number must be a number from 1 to { $limit }, not { $text }.
position-extra-field = { $text } is one field too many. { position-shape }
position-repeated-tag = The tag "{ $tag }" is given twice.
position-tag-square = The tag "{ $tag }" has { $text }, which is no square of this board.

## Moves and squares in a request

illegal-history = moves[{ $ply }] cannot be played. { $message }
illegal-partial = Step { $step } of partial cannot be taken. { $message }
no-such-square = { $text } is no square of this board, which runs from a1 to { $corner }.
no-such-move = { $text } is no move on this board.

## Limits

over-limit = The request is over the limit of { $limit } { $what }{ $flag }.
flag = { " " }(--{ $name })
max-body-bytes = { $limit ->
        [one] byte
       *[other] bytes
    } in a body
max-answer-bytes = { $limit ->
        [one] byte
       *[other] bytes
    } in an answer
max-entries = { $limit ->
        [one] entry
       *[other] entries
    } in a batch
    .games = { $limit ->
        [one] game
       *[other] games
    } in a file
max-moves = { $limit ->
        [one] move
       *[other] moves
    } in a game
max-detail-moves = { $limit ->
        [one] move
       *[other] moves
    } in a game with detail
max-boards = { $limit ->
        [one] board
       *[other] boards
    } in a request
max-request-moves = { $limit ->
        [one] move
       *[other] moves
    } in a request

## PGN that cannot be read

pgn-error = Line { $line }: { $cause }
pgn-lost-line-ends = The file is one line, and a comment that runs to its end holds moves and a result. Its line ends may be lost: with curl, use --data-binary and not -d.
pgn-open-comment = The comment that opens here with "{ "{" }" is never closed.
pgn-open-variation = The variation that opens here with "(" is never closed.
pgn-no-game = { $text } is neither a tag nor a move, and no game follows it.
    .json = { pgn-no-game } Send the PGN as plain text, not inside JSON or another format.
pgn-stray-parenthesis = This ")" closes no variation.
pgn-stray-brace = This "{ "}" }" closes no comment.
pgn-comment-holds-moves = The comment that opens here holds moves, and is still open at the next "{ "{" }" on line { $line }.
pgn-tag-among-moves = The tag { $name } stands among the moves, before any result.
pgn-broken-tag = { $text } is no tag. A tag is written [Name "value"].
pgn-too-many-tags = The game's tags are over the limit of { $tags } tags and { $bytes } bytes.
pgn-repeated-tag = The tag { $name } was already given on line { $line }.
pgn-after-result = { $text } comes after the game's result.
pgn-title-or-moves = { $text } may be a title or the first moves of the game that follows without tags.
pgn-too-many-moves = The game is over the limit of { $limit } { $limit ->
        [one] move
       *[other] moves
    }{ $flag }.
pgn-misspelt-tag = The tag { $name } looks like a misspelt "{ $meant }". Correct it or remove it.
pgn-too-much-to-keep = The game is over the limit of { $bytes } bytes or { $words } words, up to which its annotations can be kept.
pgn-too-deep = The game's variations lie more than { $limit } deep.
also-legal-in = { $message } The game has no Variant tag, so it was read as chess; its moves are legal in { $game }.
pgn-option-shape = The option { $text } is not name=value.
pgn-no-fen = SetUp is "1", but the game has no FEN tag.
pgn-refused-fen = The FEN tag is refused. { $first }
pgn-unknown-result = The result { $text } is none of 1-0, 0-1, 1/2-1/2, 0-0, 1/2-0, 0-1/2, +:-, -:+ and *.
pgn-two-results = The Result tag says { $tagged }, but the movetext ends in { $written } on line { $line }.
pgn-unreadable = This line cannot be read as text. If files were joined, they may differ in encoding, such as UTF-8 and UTF-16: audit each on its own.
    .file = The file is compressed or binary, or UTF-16 without a byte-order mark. Unpack it first: zcat round.pgn.gz | warchess-arbiter audit -
pgn-maybe-misread = { $cause } The game is not UTF-8, and may have been misread: name its encoding, as in encoding=gbk or --encoding gbk.
pgn-too-much-text = The text that is no game runs over the limit of { $bytes } bytes here. All up to the next tag is passed over.
pgn-more-than-moves = The moves hold a tag or a second game. Send a whole PGN file to /v1/pgn.
pgn-comment-hides-moves = The moves hold a ";" or "%", which makes a comment of the moves after it. Separate moves with spaces.
unreadable-move_null = { $quote } is a null move, which passes the turn. Analysis has those, but no game does.
max-nodes = { $limit ->
        [one] node
       *[other] nodes
    } in a search
max-request-nodes = { $limit ->
        [one] node
       *[other] nodes
    } in all the searches of a request

## Endings from outside

two-sentences = { $first } { $second }
in-check = { $side }'s { $focus_piece } on { $focus } is in { term-check } from { $others }.
stood-at = It stood with { $side } to play move { $numbers }.
timeout_unwinnable = Draw: { $side } ran out of time, but { $enemy } could never win.
illegal-move = { $side } wins: { $enemy } made an illegal move.
illegal-move_draw = Draw: { $side } made an illegal move, but { $enemy } could never win.
adjudication = { $side } wins by the arbiter's decision.
adjudication_draw = Draw by the arbiter's decision.
adjudication_losses = Both sides lose by the arbiter's decision.
no-show = { $side } wins: { $enemy } did not come to play.
double-forfeit = Both sides forfeit the game.
dead-position = Draw: the position is dead. Neither side can win by any series of legal moves.
term-resignation = resignation
term-forfeit = forfeit
term-timeout = a flag fall
term-agreement = a draw by agreement
term-illegal-move = an illegal move
term-adjudication = the arbiter's decision
term-no-show = a no-show
term-double-forfeit = a double forfeit
term-dead-position = a dead position
rule-illegal-move = Loss by an illegal move
    .text = A player's first illegal move does not lose: it is taken back, and the other side gets two minutes, or one in rapid and blitz. The second loses, or draws where a flag fall would. A tournament of programs may end a game at the first.
rule-adjudication = Adjudication
    .text = An arbiter may award any result to a game that is still going. A bye is recorded this way too.
rule-no-show = No-show
    .text = A player who does not come to play loses.
rule-double-forfeit = Double forfeit
    .text = Both players lose. The result is 0-0, and * in PGN.
rule-dead-position = Dead position
    .text = Under dead_position=claim, a draw claim is upheld when a search proves that neither side can win by any series of legal moves. In chess such a game is drawn already, so no ending but an adjudication wins it.
unknown-ending = The ending { $text } is not known. It is resignation, forfeit, timeout, no-show, disconnect or illegal-move with white or black; adjudication with a result; or agreement, draw-claim, double-forfeit or abort alone. A reason of up to { $limit } bytes may follow.
refused-ending = The ending cannot have happened.
    .off-turn = { refused-ending } { $side } is not to move.
    .legal = { refused-ending } { $text } is a legal move.

## Claims that are not confirmed

claim-contradicted = { $claimed } is claimed, but it is { $result }. { $message }
claim-after-violation = The legal moves do not reach the end of the game, so there is no outcome to hold the result against.
claim-no-mate = { $side } is not checkmated: it is not in { term-check }, and has { $count } legal { $count ->
        [one] move
       *[other] moves
    }.
    .in-check = { $side } is not checkmated: it is in { term-check }, but has { $count } legal { $count ->
        [one] move
       *[other] moves
    }.
    .off-turn = { $side } is not checkmated: it is { $enemy }'s turn, and no ending was given.
claim-no-draw = The game is not drawn on the board, and no agreement was given. { $shortfall }
claim-not-over = The game is not over on the board: { $side } is to move, and no ending was given.
short-of-repetition = The position has stood { $count } { $count ->
        [one] time
       *[other] times
    }, and a claim needs { $needed }.
    .off = Claims by repetition are off (claim_repetition).
short-of-limit = The move counter stands at { $count } { $count ->
        [one] ply
       *[other] plies
    }, and a claim needs { $needed }.
    .off = Claims by the move counter are off (claim_limit).

## Warnings

warning = Warning ({ $code }): { $message }
audit-warnings = { $first } [{ $count } { $count ->
        [one] game
       *[other] games
    } in this file]
warning-claim-refused = The draw claim is not upheld, and the game goes on. { $shortfall }
warning-ending-ignored = The ending "{ $kind }" is ignored: the game had already ended on the board.
    .violation = The ending "{ $kind }" is ignored: it follows an illegal move.
    .ended = The ending "{ $kind }" is ignored: another had already ended the game.
warning-timeout-off-turn = { $side }'s flag fell, but { $side } is not to move. A move may be missing, or one too many.
warning-timeout-unproved = The search could not tell whether { $side } can still win, so the flag fall loses.
warning-assumed-variant = The game has no Variant tag and was read as chess, but its moves are legal in { $game } too.
warning-ply-count = The PlyCount tag says { $tagged }, but the game has { $count } { $count ->
        [one] ply
       *[other] plies
    }. Some moves may be lost.
warning-move-number = The move number "{ $written }" stands where "{ $expected }" is due. Some moves may be lost.
warning-not-utf8 = The game is not UTF-8, and was read as { $encoding }, which is a guess. If its names look wrong, name the encoding: encoding=gbk in the query, charset=gbk in Content-Type, or audit --encoding gbk.
    .lost = Some of the game's characters could not be read. The file may be in another encoding, or be joined from files in two.
warning-board-reset = The last move, { $text }, is set aside. It only puts a King in the centre, which is how players tell an electronic board the result.
    .both = The last two moves, from { $text } on, are set aside. They only put the Kings in the centre, which is how players tell an electronic board the result.
    .seen = The board at index { $index } has both Kings in the centre. That is how players tell an electronic board the result, so it is taken as no move, and no later board is followed.
    .again = The board at index { $index } has the pieces set up for another game, so no later board is followed.
warning-board-turned = The board at index { $index } seems to be set up the wrong way round.

## Squares and steps

cannot-capture_royal = The { $piece } on { $from } attacks the { $target } on { $to }, but the { $target } is never captured.
square-holds = On { $square } stands { $side }'s { $piece }. It { $gait }.
square-empty = { $square } is empty.
square-missing = { $square } is missing from the board.
square-steps = It can play:
    .waiting = If it were { $side }'s move, it could play:
    .none = It has no legal step.
square-may-go = The step from { $from } to { $to } is legal.
square-attacked = { $side } attacks { $to } with { $others }.
square-defended = { $side } guards { $to } with { $others }.
square-unattacked = { $side } does not attack { $square }.
square-undefended = { $side } does not guard { $square }.
square-barred = Nearby squares that are barred:
square-not-its-way = It does not move toward { $squares }.
piece-changes = { $side }'s { $old } on { $to } changes its role: { $new }.
piece-changes-sides = { $enemy }'s { $old } on { $to } is now { $side }'s { $new }.
no-such-piece = { $text } is none of this game's piece letters ({ $letters }).
what-color = colour
what-piece = piece

## The options' labels

label-repetition = Draw at this many repetitions
label-no_capture_limit = Draw after this many quiet plies
label-claim_repetition = Claim a draw at this many repetitions
label-claim_limit = Claim a draw after this many quiet plies
label-timeout = When a flag falls
label-laws = Whose rules
refused-option-letters = The option { $name } must be from 1 to { $most } of the letters { $letters }, not { $value }.

## Results

option-resignation = What a resignation does: it always loses (loss), it draws when the other side lacks the material to win (material), or it also draws when a search proves that the other side cannot win (proof).
option-dead_position = Whether a position in which neither side can win is a draw (claim), or not (off). A draw claim in it is upheld, and in chess no resignation or forfeit loses it.
option-after_end = Moves that a record has after its game has ended are left unplayed with a warning (warn), or are a violation (violation). After checkmate or stalemate they are a violation either way, unless they only put the Kings in the centre.
label-resignation = When a player resigns
label-dead_position = Claim a draw in a dead position
label-after_end = Moves after the end
resignation_unwinnable = Draw: { $side } resigned, but { $enemy } could never win.
timeout_lone-minor = Draw: { $side } ran out of time, but { $enemy } has only a King and one minor piece, which never win on time here.
illegal-move_lone-minor = Draw: { $side } made an illegal move, but { $enemy } has only a King and one minor piece, which would not win on time either.
reason-given = The reason given: { $text }
same-board = The same board has stood { $count } times, but it was not always the same position.
    .side = At move { $number } it was { $side }'s turn, and now it is { $enemy }'s.
    .fact = Before { $side }'s move { $number } { $what } differed: { $then } then, and { $now } now.
    .castling = the castling rights
    .en-passant = the capture en passant
    .tag = the state "{ $tag }"
none = none
verbatim = { $text }
claim-against-words = { $claimed } is claimed, but the Termination tag says { $words }, which is { $result }.
claim-nobody-blamed = The Termination tag says { $words }, which would give one side the win. The result is a draw, and the record does not say who is to blame.
claim-unknown-words = The game is not over on the board, and the Termination tag says { $words }, which we cannot read as an ending.
claim-split = { $claimed } is a split score. Only an arbiter can award one, so no game proves or disproves it.
not-on-board = The Termination tag says { $words }, but the last position does not show { $what }. Some moves may be lost.
named-mate = that mate
named-stalemate = a stalemate
named-repetition = a repetition
named-fifty-moves = fifty quiet moves
named-material = that both sides lack the material to win
hint-option = The option { $setting } would confirm the result.
hint-dead-position = Neither side has the material to win, so the option dead_position=claim would uphold the claim.
hint-declare = { $side } could claim a draw by declaring { $move }: send that move with the claim.
hint-variant = The position is valid with { $flags }.
dead-position-undecided = The search ended undecided: it could not tell whether either side can still win.
claim-unproved = It is { $result } if a win was still possible, and a draw if not. The search for one ended undecided.
pgn-cut-short = The record is cut short at { $number } { $why }
    .refused = { $move }, which is illegal. { $why }
    .no-reading = No legal reading of the rest was found.
hint-after-end = The option after_end=warn leaves moves after the end unplayed.
hint-late-move = The record says that { $side } lost on time, so its last move may have come too late: fastchess records such a move. audit --late-moves, or late_moves=true, leaves it unplayed.
unverified-result = Unverified result { $claimed }: { $why }
claim-points = A draw could be claimed { $points }.
claim-point = before { $side }'s move { $number } ({ $reason })
warning-resignation-unproved = The search could not tell whether { $side } can still win, so the resignation loses.
warning-winner-cannot-win = The result gives { $side } the win, but { $side } could never win on the board.
    .resignation = { $side } wins by resignation under the rules in use, but lacks the material to win.
warning-ending-not-on-board = { $why }
warning-ending-unclear = { $why }
warning-result-missing = The record gives no result, but the game has ended { $result }. { $message }
warning-played-on = { $count } { $count ->
        [one] move was
       *[other] moves were
    } written after the end of the game, from { $text } on, and left unplayed.
warning-rights-dropped = Some of the castling rights { $text } were dropped, since the King or the Rook is not where it starts in chess. They would hold in Chess960.
warning-move-marks = { $side }'s move { $number }, { $text }, { $why }. The game has { $count } { $count ->
        [one] move
       *[other] moves
    } with a false mark.
false-mark =
    .capture = is marked as a capture, but captures nothing
    .check = is marked as check, but gives none
    .mate = is marked as mate, but does not mate
warning-illegal-variation = A variation on line { $line } has an illegal move, { $fault }
variation-fault = { $move }: { $why }
null-move-in-check = A side that is in check cannot pass.
no-piece_between-files = { $side } has no Pawn that can capture from the first of those two files to the second.
ambiguous-move_files = More than one capture goes from the first of those two files to the second. Say which: { $candidates }.
unknown-variant = We do not have the game { $name }. The games are: { $known }.
nearest = The nearest is "{ $nearest }".
what-operation = operation
line-too-long = The line has { $bytes } bytes, which is far too many for a position.
house-game = A house game, by the rules of { $base }.
house-options = House rules: { $options }. They outrank whatever the base game's rules say.
house-position = House rules: the game starts from { $position }.
house-start = Here it begins from the position in the games file.
    .replaces = Without the file: { $text }
what-key = key
what-base = base game
games-too-large = A games file may have { $limit } bytes at most.
games-too-many = A games file may have { $limit } games at most.
games-not-utf8 = This line is not UTF-8. Save the file as UTF-8.
games-not-toml = This is not TOML: { $cause }.
games-curly-quotes = Use straight quotes in place of the curly ones.
games-no-table = { $key } belongs to no game. Each game begins with its id in brackets, such as [world-war].
games-options-shape = { $key } must be a table, such as { "{" } repetition = 5 { "}" }.
games-not-text = { $key } must be a string or a number.
games-is-an-option = It is an option, so write options = { "{" } { $name } = … { "}" }.
games-no-new-rules = A house game sets a start and options, and cannot have new pieces or new rules of movement.
games-built-in = { $id } is built in, so it takes no { $key }. For a game of your own, choose a new id.
games-known-start = The start of { $id } is no reconstruction, so it stays. For another start, choose a new id, with base = "{ $id }".
games-bad-id = { $id } cannot be an id. An id has up to { $limit } small letters, digits, hyphens and underscores, and begins with a letter or a digit.
games-bad-name = A name is one line of up to { $limit } characters, with a letter or a digit among them.
games-reserved = { $name } has another meaning already, so no game can be called that.
games-taken = { $name } names the game { $id } already, since case, spaces and punctuation do not count. To change that game, write under [{ $id }].
games-no-base = { $id } is no built-in game, so it needs a base: one of { $known }.
games-bad-start = This cannot be the start.
games-over-at-once = The game would be over before its first move.
unreadable-move_other-letters = { $quote } has a capital that is none of the piece letters that were asked for.
hint-letters = All the moves are legal in other piece letters: use { $settings }.

## Repairs

repair-as-written = The moves are legal as they are written.
repair-in-shorthand = The moves are legal once their shorthand or descriptive notation is written out.
repair-mid-game = Not even its first moves fit the start. If it begins in mid-game, as a second page does, send the earlier moves with it, or the position at which it begins.
repair-cut-short = The search ran out of nodes, so it may have missed a likelier reading.
repair-second-set-aside = The second sheet could not be read as the same game, and was set aside.
repair-doubtful = In doubt: { $moves }.
    .more = In doubt, among others: { $moves }.
repair-stretch = { $first } to { $last }
repair-line = Cost { $cost }: { $edits }
repair-incomplete = No likely reading reaches the end of the record. The best one stops after { $count } { $count ->
        [one] ply
       *[other] plies
    }.
    .spent = The search ran out of nodes before a reading reached the end of the record. The best one stops after { $count } { $count ->
        [one] ply
       *[other] plies
    }.
repair-less-likely = { $count } other { $count ->
        [one] reading fits
       *[other] readings fit
    } too, and { $count ->
        [one] is
       *[other] are
    } less likely.
repair-ties = { $count } other { $count ->
        [one] reading fits
       *[other] readings fit
    } as well, and { $count ->
        [one] is
       *[other] are
    } equally likely.
    .more = At least { $count } other readings fit as well, and are equally likely.
repair-place = Move { $number }
    .black = Black's move { $number }
    .second = { $place } on the second sheet
repair-edit =
    .replace = { $place }: { $written } was probably { $notation }.
    .insert = { $place }: { $notation } was probably left out.
    .delete = { $place }: { $written } was probably written and not played.
fix-mark = { $number } { $before } is now { $after }: as it was written, it { $why }.
fix-after-end = { $count ->
        [one] The move { $first } came after the end, and is now a comment.
       *[other] The { $count } moves from { $first } on came after the end, and are now a comment.
    }
fix-kings-in-the-centre = It is not legal, and only takes a King to the centre, as players do to tell a board the result.
fix-result =
    .missing = The result was missing, and is now { $after }.
    .false = The result { $before } was false, and is now { $after }.
fix-repair =
    .replace = { $number } { $before } is now { $after }.
    .insert = { $number } { $after } is put in.
    .delete = { $number } { $before } is taken out.
    .proposed = That is our proposal, and is not proved.
    .chosen = That repair was chosen in the request.
fix-unrepaired = No repair is applied, since no reading is both valid and well ahead.
    .limit = No repair is applied.
fix-variation-kept = It is kept as it was written.
fix-numbers = The moves are numbered anew.
fix-lost-bytes = Some bytes are no text in the file's encoding, and are written as "�". If the encoding is another, name it.
fix-encoding = It was read as { $encoding }, which is a guess, and is written as UTF-8. If names look wrong, name the encoding.
fix-dropped = The game is left out.
fix-still-invalid = Still invalid.
fix-misfit =
    .unreadable = The game on line { $line } cannot be read, so no repair fits it.
    .other-moves = The edits are not of the moves that the game on line { $line } has. Ask for its repairs again.
    .illegal = With these edits, the game on line { $line } is not legal as far as the last of them.
repair-reading =
    .replace = { $place }: { $written } could be { $notation }.
    .insert = { $place }: { $notation } could have been left out.
    .delete = { $place }: { $written } could have been written and not played.
repair-more-edits = There { $count ->
        [one] is
       *[other] are
    } { $count } more { $count ->
        [one] edit
       *[other] edits
    }.
repair-proposal = Proposed repair. { $note }

## Boards that were seen

unreadable-board = The board at index { $index } cannot be read. { $first }
infer-no-boards = No board was sent.
infer-board =
    .unchanged = The board shows the present position.
    .moved = The board follows by legal play.
    .takeback = A move was taken back or changed.
    .in-progress = A piece is lifted, or a move is not finished.
    .illegal = The board shows an illegal move. Play goes on when it is put right.
    .unknown = No legal play within max_gap moves leads to the board.
infer-kings = Both Kings seem to stand in the centre, which is how players signal the result.
    .result = Both Kings stand in the centre, which is how players signal the result { $result }.
    .others = Other pieces have moved too: they were pushed aside, or the last moves were not seen.
infer-misread = What it shows on { $squares } is taken for a misreading.
infer-set-up-again = The pieces are set up for another game. Send its boards in a request of their own.
infer-after-the-game = The board was seen after the game, so it is not followed.
infer-several-boards = It holds more than one placement. Send a list as the text of "boards", or each as an item of its own.
infer-wrong-way-round = The board seems to be set up the wrong way round: turned or mirrored, it fits the game.
infer-out-of-nodes = The search ran out of nodes or memory before it could tell what leads to the board.
infer-candidates = { $count } continuations fit.
    .more = More than { $count } continuations fit.
    .lost = Too many games fitted the boards for all to be followed, so others than the candidates may fit.
infer-outlook = Later boards may settle which was played.
    .stopped = No later board can settle which was played, so ask the players.
    .never = All lead to one position, so no later board can settle which was played. To go on from one, add it to "moves".

## Asking about rules and squares

rules-none-fit = No entry fits { $question }. Either we do not rule on it, or the rulebook has other words for it. The topics are: { $topics }.
square-obstacles = What it cannot do now:
rule-no-en-passant = No en passant
    .text = This game has no capture en passant, and no double first step.
rule-no-check = No check or checkmate
    .text = This game has no check. Any piece may be left under attack, and is captured like any other.
diagram-with = A diagram shows only a placement, so it takes no "{ $field }".
no-such-arrow = { $text } is no arrow. Write two different squares of this board, as in e2e4.

## Clocks

option-time_control = Each side's time, as in PGN: 180+2 is 180 seconds and 2 more after each move, 40/5400+30:1800+30 has two periods, 300d5 has a delay of 5 seconds, and 300vs240 gives White more than Black. - is none.
label-time_control = Time control
bad-control = The time control { $text } cannot be read. { $why } A time control looks like 180+2, 40/5400+30:1800+30 or 300d5.
    .seconds = { $part } is no number of seconds from 0 to { $limit }, with three decimals at most.
    .moves = { $part } is no number of moves from 1 to { $limit }.
    .endless = Only the last period may be without a number of moves.
    .periods = It may have { $limit } periods at most.
    .no-time = It gives no time at the start.
bad-live = { $text } cannot be read as the clocks and counts of a game. Send "live" as a resume has it.
    .other-move = The clocks and counts in "live" are of a move that this game has not reached, or of one before its position. Send them with the rest of their resume.
    .no-control = The resume has clocks, but the game has no time control. Send the resume's options with it.
    .too-much = The clock does not fit the time control: { $side } has { $left }, and { $control } allows { $most } at most by now.
    .delay = The clock does not fit the time control: it has used more of a delay than { $control } gives.
elapsed-missing = "elapsed_ms" is missing. In a timed game, a move needs the time that it took.
elapsed-untimed = "elapsed_ms" is given, but the game has no clock. Set the option time_control.
clocks = Time left: White { $white }, Black { $black }
warning-clock-assumed = The game has begun, but no clock came with it, so the earlier moves are taken to have used no time. To keep the clocks, send the whole resume.
warning-clock-gain = After { $side }'s move { $number } its clock shows { $shown }, but the time control allows { $most } at most.
warning-clock-ran-out = { $side }'s move { $number } was made after its time had run out: the clock shows { $shown }.
    .zero = Play goes on after { $side }'s move { $number }, though its clock shows zero. Its time had run out, unless the record rounds down.
    .used = { $side }'s move { $number } took { $used }, though it had only { $most } left.
warning-clock-unchecked = The clock { $shown } after { $side }'s move { $number } cannot be read, and is not checked.
    .no-control = The game has clocks, but no time control that they could be checked against.
warning-clock-more = The same holds for { $count } later { $count ->
        [one] move
       *[other] moves
    }.

## Incidents

incident-offer = { $side } offers a draw. The offer stands until { $enemy } moves or declines (FIDE 9.1.2.1).
incident-declined = { $side } declines the draw, and the game goes on (FIDE 9.1.2.1).
incident-accepted = { $side } accepts { $enemy }'s offer (FIDE 5.2.3).
incident-both-offer = { $side } offers a draw while { $enemy }'s offer stands, so both have agreed to it (FIDE 5.2.3).
incident-first-illegal = It is { $side }'s first illegal move, and a second will lose. { $gain } (FIDE 7.5.5).
incident-second-illegal = It is { $side }'s second illegal move, which ends the game (FIDE 7.5.5).
incident-claim-upheld = { $side }'s claim is correct (FIDE 9.5.2).
incident-claim-fails = { $gain } (FIDE 9.5.3), and { $side }'s claim stands as an offer of a draw (9.1.2.3).
incident-claim-agrees = A claim is an offer of a draw too (FIDE 9.1.2.3), and { $enemy }'s offer stands, so both have agreed to one.
incident-too-late = The flag had fallen before this incident (FIDE 6.9).
penalty = { $side } gets { $count ->
        [one] one more minute
       *[other] two more minutes
    }
    .untimed = With a clock, { $side } would get extra time
offer-stands = { $side } offers a draw.
unknown-incident = The incident { $text } is not known. It is one of { $kinds }, by white or black.
refused-incident =
    .over = The game is already over ({ $ending }), so no incident can follow.
    .no-offer = { $enemy } has no offer of a draw that { $side } could answer. An offer lapses when the other side moves (FIDE 9.1.2.1).
    .at = The incident "{ $incident }" at ply { $ply } cannot have happened.
early-agreement = A draw may be agreed only once both players have made a move (FIDE 5.2.3).
warning-early-agreement = The draw stands as it is recorded, though it was agreed too early. { early-agreement }
disconnect = { $side } wins: { $enemy } lost the connection.
disconnect_draw = Draw: { $side } lost the connection, but { $enemy } could not have won on time either.
abort = The game is aborted, and has no result.
term-disconnect = a lost connection
term-abort = it was aborted
rule-disconnect = A lost connection
    .text = A player who loses the connection and does not come back loses, or draws where a flag fall would.
rule-abort = An aborted game
    .text = A game that is called off has no result and no winner. PGN has * for it.

## Illegal moves that stood

option-illegal_moves = An illegal move among those already played is a violation (violation), or is carried out as it is written, with a warning (stand). A move that is sent to be judged is illegal either way.
label-illegal_moves = An illegal move that was played
warning-illegal-move-stood = The move { $number } { $move } is illegal, and stood. { $why }
repair-stood = In this reading an illegal move stood, at { $moves }.

## A newcomer's questions. Each game has its own words for the differences, the start and the captures.

topic-general = General
rule-clocks = Clocks
    .text = A game is timed under the option time_control, such as 180+2: three minutes each, and two seconds more after each move. It may have several periods, a delay, or different times for the two sides. Without it there is no time limit. The caller says how long each move took, and a move that comes after the time has run out is not played.
rule-draw-offers = Offering a draw
    .text = Either player may offer a draw. The offer stands until the other accepts it, declines it or makes a move, and it cannot be withdrawn. A draw claim that fails counts as an offer. This follows the FIDE Laws.
rule-incidents = Penalties
    .text = A first illegal move does not lose. It is taken back, and the other side gets two minutes more, or one in rapid and blitz. The second illegal move loses. A draw claim that fails costs the same time. This follows the FIDE Laws.
rule-not-ruled = What we do not rule on
    .text = We do not rule on that. We judge moves, clocks, offers and results. Conduct at the board, such as touch-move, takebacks, talking, phones and keeping score, is for the arbiter of the event, as are pairings, ratings and tie-breaks. Which move is best is no rule: suggest gives our opinion.
captures_pair = Can the { $captor } capture the enemy { $victim }?
captures_by = Can the { $captor } capture?
captures_of = Can the { $victim } be captured?
captures_group = { $pieces }: { $verdict }
captures_yes = Yes.
captures_conditional = It depends.
captures_no = No.
capture-royal = The { $royal } is never captured: its side must answer every attack on it, and loses if it cannot.
capture-unguarded = The victim must be unguarded, since the { $royal } may not move into an attack.
