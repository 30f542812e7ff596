rules! {
    "unconventional";
    piece_president: "Pa1-b2: a1=. b2=P",
    piece_joint_chiefs: "Ja1-a2: a1=. a2=J",
    piece_national_guard: "Gc2-b3: b3=G c2=.",
    piece_special_forces: "Fg2-g4: g2=. g4=F",
    piece_marine: "Mb3-d5: b3=. d5=M",
    piece_ranger: "Rc3-d5: c3=. d5=R",
    piece_airborne: "drop:b2d7: b2=. d7=A status:green",
    piece_aircraft_carrier: "Vd6xe8: e8=.",
    piece_terrorist: "Td4xf6: d4=. f6=T status:green",
    piece_civilian: "Cb4-b5: b4=. b5=C",
    piece_hacker: "hack:d2d10: d2=. d10=.",
    piece_propaganda: "purge:b1: b1=. f9=.",
    piece_tactical_nuke: "launch:b1d9: b1=. c9=. d9=. e9=. status:red",
    piece_strategic_nuke: "launch:c1d8: c1=. c9=. d8=* e9=. status:red",
    piece_chemical_weapon: "launch:d1d9: c9=. d1=. e9=. status:red",
    piece_biological_weapon: "launch:e1c9: e1=. contaminated:c9 infected:c9 status:red",

    mechanic_status: "drop:b2d7: b2=. d7=A status:green",
    mechanic_draft: "draft:b4=M: b4=M",
    mechanic_strike: "strike:d4f6: d4=. f6=T status:green",
    mechanic_infiltrate: "infiltrate:d9: d9=T status:green used:w-infiltrate",
    mechanic_bomb: "bomb:d6: d6=. d7=. status:red used:w-bomb",
    mechanic_launch: "launch:b1d9: b1=. d9=. d10=. e8=. status:red",
    mechanic_hack: "hack:d2d10: d2=. d10=.",
    mechanic_purge: "purge:b1: b1=. d5=. f9=.",
    mechanic_burrow: "burrow:g2: g2=. burrowed:w-light",
    mechanic_surface: "surface:c3: c3=F",
    mechanic_drop: "drop:f2d7: d7=A f2=. status:green",
    mechanic_enrage: "enrage:d4/Td4xe5: d4=. e5=T status:yellow",
    mechanic_infection: "launch:b1b9: b1=. contaminated:b9 infected:b9,c9,d8 status:yellow",

    ending_mutual_destruction:
        "bomb:d6: d5=. d6=. d7=. status:red used:w-bomb 1/2-1/2 mutual-destruction (Draw by mutual destruction: neither side has a President or Joint Chiefs of Staff left.)",
    ending_leaders_captured:
        "launch:b1g12: b1=. g12=. status:red 1-0 leaders-captured (White wins: Black has neither President nor Joint Chiefs of Staff left.)",
    ending_stalemate: "Pa1-a2: a1=. a2=P 1/2-1/2 stalemate (Draw by stalemate: Black has no legal move.)",
    ending_repetition:
        "Pg11-g12: g11=. g12=p 1/2-1/2 repetition (Draw by repetition: the same position has stood 2 times.)",
    ending_no_capture_limit:
        "Pg12-g11: g11=p g12=. 1/2-1/2 no-capture-limit (Draw: 2 plies have been played without a capture.)",
    ending_resignation: "1-0 resignation (White wins: Black resigned.)",
    ending_forfeit: "0-1 forfeit (Black wins: White forfeited the game.)",
    ending_agreement: "1/2-1/2 agreement (Draw by agreement.)",
    ending_timeout: "0-1 timeout (Black wins: White ran out of time.)",

    violation_game_over: "game-over [] The game is already over (a side has no leader left), so Black cannot move.",
    violation_one_action: "one-action [] White's move ended with the step before this one, and nothing may follow it.",
    violation_empty_turn: "empty-turn [] Enraging is not a move: White must follow it with one, in the same turn.",
    violation_no_promotion:
        "no-promotion [b4 b5] Nothing is promoted on b5: Unconventional Warfare Chess has no promotion. Send the move without the last letter.",
    violation_not_your_piece: "not-your-piece [b9] The Civilian on b9 is Black's, and it is White's turn.",
    violation_movement:
        "movement [b4 b6] The Civilian on b4 cannot go to b6: it moves one step along a rank or file, and never captures.",
    violation_own_piece: "own-piece [b3 b4] The Civilian on b4 cannot go to b3: White's own Marine stands there.",
    violation_cannot_capture:
        "cannot-capture [d4 d5] The Terrorist on d4 cannot capture the Marine on d5: it moves one step in any direction, and captures only diagonally, by one step or a leap of two.",
    violation_capture_only:
        "capture-only [a2 a4] The Aircraft Carrier on a2 reaches a4 only to capture, and a4 is empty: it moves one step diagonally, and captures without moving at a distance of exactly two.",
    violation_wrong_piece: "wrong-piece [b3] The Marine on b3 cannot use \"draft\": only a Civilian can.",
    violation_escalation:
        "escalation [b1 d9 e12] Launching the Chemical Weapon on b1 at d9 needs yellow; the status is yellow, but Black's Propaganda on e12 lowers it to green for you.",
    violation_once_per_game:
        "once-per-game [d9] White has already used \"infiltrate\", which each player has once in a game.",
    violation_missing_square:
        "missing-square [d4 d5 d6] The Marine on d4 cannot leap to d6: the board is missing d5 on the way.",
    violation_ranger_immune:
        "ranger-immune [d4 e5] The Ranger on e5 cannot be captured from d4: no Terrorist can capture a Ranger.",
    violation_jammed:
        "jammed [b1 d9 e10] The Chemical Weapon on b1 cannot be launched at e10: Black's Hacker on d9 jams its own square and those next to it.",
    violation_weapon_guarded:
        "weapon-guarded [b11 b12 c11 c12 d2] The Hacker on d2 cannot hack the Tactical Nuke on b12: it is guarded by the Airborne on b11, the National Guard on c11 and the Joint Chiefs of Staff on c12.",
    violation_no_target:
        "no-target [d2 d7] The Hacker on d2 finds no Black weapon on d7: it hacks only a Nuke, a Chemical Weapon or a Biological Weapon.",
    violation_drop_square:
        "drop-square [b2 b10 c10 d8] The Airborne on b2 cannot drop on d8: that square is threatened by the Marine on b10 and the Ranger on c10.",
    violation_surface_square:
        "surface-square [c4] Special Forces cannot surface on c4, a light square: White's burrowed from a dark square, and must return on one.",
    violation_not_angry:
        "not-angry [b4] The Civilian on b4 is not angry. A Civilian is angry only for the move after a Civilian of its side died next to it.",
    violation_no_castling: "no-castling [] White cannot castle: Unconventional Warfare Chess has no castling.",
    violation_no_piece: "no-piece [e6] There is no piece on e6.",

    input_unreadable_move: "unreadable-move: \"e2z9\" names a square off the board, which runs from a1 to g12.",

    ruling_board_and_array: "Pe1-e2: e1=. e2=P",
    ruling_civilians_before_yellow: "Rd4xd5: d4=. d5=R",
    ruling_ban_lifted_at_yellow: "Gd4xd5: d4=. d5=G status:yellow",
    ruling_propaganda_only_limits: "Md6-e7: d6=. e7=M status:green",
    ruling_strike_need_not_capture: "strike:d4: d4=T status:green",
    ruling_strategic_nuke_can_be_captured: "Gd4xd5: d4=. d5=G",
    ruling_own_hacker_does_not_jam: "launch:b1e10: b1=. d9=. status:yellow",
    ruling_how_infection_behaves: "Md4xd6: d4=. d6=M",
    ruling_bomb_spares_nobody: "bomb:d6: c7=. d6=. d7=. e6=. e7=. status:red used:w-bomb",
    ruling_when_anger_is_used: "Pa1-a2: a1=. a2=P",
    ruling_once_for_each_player: "bomb:d6: d6=. status:red used:b-bomb,w-bomb",
    ruling_reach: "launch:b1d9: b1=. b7=. d9=* f11=. status:red",
    ruling_purge_needs_a_terrorist: "no-target [e1] The Propaganda on e1 has nothing to purge: Black has no Terrorist.",
    ruling_what_a_missing_square_stops: "Vd4xd6: d6=.",
    ruling_special_forces_capture: "Fd4xf6: d4=. f6=F",
    ruling_drops_are_unlimited: "drop:d8a9: a9=A d8=. status:green",
    ruling_threats_ignore_the_status:
        "weapon-guarded [d2 d10 e11] The Hacker on d2 cannot hack the Tactical Nuke on d10: it is guarded by the Terrorist on e11.",
    ruling_draws:
        "bomb:d6: d5=. d6=. d7=. status:red used:w-bomb 1/2-1/2 mutual-destruction (Draw by mutual destruction: neither side has a President or Joint Chiefs of Staff left.)",
}
