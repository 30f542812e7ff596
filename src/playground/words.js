// The page's own words, in English and in model-written Chinese. Names, rules and rulings come from the API.

/** @import {Language} from "./types.js" */

export const WORDS = {
  otherLanguage: ["中文", "English"],
  games: ["Games", "棋种"],
  api: ["API", "接口文档"],
  comma: [", ", "，"],
  listComma: [", ", "、"],
  labelled: ["{0}: {1}", "{0}：{1}"],
  counted: ["{0} ({1}): ", "{0}（{1}）："],
  coloredPiece: ["{0} {1}", "{0}的{1}"],

  board: ["Board", "棋盘"],
  white: ["White", "白方"],
  black: ["Black", "黑方"],
  whiteToMove: ["White to move", "轮到白方走"],
  blackToMove: ["Black to move", "轮到黑方走"],
  hint: ["Pick any piece to see how it moves.", "点选任意棋子，即可查看它的走法。"],
  notItsTurn: ["It is not this side's turn.", "现在不轮到这一方走。"],
  cannotMove: ["It cannot move now.", "它现在无法移动。"],
  barredBy: ["It cannot move now: {0}.", "它现在无法移动：{0}。"],
  attackedFrom: ["Attacked from {0}.", "正受到来自 {0} 的攻击。"],
  typeMove: ["Type a move", "输入着法"],
  play: ["Play", "走棋"],
  illegal: ["Illegal move", "不合法的着法"],
  showRule: ["Show the rule", "查看规则"],
  turnSoFar: ["This turn so far: {0}", "本回合已走：{0}"],
  endTurn: ["End turn", "结束回合"],
  stepBack: ["Take a step back", "撤回一步"],
  choose: ["Choose what it becomes:", "请选择它变成什么："],
  noChange: ["No change", "保持不变"],
  castle: ["Castle", "易位"],
  atOwnSquare: ["At its own square", "瞄准自身所在格"],
  otherActions: ["More…", "更多…"],
  offered: ["Allowed now", "现在可用"],
  notOffered: ["Not allowed: try one to see why", "不可用：试一试即知原因"],
  pickPiece: ["Pick the piece.", "请选择棋子。"],
  pickSquare: ["Pick the square.", "请选择格子。"],
  destroyed: ["destroyed", "被消灭"],
  squaresLost: ["squares lost", "消失的格子"],
  confirm: ["Confirm: {0}", "确认：{0}"],
  cancel: ["Cancel", "取消"],

  waiting: ["Waiting for the referee…", "正在等待裁判…"],
  unreachable: ["The referee could not be reached", "无法连接裁判"],
  timedOut: ["The referee did not answer in time", "裁判没有及时答复"],
  notAccepted: ["Not accepted, so nothing has changed", "未被接受，一切保持原样"],
  notOpened: ["This link could not be opened", "无法打开此链接"],
  gameIsSafe: ["Nothing has changed, and your game is safe.", "一切保持原样，对局安然无恙。"],
  addressIsKept: ["The address is kept, so your game is safe.", "地址保持不变，对局安然无恙。"],
  retry: ["Retry", "重试"],
  ignoredInLink: [
    "The game is open. These parts of its link are not options of it, and were ignored:",
    "对局已打开。链接中的以下内容不是该棋种的选项，已被忽略：",
  ],
  branched: [
    "This begins a new line. Your browser's Back returns to the record.",
    "已开始新的变化。用浏览器的“后退”可回到原记录。",
  ],

  moves: ["Moves", "着法"],
  first: ["To the start", "回到开头"],
  previous: ["One move back", "上一着"],
  next: ["One move on", "下一着"],
  last: ["To the end", "跳到结尾"],
  undo: ["Undo", "悔棋"],
  flip: ["Flip", "翻转"],
  threats: ["Threats", "威胁"],
  unjudged: ["Not judged: it follows an illegal move", "未裁定：此前有不合法的着法"],
  copyLink: ["Copy link", "复制链接"],
  linkCopied: ["The link is copied. It restores all that you see.", "链接已复制，可恢复当前的一切。"],
  linkToCopy: ["This link restores all that you see:", "此链接可恢复当前的一切："],

  askReferee: ["Ask the referee", "请裁判处理"],
  whiteResigns: ["White resigns", "白方认输"],
  blackResigns: ["Black resigns", "黑方认输"],
  agreeDraw: ["Agree a draw", "双方议和"],
  claimDraw: ["Claim a draw", "要求判和"],
  claimRefused: ["The claim is refused", "判和要求被驳回"],
  canWhiteWin: ["Can White still win?", "白方还能赢吗？"],
  canBlackWin: ["Can Black still win?", "黑方还能赢吗？"],
  onlyALine: ["Demonstration", "演示"],
  backToGame: ["Back to the game", "回到对局"],
  claimConfirmed: ["The recorded result, {0}, is confirmed", "记录的结果 {0} 已核实"],
  claimUnverified: ["The recorded result, {0}, is unverified", "记录的结果 {0} 无法核实"],
  claimContradicted: ["The recorded result, {0}, is false", "记录的结果 {0} 与对局不符"],

  legend: ["Pieces and marks", "棋子与标记"],
  missing: ["missing square", "已消失的格子"],
  border: ["border between the territories", "双方领土的分界线"],
  target: ["legal target", "合法目标"],
  reach: ["where the waiting side's piece could go", "等待方的棋子可到之处"],
  played: ["changed by the last move", "上一着改变的格子"],
  threat: ["attacked by the waiting side", "受到等待方的攻击"],
  fault: ["part of an illegal move", "与不合法着法有关的格子"],
  victim: ["destroyed if you confirm", "确认后将被消灭"],

  setUp: ["New game and options", "新对局与选项"],
  positionNow: ["The position on the board", "棋盘上的局面"],
  position: ["Another position", "其他局面"],
  newGame: ["New game", "新对局"],
  usePosition: ["Start from this position", "从此局面开始"],
  zeroIsOff: ["A ply is one side's move. 0 turns a rule off.", "一方走一着为半回合。填 0 表示关闭该规则。"],
  notInForce: ["Not in force until you start a game. Now: {0}", "开始新对局后才生效。当前：{0}"],
  "choice-first-move": ["On a Pawn's first move", "仅限兵的第一步"],
  "choice-home-rank": ["From the starting rank", "位于起始横线即可"],
  "choice-annihilation": ["Destroy every unit", "消灭全部单位"],
  "choice-king": ["Capture the King", "吃掉王"],
  "choice-pieces": ["Capture the King and all heirs", "吃掉王及所有继承者"],
  "choice-loss": ["Always loses", "一律判负"],
  "choice-material": ["Draws against too little material", "对方子力不足则判和"],
  "choice-lone-minor": ["Draws against a lone Knight or Bishop too", "对方仅剩单马或单象也判和"],
  "choice-proof": ["Draws if no win is possible", "对方不可能获胜则判和"],
  "choice-claim": ["A draw may be claimed", "可要求判和"],
  "choice-off": ["The game goes on", "对局继续"],
  "choice-violation": ["They are illegal", "视为违规"],
  "choice-warn": ["They are left unplayed", "不予执行"],

  records: ["Records (PGN)", "棋谱（PGN）"],
  pastePgn: ["Paste one game or many", "粘贴一局或多局棋谱"],
  untagged: ["Games that name no variant", "未注明棋种的对局"],
  asPgnSays: ["Chess, the PGN standard", "按标准视为国际象棋"],
  loadPgn: ["Load", "载入"],
  openFile: ["Open a file", "打开文件"],
  savePgn: ["Save this game", "保存本局"],
  saved: ["The whole record is saved.", "完整棋谱已保存。"],
  noGames: ["There is no game in this text.", "其中没有对局。"],
  unreadableGame: ["This game cannot be read", "无法读取这局棋"],
  summary: [
    "Games: {0}. Valid: {1} (with an unverified result: {2}). Invalid: {3}. With warnings: {4}.",
    "共 {0} 局。有效 {1} 局（其中 {2} 局结果无法核实），无效 {3} 局，有警告 {4} 局。",
  ],
  onlyInvalid: ["Show only the invalid games", "只显示无效的对局"],
  valid: ["valid", "有效"],
  unverified: ["unverified", "无法核实"],
  invalid: ["invalid", "无效"],
  unfinished: ["Every move is legal, and the game goes on.", "所有着法均合法，对局尚未结束。"],
  atLine: ["line {0}", "第 {0} 行"],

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

/** @typedef {keyof typeof WORDS} Key */

/** @param {Key} key @param {...(string | number)} values for {0}, {1} and so on */
export function word(key, ...values) {
  const text = WORDS[key][document.documentElement.lang.startsWith("zh") ? 1 : 0];
  return text.replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

/** The words for an id of the service's, or the id itself if it is newer than the page. @param {string} id */
export function wordOr(id) {
  return Object.hasOwn(WORDS, id) ? word(/** @type {Key} */ (id)) : id;
}

/** The words for a value of an option, or the value itself if it is newer than the page. @param {string} value */
export function choiceWord(value) {
  return Object.hasOwn(WORDS, `choice-${value}`) ? wordOr(`choice-${value}`) : value;
}

/** @param {Language} lang */
export function setLanguage(lang) {
  document.documentElement.lang = lang === "zh" ? "zh-Hans" : "en";
  for (const node of document.querySelectorAll("[data-word]"))
    node.textContent = wordOr(node.getAttribute("data-word") ?? "");
  for (const node of document.querySelectorAll("[data-label]")) {
    const label = wordOr(node.getAttribute("data-label") ?? "");
    node.setAttribute("aria-label", label);
    if (node.matches("input, textarea")) node.setAttribute("placeholder", label);
    if (node.matches("button")) node.setAttribute("title", label);
  }
}
