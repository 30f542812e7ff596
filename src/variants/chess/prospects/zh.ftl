## 一方无法获胜的证明

unwinnable_material = { $side }不可能获胜：以现有子力，不存在任何获胜局面。
