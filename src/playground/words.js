// The page's own words, in English and Chinese. Names, rules and rulings come from the API.

const WORDS = {
  otherLanguage: ["中文", "English"],
  games: ["Games", "棋种"],
  api: ["API", "接口文档"],
  keys: [
    "Click or drag a piece. By keyboard: arrows move, Enter picks, Escape drops.",
    "点击或拖动棋子。键盘操作：方向键移动，回车选择，Esc 取消。",
  ],
  board: ["Board", "棋盘"],
  white: ["White to move", "轮到白方走"],
  black: ["Black to move", "轮到黑方走"],
  check: ["under attack", "正受到攻击"],
  target: ["a legal target", "合法目标"],
  typeMove: ["Type a move", "输入着法"],
  play: ["Play", "走棋"],
  illegal: ["Illegal move", "不合法的着法"],
  showRule: ["Show the rule", "查看规则"],
  turnSoFar: ["This turn so far:", "本回合已走："],
  endTurn: ["End turn", "结束回合"],
  stepBack: ["Take a step back", "撤回一步"],
  choose: ["Choose:", "请选择："],
  pickPiece: ["Pick a marked piece.", "请选择标出的棋子。"],
  pickTarget: ["Pick a marked square.", "请选择标出的格子。"],
  destroys: ["This destroys:", "这一着将消灭："],
  confirm: ["Confirm", "确认"],
  cancel: ["Cancel", "取消"],
  moves: ["Moves", "着法"],
  undo: ["Undo", "悔棋"],
  flip: ["Flip", "翻转"],
  copyLink: ["Copy link", "复制链接"],
  link: ["This link restores the game:", "此链接可以恢复对局："],
  setUp: ["Game and position", "对局与局面"],
  position: ["Position", "局面"],
  newGame: ["New game", "新对局"],
  usePosition: ["Start from this position", "从此局面开始"],
  loadPgn: ["Load", "载入"],
  openFile: ["Open a file", "打开文件"],
  savePgn: ["Save this game", "保存本局"],
  noGames: ["There is no game in this PGN.", "这份 PGN 中没有对局。"],
  falseResult: ["The moves contradict the result in this record.", "着法与记录中的结果不符。"],
  rules: ["Rules", "规则"],
  ours: ["our ruling", "我们的裁定"],
  piece: ["Pieces", "棋子"],
  mechanic: ["Play", "玩法"],
  ending: ["Endings", "终局"],
  violation: ["Violations", "违规"],
  input: ["Move text", "着法文本"],
  ruling: ["Our rulings", "我们的裁定"],
  lastRequest: ["The last request", "上一个请求"],
};

/** @returns {"en" | "zh"} */
export function language() {
  return document.documentElement.lang.startsWith("zh") ? "zh" : "en";
}

/** @param {string} key @returns {string} the key itself, if it has no words */
export function word(key) {
  return /** @type {Record<string, string[]>} */ (WORDS)[key]?.[language() === "zh" ? 1 : 0] ?? key;
}

/** @param {string} tag a language tag, such as zh-CN */
export function setLanguage(tag) {
  document.documentElement.lang = tag.startsWith("zh") ? "zh-Hans" : "en";
  for (const node of document.querySelectorAll("[data-word]")) {
    node.textContent = word(node.getAttribute("data-word") ?? "");
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    const label = word(node.getAttribute("data-label") ?? "");
    node.setAttribute("aria-label", label);
    if (node instanceof HTMLInputElement) node.placeholder = label;
  }
}
