## Proofs that a side cannot win

unwinnable_material = { $side } can never win: no winning position exists with the pieces that are left.
