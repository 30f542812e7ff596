## Whether a side can still win

winnable = { $side } can still win, in { $count } { $count ->
        [one] ply
       *[other] plies
    } if { $enemy } helps.
winnable_already = { $side } has already won.
undetermined = It is not known whether { $side } can still win: the search found neither a win nor a proof in { $count } { $count ->
        [one] node
       *[other] nodes
    }.
unwinnable_game-over = { $side } cannot win: the game is over.
unwinnable_exhausted = { $side } can never win: every series of legal moves was followed until it ended, repeated itself or left no way to win.
unwinnable_out-of-moves = { $side } can never win: the limit on moves without a capture draws the game before any series of legal moves can win it.
