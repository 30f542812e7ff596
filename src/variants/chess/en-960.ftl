### What Chess960 says differently from chess.

game-name = Chess960
game-summary = Chess from a shuffled first rank. Send the array as a position; the two sides' arrays may differ.
game-credit = By Bobby Fischer, 1996. The rules are the FIDE Laws of Chess (2023), with their guidelines for Chess960, told in our own words.
rule-starting-arrays = Starting arrays
    .text = The first rank is shuffled, with the King between the Rooks and the Bishops on opposite colours. Castling puts the King and the Rook where they would stand in chess, so one of them may stay put. It is written O-O or O-O-O, or as the King's square and then the Rook's: f1g1.

rule-differences = How it differs from chess
    .text = Only the start differs: the pieces of the first rank are shuffled, alike for both sides. Castling ends on the same squares as in chess, wherever the King and the Rook began.
rule-start = How a game starts
    .text = White moves first, and the players then take turns. Each side has the sixteen pieces of chess on the 8×8 board. The first rank is one of 960 arrays, with the Bishops on opposite colours and the King between the Rooks, and Black's mirrors White's.
