## Proofs that a side cannot win

unwinnable_bare-king = { $side } can never mate: it has nothing but its King.
unwinnable_material = { $side } can never mate: no mate can be set up with the pieces that are left, even with { $enemy }'s own to hem the King in.
unwinnable_no-check = { $side } can never mate: the Pawns are locked for good, and nothing of { $side }'s can attack a square that { $enemy }'s King can reach.
unwinnable_no-net = { $side } can never mate: no Pawn can promote, and wherever { $enemy }'s King could be checked, it keeps a way out that nothing can cover or block.
