//! Reading mazes: as people type and save them, and with each kind of mistake.

use std::fmt::Write;

use arithmaze_solver::{Error, Maze, Source};

const CLEAN: &str = "-3 => 20\nhall <-> crypt: *3+1 when odd, /2, -5\nenter hall\nexit crypt\nvalues -9..=99\nu_turns allowed";

fn from_bytes(bytes: &[u8]) -> Result<Maze, Error> {
    Maze::from_sources(&[Source::from_reader("saved.maze", bytes)?])
}

#[test]
fn a_maze_reads_the_same_however_it_is_typed() {
    for typed in [
        "exit crypt;enter hall;;hall<->crypt:x3+1 when%2==1,/2,-5,;-3=>20;values -9..100;u-turns allowed",
        "−3 ⇒ 20 # start\nhall ↔ crypt: ×3 +1 WHEN Odd, ÷2, –5 // moves\nENTER hall\nExit: crypt\n/* a\nb */VALUES —9..=99\nU turns ALLOWED",
        "－３　＝＞　２０；ｈａｌｌ＜－＞crypt：＊３＋１ when odd，／２、－５\nenter\u{a0}“hall”\n\texit \"cr\\u{79}pt\"\nvalues \u{200b}-9…100\nuturns allowed",
        "-0b11 → 0x14; hall <-> crypt: X 3 + 1 when odd; hall <-> crypt: /(2), +-5; enter hall; exit crypt; values -9..=9_9; u_turns allowed",
    ] {
        assert_eq!(typed.parse::<Maze>().unwrap(), CLEAN.parse().unwrap(), "{typed}");
    }
}

#[test]
fn a_maze_reads_the_same_however_it_is_saved() {
    let text = format!("# café\n{}\n", CLEAN.replace('*', "×").replace(", -5", ", –5"));
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in [
        marked.clone().into_bytes(),
        (text.replace('\n', "\r") + "\u{1a}").into_bytes(),
        (text.clone() + "\0").into_bytes(),
    ] {
        assert_eq!(from_bytes(&bytes).unwrap(), CLEAN.parse().unwrap(), "{bytes:?}");
    }
}

#[test]
fn rooms_may_be_named_in_any_script_or_like_anything_else() {
    for name in
        ["入口", "कक्ष", "e\u{301}te\u{301}", "1", "2nd", "exit", "any", "x3", "\"a; b # c\\n\""]
    {
        let maze: Maze = format!("1 => 2\n{name} -> b: +1\nb -> {name}: +5\nenter {name}\nexit b")
            .parse()
            .unwrap();
        assert_eq!(maze.to_string().parse::<Maze>().unwrap(), maze);
        assert_eq!(maze.solve().into_solution().unwrap().len(), 1);
    }
}

#[test]
fn later_sources_override_earlier_ones() {
    let read =
        |later| Maze::from_sources(&[Source::new("file", CLEAN), Source::new("text", later)]);
    assert_eq!(
        read("1 => 2; values 1..").unwrap(),
        CLEAN.replace("-3 => 20", "1 => 2").replace("-9..=99", "1..").parse().unwrap()
    );
    assert_eq!(read("buttons +1").unwrap().to_string(), "-3 => 20; buttons +1; values -9..=99");
    assert!(
        read("values 1..")
            .unwrap_err()
            .to_string()
            .starts_with("file:1:1: the start, -3, is outside")
    );
    assert!(
        read("\nexit attic").unwrap_err().to_string().starts_with("text:2:6: unknown room `attic`")
    );
}

#[test]
fn each_mistake_is_named_and_placed_with_a_way_to_mend_it() {
    for (text, at_fault, message, help) in [
        ("# nothing", "", "empty", "2011 => 2012"),
        ("buttons +1", "buttons", "no start", "2011 => 2012"),
        ("2011 -> 2012", "->", "joined by `=>`", "`=>`"),
        ("2011 =>", "=>", "target is missing", "2011 => 2012"),
        ("any => 1", "any", "only the target", "2011 => 2012"),
        ("1 => 2; 3 => 4", "3 => 4", "twice", "remove"),
        ("1,000 => 2", "1,000", "break", "1_000_000"),
        ("1 => 2,500", ",500", "one number, or a list", "1_000_000"),
        ("1 => 2; avoid 1 000", "1 000", "break", "1_000_000"),
        ("1.5 => 2", "1.5", "whole number", "integers"),
        ("1 => 2; MOVS 4", "MOVS", "unknown statement", "`moves`"),
        ("1 => 2; great hall <-> b: +1", "great", "unknown statement", "quote"),
        ("1 => 2; a <-> b +1", "+", "`:`", "left <-> middle"),
        ("1 => 2; a <-> b:", ":", "an operation", "+7"),
        ("1 => 2; a -> b: +1; enter a", "b", "no exit", "`exit b`"),
        ("1 => 2; exit Right", "Right", "unknown room", "`right`"),
        ("1 => 2; buttons +1; a -> a: +1", "a -> a", "not both", "a -> a"),
        ("1 => 2; buttons +1; exit a", "a", "no rooms", "remove"),
        ("1 => 2; buttons +1; buttons +2", "buttons", "twice", "commas"),
        ("1 => 2; buttons +1,\n*2", "*2", "no statement", "same line"),
        ("1 => 2; buttons +1,\n+2, *2", "+2, *2", "no statement", "same line"),
        ("1 => 2; ?", "?", "a statement", "2011 => 2012"),
        ("1 => 45; *2, +1", "*2, +1", "no statement", "`buttons`"),
        ("1 => 45; shl 1..=3", "shl 1..=3", "no statement", "`buttons`"),
        ("1 => 9\n1,2,3", "1,2,3", "tiles", "`row`"),
        ("1 => 9\nwall 2 3", "wall 2 3", "tiles", "`row`"),
        ("1 => 45, buttons *2", ",", "two statements", "`;`"),
        ("1 => 45; buttons *2, values 1..", ",", "two statements", "`;`"),
        ("buttons *2, 1 => 45", ",", "two statements", "`;`"),
        ("1 => 9; row 75 8", "75", "needs a comma", "+3, *2"),
        ("1 => 9; row +1 wall", "wall", "needs a comma", "+3, *2"),
        ("1 => 9; row 0, X", "X", "not a tile", "`wall`"),
        ("1 => 9; row 0, -, 1", "-", "not a tile", "`wall`"),
        ("1 => 9; row 0, walll", "walll", "not a tile", "`wall`"),
        ("1 => 9; row 0, revers", "revers", "an operation", "`reverse`"),
        ("1 => 9; row 0,, 1", ",", "empty cell", "`wall`"),
        ("1 => 9; row\t0\t\t1", "1", "empty cell", "`wall`"),
        ("1 => 9; row #, 1", "#", "comment", "`wall`"),
        ("1 => 9; buttons -128..=127", "-128..=127", "subtract", "`+(-128..=127)`"),
        ("1 => 9; buttons -8..8", "-8..8", "subtract", "`+(-8..=7)`"),
        ("1 => 9; buttons +1 cost 2 shl 1", "shl", "end of the statement", "terms, then"),
        ("0 => each 0x00..=0xFF; wrapping i8", "0x00..=0xFF", "empty", "`0xFF` is -1"),
        ("1 => 9; select 2", "select", "only in `unroll_maze!`", "remove"),
        ("1 => 2; buttons ÷0", "÷0", "zero", "other number"),
        ("1 => 2; buttons 7", "7", "an operation", "+7"),
        ("1 => 2; buttons +1 when prime", "prime", "a guard", "when odd"),
        ("1 => 2; buttons +1 when % 0 == 0", "0", "positive", "when % 3"),
        ("1 => 2; buttons +1 when % 3 == 3", "3", "never hold", "0 to 2"),
        ("1 => 2; buttons --9223372036854775808", "-9223372036854775808", "`i64`", "use a value"),
        ("1 => 2; values 9..=1", "9..=1", "empty", "smaller"),
        ("1 => 2; values ..-9223372036854775808", "..-9223372036854775808", "empty", "smaller"),
        ("1 => 2; values 1-9", "-", "`..`", "0..=100"),
        ("1 => 2; values ..2", "2", "the target, 2, is outside", "widen"),
        ("1 => 2; moves -1", "-1", "from 0", "..=5"),
        ("1 => 2; moves 1..=3", ".", "end of the statement", "..=5"),
        ("1 => 2; budget -1", "-1", "from 0", "steps"),
        ("1 => 2; u_turns yes", "yes", "U-turns", "`allowed` or `forbidden`"),
        ("1 => 2; file \"a.maze\"", "\"a.maze\"", "only in a macro", "--file"),
        ("1 => 2; enter \"a\n", "\"a", "never ends", "close"),
        ("1 => 2 /* a", "/", "never ends", "*/"),
    ] {
        let error = text.parse::<Maze>().unwrap_err();
        assert_eq!(&text[error.location().unwrap().range()], at_fault, "{error}");
        assert!(
            error.message().contains(message) && error.help().unwrap().contains(help),
            "{error}"
        );
    }
}

#[test]
fn what_is_not_a_text_file_is_refused() {
    for (bytes, fault) in [
        (&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01"[..], "line 1 of `saved.maze` is not UTF-8 text"),
        (b"\x7fELF\x02\x01\x01\0\0\0\0\0\x01\0", "line 1 of `saved.maze` is not plain text"),
        (b"\n1 => 2\x07", "line 2 of `saved.maze` is not plain text"),
        (b"1\0=\0>\x002\0", "line 1 of `saved.maze` is not plain text"),
        (b"\xff\xfe\x00\xd8", "line 1 of `saved.maze` is not UTF-8 text"),
        (b"1 => 2\r\rbuttons \xd72", "line 3 of `saved.maze` is not UTF-8 text"),
    ] {
        let error = from_bytes(bytes).unwrap_err();
        assert_eq!(error.message(), fault);
        assert!(error.help().unwrap().starts_with("save it as UTF-8"));
    }
    assert!(
        Source::from_reader("endless", std::io::repeat(b' '))
            .unwrap_err()
            .message()
            .contains("8 MiB")
    );
    assert!(
        Maze::from_file("no/such.maze")
            .unwrap_err()
            .message()
            .starts_with("cannot read `no/such.maze`")
    );
}

#[test]
fn each_limit_holds_to_the_last_unit() {
    let links = |count: usize, link: fn(usize) -> String| {
        (0..count).fold(String::from("enter r0; exit r0"), |mut text, index| {
            write!(text, ";{}", link(index)).unwrap();
            text
        })
    };
    let limited = |most: usize, cause: &str, statements: &dyn Fn(usize) -> String| {
        let read = |count| format!("0 => 1; {}", statements(count)).parse::<Maze>();
        assert_eq!(read(most).unwrap().raw().unwrap().verify(), Ok(()));
        assert!(read(most + 1).unwrap_err().to_string().contains(cause), "{cause}");
    };
    limited(32, "32 terms", &|terms| format!("buttons {}", "+1".repeat(terms)));
    for last in ["+1", "²"] {
        limited(32, "32 terms", &|terms| {
            format!("buttons {}x{}", "(".repeat(terms), format!("){last}").repeat(terms))
        });
    }
    limited(1_000, "1000 corridors or buttons", &|buttons| {
        format!("buttons {}", "+1,".repeat(buttons))
    });
    limited(447, "200000 transitions", &|buttons| {
        format!("u_turns forbidden; buttons {}", "+1,".repeat(buttons))
    });
    limited(10_000, "10000 rooms", &|rooms| links(rooms, |room| format!("r{room} -> r{room}: +1")));
    limited(32_000, "32000 corridors", &|count| {
        links(count, |index| format!("r{} <-> r{}: +1", index / 4, index / 4 + 1))
            + "; u_turns allowed"
    });
    limited(4_000, "100000 terms", &|count| {
        links(count, |room| format!("r{room} -> r{}: {}", room + 1, "+1".repeat(25)))
    });
    limited(10_000, "10000 values", &|count| {
        (2..=count).fold("avoid 1".into(), |text, value| text + ", " + &value.to_string())
    });
    limited(200, "1 to 200", &|length| format!("enter a; exit a; a -> {}: +1", "b".repeat(length)));
}

#[test]
fn words_and_ranges_read_as_they_are_meant() {
    for (text, printed) in [
        (
            "0xFF => 0b1000_0000; buttons /0xFE when != 0x80; wrapping i8",
            "-1 => -128; buttons /-2 when != -128; wrapping i8",
        ),
        (
            "0 => 0xFFFF_FFFF_FFFF_FFFF; buttons -1; wrapping i64",
            "0 => -1; buttons -1; wrapping i64",
        ),
        (
            "-0x80 => 1; values ..=9; wrapping i8; moves 0xFF",
            "-128 => 1; wrapping i8; values -128..=9; moves 255",
        ),
        (
            "0 => 1; buttons -1..=2 cost 2, *-1..1 +1",
            "0 => 1; buttons -1 cost 2, -2 cost 2, *-1+1, *0+1",
        ),
        (
            "0 => 1; buttons append 1..3 when odd",
            "0 => 1; buttons append 1 when odd, append 2 when odd",
        ),
        (
            "0 => 1; wrapping -> each: +1; enter wrapping; exit each",
            "0 => 1; wrapping -> each: +1; enter wrapping; exit each",
        ),
    ] {
        assert_eq!(text.parse::<Maze>().unwrap().to_string(), printed);
    }
}
