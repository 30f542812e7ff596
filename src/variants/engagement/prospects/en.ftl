## Engagement Chess has no proofs of its own that a side cannot win.
