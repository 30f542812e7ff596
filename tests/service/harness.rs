use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStderr, Command, Stdio};
use std::time::Duration;

use reqwest::Method;
use reqwest::blocking::Client;
use reqwest::header::HeaderMap;
use serde_json::Value;

pub const VARIANTS: [&str; 6] = ["mwchess", "world-war", "engagement", "unconventional", "chess", "chess960"];
pub const ADJUDICATE: &str = "/v1/mwchess/adjudicate";
pub const REPLAY: &str = "/v1/mwchess/replay";

pub fn binary() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_warchess-arbiter"));
    command.env_clear().current_dir(env!("CARGO_MANIFEST_DIR"));
    command
}

/// Runs a command to its end, and gives its exit code, standard output and standard error.
pub fn run(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    finish(binary().args(arguments), input)
}

pub fn finish(command: &mut Command, input: &[u8]) -> (i32, String, String) {
    let (code, output, errors) = finish_in_bytes(command, input);
    (code, String::from_utf8(output).unwrap(), errors)
}

pub fn finish_in_bytes(command: &mut Command, input: &[u8]) -> (i32, Vec<u8>, String) {
    let piped = Stdio::piped;
    let mut child = command.stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    (output.status.code().unwrap(), output.stdout, String::from_utf8(output.stderr).unwrap())
}

/// What `fix` makes of this file, with its exit code and its lines on standard error.
pub fn fix(file: &str, flags: &[&str]) -> (i32, String, String) {
    run(&[&["fix", "-"], flags].concat(), file.as_bytes())
}

/// Writes a file of this name for one test, and gives its path.
pub fn scratch_file(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, bytes).unwrap();
    path
}

/// MWChess moves that can go on for ever once repetition and the clock are off.
pub fn shuffle(plies: usize) -> Vec<&'static str> {
    ["a2a3", "a7a6"].into_iter().chain(["a3b3", "a6b6", "b3a3", "b6a6"].into_iter().cycle()).take(plies).collect()
}

pub struct Server {
    pub process: Child,
    pub address: String,
    log: BufReader<ChildStderr>,
    client: Client,
}

pub fn start() -> Server {
    start_with(&[])
}

pub fn start_with(flags: &[&str]) -> Server {
    launch(binary().args(flags))
}

pub fn launch(command: &mut Command) -> Server {
    let mut process = command.args(["--port", "0", "--workers", "1"]).stderr(Stdio::piped()).spawn().unwrap();
    let log = BufReader::new(process.stderr.take().unwrap());
    let client = Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none()).build().unwrap();
    let mut server = Server { process, address: String::new(), log, client };
    let line = server.log_line();
    server.address = line.split_once("http://").unwrap_or_else(|| panic!("no address in {line:?}")).1.trim().into();
    server
}

impl Server {
    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: impl Into<Vec<u8>>) -> Answer {
        let request = self.client.request(method.parse::<Method>().unwrap(), format!("http://{}{path}", self.address));
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let response = request.body(body.into()).send().unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let bytes = response.bytes().unwrap().to_vec();
        let text = String::from_utf8_lossy(&bytes).into_owned();
        Answer { status, headers, json: serde_json::from_str(&text).unwrap_or_default(), text, bytes }
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send("GET", path, &[], "")
    }

    pub fn post(&self, path: &str, body: impl ToString) -> Answer {
        self.send("POST", path, &[], body.to_string())
    }

    /// The report on the one game of a PGN file.
    #[track_caller]
    pub fn audit(&self, query: &str, pgn: &str) -> Value {
        let mut games = self.post(&format!("/v1/pgn?{query}"), pgn).ok()["games"].take();
        assert_eq!(items(&games).len(), 1, "{pgn}");
        games[0].take()
    }

    /// That game's claim, the reason of its outcome and the codes of its warnings, with `-` for what it lacks.
    #[track_caller]
    pub fn verdict(&self, query: &str, pgn: &str) -> String {
        let game = self.audit(query, pgn);
        assert!(game["error"].is_null(), "{game}");
        let replay = &game["replay"];
        let [claim, reason] = [&replay["claim"], &replay["outcome"]["reason"]].map(|word| word.as_str().unwrap_or("-"));
        [vec![claim, reason], column(&replay["warnings"], "code")].concat().join(" ")
    }

    /// Opens a POST of `length` bytes, and sends only the first of them.
    pub fn begin_post(&self, path: &str, length: usize, first_bytes: &str) -> TcpStream {
        let head = format!("POST {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\nContent-Length: {length}");
        self.open(format!("{head}\r\n\r\n{first_bytes}"))
    }

    /// Opens a connection, and sends these bytes.
    pub fn open(&self, bytes: impl AsRef<[u8]>) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.write_all(bytes.as_ref()).unwrap();
        stream
    }

    /// The value of a series that has no labels.
    pub fn metric(&self, name: &str) -> usize {
        let metrics = self.get("/metrics").text;
        metrics.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok()).unwrap()
    }

    /// The most memory that the service has had, in MiB.
    #[cfg(target_os = "linux")]
    pub fn peak_mib(&self) -> usize {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
        peak.unwrap().parse::<usize>().unwrap() / 1024
    }

    pub fn log_line(&mut self) -> String {
        let mut line = String::new();
        self.log.read_line(&mut line).unwrap();
        line
    }

    /// Waits until `/metrics` has this line.
    pub fn await_metric(&self, line: &str) {
        let shows = |_| {
            std::thread::sleep(Duration::from_millis(2));
            self.get("/metrics").text.lines().any(|shown| shown == line)
        };
        assert!((0..10_000).any(shows), "/metrics never showed {line}");
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn read_to_end(mut stream: TcpStream) -> String {
    let mut bytes = Vec::new();
    // A reset after the answer is no fault: the service need not read a body that it refused.
    let _ = stream.read_to_end(&mut bytes);
    String::from_utf8(bytes).unwrap()
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    headers: HeaderMap,
    pub bytes: Vec<u8>,
    pub text: String,
    pub json: Value,
}

impl Answer {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    /// Asserts a 200 with these fields, and gives the whole answer.
    #[track_caller]
    pub fn has(self, fields: Value) -> Value {
        assert!(self.status == 200 && contains(&self.json, &fields), "want {fields}\n got {:.3000}", self.text);
        self.json
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        self.has(Value::Object(Default::default()))
    }

    /// Asserts a problem whose `detail` has these words, and gives it.
    #[track_caller]
    pub fn refused(self, status: u16, code: &str, field: impl Into<Value>, words: &str) -> Value {
        let fields = serde_json::json!({"status": status, "code": code, "field": field.into()});
        let says = self.json["detail"].as_str().is_some_and(|detail| detail.contains(words));
        assert!(says && contains(&self.json, &fields), "want {fields} {words:?}\n got {:.3000}", self.text);
        assert_eq!((self.status, self.header("content-type")), (status, Some("application/problem+json")));
        assert!(self.json["type"].is_string() && self.json["title"].is_string());
        self.json
    }
}

/// Objects may have more fields than are wanted. Arrays have the same length.
pub fn contains(answer: &Value, wanted: &Value) -> bool {
    match (answer, wanted) {
        (Value::Object(answer), Value::Object(wanted)) => {
            wanted.iter().all(|(name, value)| answer.get(name).is_some_and(|found| contains(found, value)))
        }
        (Value::Array(answer), Value::Array(wanted)) => {
            answer.len() == wanted.len() && answer.iter().zip(wanted).all(|(found, value)| contains(found, value))
        }
        _ => answer == wanted,
    }
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// One field of each item of a list.
pub fn column<'a>(list: &'a Value, field: &str) -> Vec<&'a str> {
    items(list).iter().map(|item| text(&item[field])).collect()
}

#[track_caller]
pub fn says(sentence: &Value, words: &str) {
    assert!(text(sentence).contains(words), "{sentence} lacks {words:?}");
}
