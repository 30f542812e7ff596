## Whether a side can still win

winnable = { $side } can still win: one line does, in { $count } { $count ->
        [one] ply
       *[other] plies
    }, if { $enemy } helps. Whether a win can be forced is another question.
    .at-once = { $side } can win with this move.
winnable_already = { $side } has already won.
undetermined = It is not known whether { $side } can still win: the search found neither a win nor a proof in { $count } { $count ->
        [one] node
       *[other] nodes
    }.
unwinnable_game-over = { $side } cannot win: the game is over.
unwinnable_exhausted = { $side } can never win: every series of legal moves was followed until it ended, repeated itself or left no way to win.
unwinnable_out-of-moves = { $side } can never win: the limit on moves without a capture draws the game before any series of legal moves can win it.

## Whether a side can win by force

forced-win = { $side } wins by force in { $count } { $count ->
        [one] move
       *[other] moves
    }: { $line }.
    .at-most = { $side } wins by force in at most { $count } { $count ->
        [one] move
       *[other] moves
    }: { $line }. The search ended before it could rule out a faster win or another key.
    .at-once = { $side } wins by force, since every move of { $enemy }'s loses: { $line }.
forced-win_other-keys = The win can also begin with { $keys }.
forced-win_none = { $side } has no forced win within { $count } { $count ->
        [one] move
       *[other] moves
    }.
forced-win_claim = { $side } has no forced win: { $enemy } may claim a draw now.
forced-win_undetermined = It is not known whether { $side } can force a win within { $count } { $count ->
        [one] move
       *[other] moves
    }: the search ran out of nodes or memory after { $nodes } { $nodes ->
        [one] node
       *[other] nodes
    }.

suggest = In our opinion, { $side } does best to play { $move }.
suggest_as-good = We think that { $move } is about as good.
suggest_worse = We think that { $move } is worse.
suggest_much-worse = We think that { $move } is much worse.
suggest_wins = It is proved that { $move } wins within { $count } { $count ->
        [one] move
       *[other] moves
    }.
suggest_loses = It is proved that after { $move }, { $enemy } can win within { $count } { $count ->
        [one] move
       *[other] moves
    }.
suggest_game-over = The game is over, so we have no opinion of any move.
