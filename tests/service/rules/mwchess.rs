rules! {
    "mwchess";
    piece_king: "Ke2: e1=. e2=K",
    piece_queen: "Qh5: d1=. h5=Q",
    piece_rook: "Rd4: a1=. d4=R",
    piece_bishop: "Bch6: c1=. h6=B",
    piece_knight: "Ng3: g1=. g3=N",
    piece_pawn: "c2-e4: c2=. e4=P",

    mechanic_suppression: "e4xd5: d5=P e4=.",
    mechanic_check: "Nh1+: b1=. h1=N check",

    ending_checkmate:
        "Na8#: a1=. a8=N check 1-0 checkmate (White wins by checkmate: Black's King on h8 is in check from the Knight on a8, and no move ends it.)",
    ending_poliwin: "Qc8: c4=. c8=Q 1-0 poliwin (White wins by PoliWin: the Queen stands on c8, on the far rank.)",
    ending_stalemate: "g6: g5=. g6=P 1/2-1/2 stalemate (Draw by stalemate: Black has no legal move.)",
    ending_repetition: "Ng8: g7=. g8=n 1/2-1/2 repetition (Draw by repetition: the same position has stood 3 times.)",
    ending_no_capture_limit:
        "Nb2: b1=. b2=N 1/2-1/2 no-capture-limit (Draw: 100 plies have been played without a capture.)",
    ending_resignation: "1-0 resignation (White wins: Black resigned.)",
    ending_forfeit: "0-1 forfeit (Black wins: White forfeited the game.)",
    ending_agreement: "1/2-1/2 agreement (Draw by agreement.)",
    ending_timeout: "0-1 timeout (Black wins: White ran out of time.)",

    violation_game_over: "game-over [] The game is already over (PoliWin), so Black cannot move.",
    violation_one_action: "one-action [] White's move ended with the step before this one, and nothing may follow it.",
    violation_no_promotion:
        "no-promotion [e8] Nothing is promoted on e8: Modern Warfare Chess has no promotion. Send the move without the last letter.",
    violation_not_your_piece: "not-your-piece [e7] The Pawn on e7 is Black's, and it is White's turn.",
    violation_movement:
        "movement [f3 g1] The Knight on g1 cannot leap to f3 as in chess: here it slides and captures along ranks and files.",
    violation_path_blocked: "path-blocked [d1 d2 d4] The Queen on d1 cannot reach d4: the Pawn on d2 is in the way.",
    violation_own_piece: "own-piece [e1 e2] The King on e1 cannot go to e2: White's own Pawn stands there.",
    violation_cannot_capture:
        "cannot-capture [c3 e5] The Rook on c3 cannot take the Knight on e5: in Modern Warfare Chess the Rook never captures.",
    violation_double_step_used:
        "double-step-used [e3 e5] The Pawn on e3 cannot go two steps to e5: it is not on its starting rank.",
    violation_bishop_deployment:
        "bishop-deployment [a1 c4 f1 h1] The Bishop on f1 cannot go to c4: here a Bishop moves only to the rank or file of one of its Rooks, and c4 is in line with none (a1 and h1).",
    violation_bishop_immune:
        "bishop-immune [e4 e5] The Pawn on e4 cannot take the Bishop on e5: only a Knight or a Bishop may capture a Bishop.",
    violation_pawn_not_suppressed:
        "pawn-not-suppressed [d5 e4] The Pawn on d5 is not suppressed: only one White piece (e4) is next to it, and two are needed.",
    violation_king_safety:
        "king-safety [d2 e1 e2] White's King cannot go from e1 to e2: there it would be in check from the Pawn on d2.",
    violation_no_castling: "no-castling [] White cannot castle: Modern Warfare Chess has no castling.",
    violation_no_piece: "no-piece [e6] There is no piece on e6.",

    input_ambiguous_move: "ambiguous-move: More than one Bishop can go to h6. Say which: c1h6 or f1h6.",
    input_unreadable_move: "unreadable-move: \"e2z9\" names a square off the board, which runs from a1 to h8.",

    ruling_sideways_step_spends_double_step:
        "double-step-used [d2 d4] The Pawn on d2 cannot go two steps to d4: it has already moved, though it stands on its starting rank.",
    ruling_who_suppresses: "e4xd5: d5=P e4=.",
    ruling_rook_need_not_see: "Bca6: a6=B c1=.",
    ruling_winning_rank: "Qc1: c1=Q c4=.",
    ruling_check_outranks_poliwin:
        "Qc8: c4=. c8=Q 1-0 poliwin (White wins by PoliWin: the Queen stands on c8, on the far rank.)",
    ruling_no_chess_specials: "e8-d8: d8=P e8=.",
    ruling_fifty_moves_each:
        "e5: e4=. e5=P 1/2-1/2 no-capture-limit (Draw: 100 plies have been played without a capture.)",
    ruling_repetition_needs_no_claim:
        "Ng8: g6=. g8=n 1/2-1/2 repetition (Draw by repetition: the same position has stood 3 times.)",
    ruling_poliwin_outranks_stalemate:
        "Qa8: a1=. a8=Q 1-0 poliwin (White wins by PoliWin: the Queen stands on a8, on the far rank.)",
    ruling_timeout_against_rooks:
        "1/2-1/2 timeout (Draw: White ran out of time, but Black has nothing beyond King and Rooks, and so could never win.)",
    ruling_bare_material_plays_on: "Kxb2: a1=. b2=K",
}
