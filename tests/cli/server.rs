use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Child;
use std::time::Duration;

use crate::parlour;

struct Server {
    process: Child,
    port: u16,
}

struct Client(BufReader<TcpStream>);

impl Server {
    fn start(arguments: &[&str]) -> Self {
        let mut process = parlour(&["hangman", "serve"])
            .args(arguments)
            .spawn()
            .unwrap();
        let first_line = BufReader::new(process.stdout.take().unwrap())
            .lines()
            .next();
        let port = first_line.unwrap().unwrap().parse().unwrap();
        Self { process, port }
    }

    fn connect(&self) -> Client {
        let stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(20)))
            .unwrap();
        Client(BufReader::new(stream))
    }

    fn exit_code(&mut self) -> Option<i32> {
        self.process.wait().unwrap().code()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Client {
    fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.0.get_mut().write_all(bytes.as_ref()).unwrap();
    }

    fn reply(&mut self) -> String {
        let mut line = String::new();
        self.0.read_line(&mut line).unwrap();
        line
    }

    fn ask(&mut self, line: &str) -> String {
        self.send(format!("{line}\n"));
        self.reply().strip_suffix('\n').unwrap().to_owned()
    }
}

#[test]
fn clients_share_a_game_that_ends_with_a_win() {
    let mut server = Server::start(&["Hi ho"]);
    let (mut first, mut second) = (server.connect(), server.connect());
    assert_eq!(first.ask("STATUS"), "9 {__ __} ongoing");
    assert_eq!(second.ask("guess h\r"), "9 {H_ H_} ongoing");
    assert_eq!(first.ask("GUESS H"), "8 {H_ H_} ongoing");
    assert_eq!(first.ask("Guess i"), "8 {HI H_} ongoing");
    assert_eq!(second.ask("GUESS o\nSTATUS"), "8 {HI HO} win");
    assert_eq!(server.exit_code(), Some(0));
}

#[test]
fn the_ninth_miss_loses_with_the_word_masked() {
    let mut server = Server::start(&["cat"]);
    let mut client = server.connect();
    for left in (1..=8).rev() {
        assert_eq!(client.ask("GUESS z"), format!("{left} ___ ongoing"));
    }
    assert_eq!(client.ask("GUESS z"), "0 ___ lose");
    assert_eq!(server.exit_code(), Some(0));
}

#[test]
fn it_listens_where_it_is_told_to() {
    let free = TcpListener::bind("127.0.0.1:0").unwrap().local_addr();
    let port = free.unwrap().port();
    let server = Server::start(&["cat", "--host", "127.0.0.1", "--port", &port.to_string()]);
    assert_eq!(server.port, port);
    assert_eq!(server.connect().ask("STATUS"), "9 ___ ongoing");
}

#[test]
fn letters_fold_by_the_language_that_is_given_or_else_by_the_word() {
    for (arguments, guess, reply) in [
        (&["año"][..], "GUESS n", "9 _Ñ_ ongoing"),
        (&["año", "--language", "es"], "GUESS n", "8 ___ ongoing"),
        (&["ışık"], "GUESS i", "8 ____ ongoing"),
        (&["ışık"], "GUESS I", "9 I_I_ ongoing"),
        (&["أَسَد"], "GUESS ا", "9 أَ__ ongoing"),
        (&["ёж"], "GUESS е", "8 __ ongoing"),
        (&["φως"], "GUESS σ", "9 __Σ ongoing"),
    ] {
        let server = Server::start(arguments);
        assert_eq!(server.connect().ask(guess), reply, "{arguments:?}");
    }
}

#[test]
fn errors_cost_nothing_and_shutdown_has_no_reply() {
    let mut server = Server::start(&["cat"]);
    let mut client = server.connect();
    for line in [
        "",
        "HELLO",
        "GUESS",
        "GUESS ab",
        "GUESS a b",
        "GUESS 7",
        "GUESS ب",
        "STATUS now",
    ] {
        assert!(client.ask(line).starts_with("ERROR {"), "{line}");
    }
    client.send(b"GUESS \xff\n");
    assert_eq!(client.reply(), "ERROR {the line is not UTF-8}\n");
    assert_eq!(client.ask("status"), "9 ___ ongoing");
    client.send("shutdown\n");
    assert_eq!(
        (client.reply(), server.exit_code()),
        (String::new(), Some(0))
    );
}

#[test]
fn a_client_that_stalls_drops_or_runs_on_disturbs_nobody() {
    let server = Server::start(&["cat"]);
    let (mut stalled, mut dropped, mut endless) =
        (server.connect(), server.connect(), server.connect());
    stalled.send("GUE");
    dropped.send("GUESS z");
    dropped
        .0
        .get_ref()
        .shutdown(std::net::Shutdown::Write)
        .unwrap();
    assert_eq!(dropped.reply(), "");
    endless.send([b'x'; 100_000]);
    assert_eq!(endless.reply(), "ERROR {a line is at most 1024 bytes}\n");
    assert_eq!(server.connect().ask("STATUS"), "9 ___ ongoing");
    assert_eq!(endless.ask("GUESS z\nSTATUS"), "9 ___ ongoing");
    assert_eq!(stalled.ask("SS a"), "9 _A_ ongoing");
}
