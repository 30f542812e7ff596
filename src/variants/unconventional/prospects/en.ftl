## Proofs that a side cannot win

unwinnable_infected-leader = { $side } can never win: its only piece is an infected leader, who would die of any capture, and { $enemy } has nothing that could kill its own leaders.
