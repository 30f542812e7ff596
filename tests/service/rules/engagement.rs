rules! {
    "engagement";
    piece_king: "Ka1-a2: a1=. a2=K",
    piece_queen: "Qb2-c2: b2=. c2=Q",
    piece_rook: "Ra3-a7: a3=. a7=R",
    piece_bishop: "Bc3-d4: c3=. d4=B",
    piece_knight: "Nb4-a6: a6=N b4=.",
    piece_pawn: "e5-f6: e5=. f6=P",

    mechanic_turn: "Nb4-a6/e5-f6/f4-g5: a6=N b4=. e5=. f4=. f6=P g5=P",
    mechanic_crown: "crown:c1/Ra3-a4: a3=. a4=R c1=K",
    mechanic_fire: "fire:h8: h12=.",

    ending_king_captured: "Ro1xo15: o1=. o15=R 1-0 king-captured (White wins: Black's King is captured.)",
    ending_annihilation: "Ro1xo15: o1=. o15=R 1-0 annihilation (White wins by annihilation: Black has no units left.)",
    ending_no_moves: "l12-m13: l12=. m13=P 1-0 no-moves (White wins: none of Black's units can fire or move.)",
    ending_repetition:
        "Ko14-o15: o14=. o15=k 1/2-1/2 repetition (Draw by repetition: the same position has stood 5 times.)",
    ending_no_capture_limit:
        "Ka1-a2: a1=. a2=K 1/2-1/2 no-capture-limit (Draw: 150 plies have been played without a capture.)",
    ending_resignation: "1-0 resignation (White wins: Black resigned.)",
    ending_forfeit: "0-1 forfeit (Black wins: White forfeited the game.)",
    ending_agreement: "1/2-1/2 agreement (Draw by agreement.)",
    ending_timeout: "0-1 timeout (Black wins: White ran out of time.)",

    violation_game_over: "game-over [] The game is already over (the King was captured), so Black cannot move.",
    violation_empty_turn: "empty-turn [] Crowning is not a turn: White must also fire, move a piece or move a Pawn.",
    violation_no_promotion:
        "no-promotion [e5 f6] Nothing is promoted on f6: Engagement Chess has no promotion. Send the move without the last letter.",
    violation_not_your_piece: "not-your-piece [k11] The Pawn on k11 is Black's, and it is White's turn.",
    violation_movement: "movement [b4 b6] The Knight on b4 cannot go to b6: it leaps as in chess.",
    violation_path_blocked: "path-blocked [a3 a8 a10] The Rook on a3 cannot reach a10: the Pawn on a8 is in the way.",
    violation_own_piece: "own-piece [a1 b2] The King on a1 cannot go to b2: White's own Queen stands there.",
    violation_cannot_capture:
        "cannot-capture [e5 f6] The Pawn on e5 cannot take the Pawn on f6: here a Pawn moves diagonally, and captures along ranks and files.",
    violation_capture_only:
        "capture-only [e5 e6] The Pawn on e5 reaches e6 only to capture, and e6 is empty: it moves one step diagonally, captures one step along a rank or file, and captures a Pawn two steps away along an open rank or file.",
    violation_succession:
        "succession [a3 c1] White has no King and must begin with crown: on one of its heirs, the Rook on a3 and the Rook on c1.",
    violation_already_acted:
        "already-acted [f6] The Pawn on f6 has already acted in this turn, and no unit acts twice.",
    violation_phase_order:
        "phase-order [a6 b4] The Knight on b4 cannot move now: White has begun to move Pawns, so only Pawns' diagonal steps may follow.",
    violation_immobilised:
        "immobilised [h8 h10 j10] The Rook on h8 is immobilised: Black's Pawns on h10 and j10 each stand exactly two squares from it.",
    violation_artillery:
        "artillery [b2] The Queen on b2 cannot fire: there is no Black Pawn that it could capture by moving.",
    violation_pawn_long_capture:
        "pawn-long-capture [e5 e7] The Pawn on e5 cannot take the Rook on e7: from two steps away it captures only Pawns.",
    violation_no_castling: "no-castling [] White cannot castle: Engagement Chess has no castling.",
    violation_no_piece: "no-piece [e6] There is no piece on e6.",

    input_unreadable_move: "unreadable-move: \"e2z9\" names a square off the board, which runs from a1 to o15.",

    ruling_starting_array: "e5-f6: e5=. f6=P",
    ruling_one_queen: "Qb2-b1: b1=Q b2=.",
    ruling_three_actions: "fire:h8/Ka1-a2: a1=. a2=K h12=.",
    ruling_no_unit_acts_twice:
        "already-acted [h8] The Rook on h8 has already acted in this turn, and no unit acts twice.",
    ruling_long_capture_does_not_jump:
        "path-blocked [e5 e6 e7] The Pawn on e5 cannot reach e7: the Knight on e6 is in the way.",
    ruling_only_distance_immobilises:
        "immobilised [h8 h10 j10] The Rook on h8 is immobilised: Black's Pawns on h10 and j10 each stand exactly two squares from it.",
    ruling_draws: "e5-f6: e5=. f6=P 1/2-1/2 no-capture-limit (Draw: 150 plies have been played without a capture.)",
    ruling_when_succession_happens: "crown:a3/Ka3-a4: a3=. a4=K",
}
