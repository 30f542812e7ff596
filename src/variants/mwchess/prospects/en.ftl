## Proofs that a side cannot win

unwinnable_only-rooks = { $side } can never win: it has nothing beyond King and Rooks, and a Rook gives no check.
unwinnable_stranded-bishops = { $side } can never win: with no Rook to deploy by and nothing to capture, its Bishops can never move, and so never give check.
