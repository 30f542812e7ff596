## Proofs that a side cannot win

unwinnable_only-flag = { $side } can never win: it has nothing but its Flag.
unwinnable_lone-fighter = { $side } can never win: a lone Fighter Plane needs an enemy piece to hem the Flag in, and none of { $enemy }'s could do so without ending the Radar Lock.
