// The page's own words, in English and in model-written Chinese. Names, rules and rulings come from the API.

/** @import {Language} from "./types.js" */

export const WORDS = {
  otherLanguage: ["中文", "English"],
  games: ["Games", "棋种"],
  screens: ["Screens", "界面"],
  playScreen: ["Play", "对弈"],
  analyseScreen: ["Analyse", "分析"],
  auditScreen: ["Audit", "审核"],
  api: ["API", "接口文档"],
  comma: [", ", "，"],
  listComma: [", ", "、"],
  semicolon: ["; ", "；"],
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
  wouldEnd: ["This ends the game, {0}. {1}", "这一步将结束对局（{0}）。{1}"],
  wouldChange: ["Afterwards: {0}.", "之后：{0}。"],
  dueNow: ["This must come first: {0}", "必须先执行：{0}"],
  whichMove: ["Which move is meant?", "指的是哪一步？"],
  confirm: ["Confirm: {0}", "确认：{0}"],
  cancel: ["Cancel", "取消"],

  waiting: ["Waiting for the referee…", "正在等待裁判…"],
  unreachable: ["The referee could not be reached", "无法连接裁判"],
  timedOut: ["The referee did not answer in time", "裁判没有及时答复"],
  cancelled: ["Cancelled", "已取消"],
  stopWaiting: ["Cancel the search", "取消搜索"],
  refusedField: ["What was given for “{0}” cannot be used.", "“{0}”的内容无法使用。"],
  refusedRequest: ["The request cannot be used.", "无法处理该请求。"],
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
  redo: ["Redo", "恢复"],
  arrayNow: ["Array {0}", "第 {0} 号布阵"],
  flip: ["Flip", "翻转"],
  threats: ["Threats", "威胁"],
  unjudged: ["Not judged: it follows an illegal move", "未裁定：此前有不合法的着法"],
  copyLink: ["Copy link", "复制链接"],
  linkCopied: ["The link is copied. It restores all that you see.", "链接已复制，可恢复当前的一切。"],
  linkToCopy: ["This link restores all that you see:", "此链接可恢复当前的一切："],

  proposeRepairs: ["Propose repairs", "提出修复建议"],
  letters: ["Piece letters", "棋子字母"],
  "edit-replace": ["{0} becomes {1}", "{0} 改为 {1}"],
  "edit-insert": ["{0} is added", "补上 {0}"],
  "edit-delete": ["{0} is taken out", "删去 {0}"],
  asWritten: ["The moves as they are written", "按原样记录的着法"],
  tied: ["Tied: another reading is just as likely.", "并列：另有读法的可能性与它相同。"],
  incomplete: ["It does not reach the end of the record.", "它未能读到棋谱末尾。"],
  aProposal: ["A proposal. Nothing changes until you accept it.", "这只是建议。接受之前，一切保持原样。"],
  onlyAProposal: ["Proposal", "建议"],
  accept: ["Accept this repair", "接受此修复"],
  mended: ["The game is corrected. Undo takes that back.", "对局已更正。可用“悔棋”撤销。"],
  secondSheet: ["The other player's sheet of this game, if there is one", "对手对本局的记录（如有）"],
  secondUnreadable: ["The other player's sheet cannot be read.", "无法读取对手的记录。"],
  inDoubt: ["The moves with a wavy line are in doubt.", "带波浪线的着法尚有疑问。"],
  earlierFirst: ["Correct {0} first, or press Propose repairs.", "请先更正 {0}，或点击“提出修复建议”。"],
  resultFirst: ["This game gives two results. Choose one first.", "本局记有两个结果，请先选定一个。"],
  notOneGame: ["With that change the text would not read as one game.", "这样修改后，文本将无法读作一局棋。"],
  twoResults: ["The tag gives the result {0}, but the moves end in {1}.", "标签中的结果是 {0}，着法末尾却是 {1}。"],
  hasBlank: ["A move is written as ?.", "有一着记作“?”。"],
  makeResult: ["Make the result {0}", "将结果改为 {0}"],
  resultAndTags: ["Result and tags", "结果与标签"],
  result: ["Result", "结果"],
  newTag: ["New tag", "新标签"],
  itsValue: ["Its value", "标签内容"],
  setTags: ["Correct them", "更正"],
  tagChanged: ["{0}: {1} is now {2}.", "{0}：{1} 已改为 {2}。"],
  tagAdded: ["{0}: {1} is added.", "{0}：已补上 {1}。"],
  tagRemoved: ["{0}: {1} is taken out.", "{0}：已删去 {1}。"],
  corrections: ["Corrections", "更正记录"],
  corrected: ["corrections: {0}", "更正 {0} 处"],
  correctionsFound: [
    "This file was here before, and has its corrections again.",
    "此文件曾在这里打开过，之前的更正已恢复。",
  ],
  correcting: ["Correct {0}, and keep the rest:", "更正 {0}，其余着法保留："],
  pickToCorrect: ["Pick a move in the list to correct it.", "在着法列表中点选一步即可更正。"],
  rightMove: ["The right move", "正确的着法"],
  replaceMove: ["Replace", "替换"],
  insertMove: ["Insert before", "在其前插入"],
  removeMove: ["Take out", "删去"],

  askReferee: ["Ask the referee", "请裁判处理"],
  whiteResigns: ["White resigns", "白方认输"],
  blackResigns: ["Black resigns", "黑方认输"],
  whiteFlag: ["White's flag falls", "白方超时"],
  blackFlag: ["Black's flag falls", "黑方超时"],
  otherEnding: ["Another ending", "其他终局方式"],
  whiteForfeits: ["White forfeits", "白方弃权"],
  blackForfeits: ["Black forfeits", "黑方弃权"],
  whiteIllegal: ["White's illegal move", "白方违规着法"],
  blackIllegal: ["Black's illegal move", "黑方违规着法"],
  whiteAbsent: ["White is absent", "白方缺席"],
  blackAbsent: ["Black is absent", "黑方缺席"],
  bothForfeit: ["Both forfeit", "双方弃权"],
  awardWhite: ["Award 1-0", "裁定 1-0"],
  awardBlack: ["Award 0-1", "裁定 0-1"],
  awardDraw: ["Award a draw", "裁定和棋"],
  endSo: ["End the game so", "以此结束对局"],
  agreeDraw: ["Agree a draw", "双方议和"],
  claimDraw: ["Claim a draw", "要求判和"],
  claimRefused: ["The claim is refused", "判和要求被驳回"],
  canWhiteWin: ["Can White still win?", "白方还能赢吗？"],
  canBlackWin: ["Can Black still win?", "黑方还能赢吗？"],
  canWhiteForce: ["Can White force a win?", "白方能强制取胜吗？"],
  canBlackForce: ["Can Black force a win?", "黑方能强制取胜吗？"],
  within: ["Moves for a forced win", "强制取胜的步数上限"],
  beforeTheTurn: ["This is about the position before the unfinished turn.", "以下针对的是本回合开始之前的局面。"],
  boardAlone: ["The game is over. This is about the board alone.", "对局已经结束。以下只针对棋盘上的局面。"],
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

  options: ["Options", "选项"],
  positionNow: ["The position on the board", "棋盘上的局面"],
  position: ["Another position", "其他局面"],
  newGame: ["New game", "新对局"],
  usePosition: ["Start from this position", "从此局面开始"],
  array: ["Starting array: its number or letters", "初始布阵：编号或字母"],
  atRandom: ["At random", "随机"],
  editPosition: ["Edit on the board", "在棋盘上编辑"],
  editor: ["Position editor", "局面编辑器"],
  tools: ["What a click on the board does", "点击棋盘时使用的工具"],
  moveTool: ["Move", "移动"],
  eraser: ["Remove", "移除"],
  sideToMove: ["The side to move", "行棋方"],
  clearBoard: ["Clear", "清空"],
  undoEdit: ["Undo", "撤销"],
  textFirst: [
    "The text in the box is not a board yet. Correct it there, or press Clear.",
    "输入框中的文本还不是一个棋盘。请先在那里改正，或点击“清空”。",
  ],
  positionIsValid: ["The position is valid.", "局面有效。"],
  notChecked: ["The referee could not be reached, so the position is not checked.", "无法连接裁判，局面尚未检查。"],
  zeroIsOff: ["A ply is one side's move. 0 turns a rule off.", "一方走一着为半回合。填 0 表示关闭该规则。"],
  notInForce: ["Not in force until you start a game. Now: {0}", "开始新对局后才生效。当前：{0}"],
  detectEncoding: ["Detect it", "自动检测"],
  "choice-first-move": ["On a Pawn's first move", "仅限兵的第一步"],
  "choice-home-rank": ["From the starting rank", "位于起始横线即可"],
  "choice-annihilation": ["Destroy every unit", "消灭全部单位"],
  "choice-king": ["Capture the King", "吃掉王"],
  "choice-pieces": ["Capture the King and all heirs", "吃掉王及所有继承者"],
  "choice-loss": ["Always loses", "一律判负"],
  "choice-material": ["Draws against too little material", "对方子力不足则判和"],
  "choice-lone-minor": ["Draws against a lone Knight or Bishop too", "对方仅剩单马或单象也判和"],
  "choice-bare-king": ["Draws only against a bare King", "仅在对方只剩王时判和"],
  "choice-fide": ["FIDE, since 2023", "国际棋联，2023 年起"],
  "choice-fide-2014": ["FIDE, July 2014 to 2022", "国际棋联，2014 年 7 月至 2022 年"],
  "choice-fide-2009": ["FIDE, before July 2014", "国际棋联，2014 年 7 月之前"],
  "choice-proof": ["Draws if no win is possible", "对方不可能获胜则判和"],
  "choice-claim": ["A draw may be claimed", "可要求判和"],
  "choice-off": ["The game goes on", "对局继续"],
  "choice-violation": ["A violation", "视为违规"],
  "choice-stand": ["It stands as it was played", "按实际走法保留"],
  "choice-warn": ["They are left unplayed", "不予执行"],

  pastePgn: ["Paste one game or many", "粘贴一局或多局棋谱"],
  loadPgn: ["Load", "载入"],
  openFile: ["Open a file", "打开文件"],
  savePgn: ["Save this game", "保存本局"],
  saved: ["The game is saved.", "对局已保存。"],
  untagged: ["Unnamed games", "未注明的棋种"],
  asPgnSays: ["Chess", "国际象棋"],
  encoding: ["Encoding", "文件编码"],
  saveRound: ["Save the round", "保存本轮"],
  roundSaved: ["The round is saved as", "本轮已保存为"],
  stillInvalid: ["Games that are still invalid: {0}.", "仍有 {0} 局无效。"],
  savedAsUtf8: ["It is now in UTF-8.", "文件编码已改为 UTF-8。"],
  bytesLost: [
    "Some of its bytes were no text, and stand as �. Check Encoding.",
    "其中有些字节不是文本，已写作 �。请检查“文件编码”。",
  ],
  notKept: ["This browser cannot keep the file, so save before you leave.", "此浏览器无法保留该文件，离开前请先保存。"],
  summary: [
    "Games: {0}. Valid: {1} (with an unverified result: {2}). Invalid: {3}. With warnings: {4}. Corrected: {5}.",
    "共 {0} 局。有效 {1} 局（其中 {2} 局结果无法核实），无效 {3} 局，有警告 {4} 局，已更正 {5} 局。",
  ],
  onlyInvalid: ["Only the invalid and corrected", "只显示无效或已更正的对局"],
  hasWarnings: ["has warnings", "有警告"],
  noGames: ["There is no game in this text.", "其中没有对局。"],
  unreadableGame: ["This game cannot be read", "无法读取这局棋"],
  valid: ["valid", "有效"],
  unverified: ["unverified", "无法核实"],
  invalid: ["invalid", "无效"],
  unfinished: ["Every move is legal, and the game goes on.", "所有着法均合法，对局尚未结束。"],
  atLine: ["line {0}", "第 {0} 行"],

  rules: ["Rules", "规则"],
  askRules: ["Ask about a rule", "询问规则"],
  search: ["Search", "搜索"],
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

function isChinese() {
  return document.documentElement.lang.startsWith("zh");
}

/** @param {Key} key @param {...(string | number)} values for {0}, {1} and so on */
export function word(key, ...values) {
  const text = WORDS[key][isChinese() ? 1 : 0];
  return text.replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

/** The words for an id of the service's, or the id itself if it is newer than the page. @param {string} id */
export function wordOr(id) {
  return Object.hasOwn(WORDS, id) ? word(/** @type {Key} */ (id)) : id;
}

/** The service refuses the shape of a request in English alone. @param {string} text @param {string | null} field */
export function inOurLanguage(text, field) {
  if (!isChinese() || /\p{Script=Han}/u.test(text)) return text;
  return field ? word("refusedField", field) : word("refusedRequest");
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
