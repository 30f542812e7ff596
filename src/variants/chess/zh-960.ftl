### Simplified Chinese, model-written.

game-name = 菲舍尔任意制象棋
game-summary = 底线棋子随机排列的国际象棋。请把阵形作为局面发送；双方的阵形可以不同。
game-credit = 由 Bobby Fischer 于 1996 年提出。规则依据国际棋联《国际象棋规则》（2023）及其 Chess960 指南，文字是我们自己写的。
rule-starting-arrays = 初始阵形
    .text = 底线棋子随机排列，王在两车之间，两象位于不同颜色的格子。易位后王和车的位置与普通国际象棋相同，所以其中一个可能不用移动。易位写作 O-O 或 O-O-O，也可以先写王的格子再写车的格子：f1g1。
