rules! {
    "world-war";
    piece_flag: "e1-e2: e1=. e2=F",
    piece_bomber: "d1-d7xI: d1=. d7=B check",
    piece_helicopter: "c1-c3: c1=. c3=H",
    piece_fighter_plane: "b1-a3: a3=P b1=.",
    piece_armor_tank: "a1-d4: a1=. d4=A",
    piece_cavalry_tank: "a2-b3: a2=. b3=C",
    piece_infantry: "e2-f3: e2=. f3=I",

    mechanic_blitz: "a1>c3: a1=. b2=A c3=I",
    mechanic_radar_lock: "a1-a8: a1=. a8=B check",

    ending_checkmate:
        "b1-b8: b1=. b8=B check 1-0 checkmate (Victory for White: Black's Flag on h8 is under Radar Lock from the Bomber on b8, and no move ends it.)",
    ending_stalemate: "g5-g6: g5=. g6=C 1/2-1/2 stalemate (Truce: Black has no legal move, so the game is drawn.)",
    ending_insufficient_material:
        "b1-c3xI: b1=. c3=P 1/2-1/2 insufficient-material (Draw: with only the Flags and at most one Fighter Plane left, neither side can win.)",
    ending_repetition: "g7-g8: g7=. g8=c 1/2-1/2 repetition (Draw by repetition: the same position has stood 2 times.)",
    ending_no_capture_limit:
        "g8-g7: g7=c g8=. 1/2-1/2 no-capture-limit (Draw: 2 plies have been played without a capture.)",
    ending_resignation: "1-0 resignation (White wins: Black resigned.)",
    ending_forfeit: "0-1 forfeit (Black wins: White forfeited the game.)",
    ending_agreement: "1/2-1/2 agreement (Draw by agreement.)",
    ending_timeout: "0-1 timeout (Black wins: White ran out of time.)",

    violation_game_over: "game-over [] The game is already over (Victory), so Black cannot move.",
    violation_one_action: "one-action [] White's move ended with the step before this one, and nothing may follow it.",
    violation_not_your_piece: "not-your-piece [e7] The Infantry on e7 is Black's, and it is White's turn.",
    violation_movement:
        "movement [e2 e4] The Infantry on e2 cannot go to e4: it moves one step in any direction, and captures only along ranks and files.",
    violation_path_blocked:
        "path-blocked [a1 a2 a3] The Armor Tank on a1 cannot reach a3: the Cavalry Tank on a2 is in the way.",
    violation_own_piece:
        "own-piece [a1 b2 c3] The Armor Tank on a1 cannot go to b2: White's own Infantry stands there. To advance the whole line, blitz: a1>c3, or blitz:a1c3.",
    violation_cannot_capture:
        "cannot-capture [c3 d4] The Infantry on c3 cannot take the Infantry on d4: Infantry captures only along ranks and files.",
    violation_blitz_formation:
        "blitz-formation [e2 e3] The Infantry on e2 has no White ground force right ahead of it toward e3, and a blitz needs two or more in an unbroken line.",
    violation_blitz_capture:
        "blitz-capture [a1 b2 c3] The blitz from a1 cannot take the Infantry on c3: it is led by the Infantry on b2, and only a Tank leads a diagonal capture.",
    violation_exchange:
        "exchange [a7 a8 b1] The Infantry entering a8 cannot be exchanged for that piece: White has lost no Bomber, and still has the Bomber on b1.",
    violation_king_safety:
        "king-safety [d1 e1 e8] That move would take White's Flag to e1, under Radar Lock from the Bomber on e8.",
    violation_no_castling: "no-castling [] White cannot castle: World War Chess has no castling.",
    violation_no_piece: "no-piece [e6] There is no piece on e6.",

    input_unreadable_move: "unreadable-move: \"e2z9\" names a square off the board, which runs from a1 to h8.",

    ruling_starting_array: "b1-a3: a3=P b1=.",
    ruling_blitz_square: "a1>c3: a1=. b2=A c3=I",
    ruling_flag_leads_no_diagonal_capture:
        "blitz-capture [a1 b2 c3] The blitz from a1 cannot take the Infantry on c3: it is led by the Flag on b2, and only a Tank leads a diagonal capture.",
    ruling_lost_pieces: "a7-a8=H: a7=. a8=H",
    ruling_exchange_on_entry_only:
        "exchange [a8 b8] The Infantry going from a8 to b8 cannot be exchanged: that is allowed only in the move that enters the far rank.",
    ruling_any_defence: "d5-e5xB: d5=. e5=I",
    ruling_timeout_against_flag:
        "1/2-1/2 timeout (Draw: White ran out of time, but Black has only its Flag, and so could never win.)",
    ruling_dead_positions: "c2-c3xI: c2=. c3=I",
    ruling_misprints: "movement [a3 c1] The Fighter Plane on c1 cannot go to a3: it leaps as a chess Knight does.",
}
