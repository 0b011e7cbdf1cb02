//! The studio's server, spoken to as its page does. `tests/browser` tests the page itself.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use serde_json::{Value, json};
use tromino::Setting;

use crate::support::{Desk, Picture, in_project};

const GRID: &str = "1 1 2\n1 2 2\n";

struct Studio {
    child: Child,
    host: String,
    token: String,
}

struct Reply {
    status: u16,
    head: String,
    body: Vec<u8>,
}

impl Reply {
    /// The JSON of a response, or a refusal.
    fn json(&self) -> Value {
        if self.status == 200 { self.response().1 } else { serde_json::from_slice(&self.body).unwrap() }
    }

    /// The bytes of a picture or a download, and the JSON that follows them.
    fn response(&self) -> (&[u8], Value) {
        assert_eq!(self.status, 200, "{}", String::from_utf8_lossy(&self.body));
        let (rest, length) = self.body.split_last_chunk().unwrap();
        let (bytes, json) = rest.split_at(rest.len() - u32::from_be_bytes(*length) as usize);
        (bytes, serde_json::from_slice(json).unwrap())
    }
}

impl Studio {
    fn start(desk: &Desk, options: &str) -> Self {
        let mut child =
            desk.command(&format!("tromino studio --no-open --port 0 {options}")).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut address).unwrap();
        let parts: Vec<_> = address.split('/').collect();
        Self { child, host: parts[2].into(), token: parts[3].into() }
    }

    /// `head` is the request line and the headers, but for the length.
    fn open(&self, head: &str, body: &[u8]) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let head = format!("{head}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n", body.len());
        // The server may refuse a request before all of it is sent.
        let _ = stream.write_all(&[head.as_bytes(), body].concat());
        stream
    }

    fn send(&self, head: &str, body: &[u8]) -> Reply {
        let mut bytes = Vec::new();
        let _ = self.open(head, body).read_to_end(&mut bytes);
        let end = bytes.windows(4).position(|four| four == b"\r\n\r\n").unwrap();
        let head = String::from_utf8_lossy(&bytes[..end]).into_owned();
        Reply { status: head[9..12].parse().unwrap(), head, body: bytes.split_off(end + 4) }
    }

    fn head(&self, method: &str, path: &str) -> String {
        format!(
            "{method} /{}/{path} HTTP/1.1\r\nHost: {}\r\nContent-Type: application/json",
            self.token, self.host
        )
    }

    fn get(&self, path: &str) -> Reply {
        self.send(&self.head("GET", path), b"")
    }

    fn post(&self, path: &str, body: &Value) -> Reply {
        self.send(&self.head("POST", path), body.to_string().as_bytes())
    }

    fn upload(&self, contents: impl AsRef<[u8]>) -> Value {
        self.send(&self.head("POST", "api/upload"), contents.as_ref()).json()
    }

    fn picture(&self, document: &Value) -> Reply {
        self.post("api/picture", &json!({ "document": document, "view": view(64, 1.0, 0.5) }))
    }

    fn edit(&self, document: &Value, edits: &Value) -> Reply {
        self.post("api/edit", &json!({ "document": document, "edits": edits }))
    }

    fn command(&self, document: &Value) -> String {
        let description = self.edit(document, &json!([])).json()["description"].take();
        format!("tromino draw {}", description["arguments"]["posix"].as_str().unwrap())
    }

    fn download(&self, document: &Value, format: &str) -> Vec<u8> {
        self.post("api/download", &json!({ "document": document, "format": format })).response().0.into()
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn view(side: u32, zoom: f64, center: f64) -> Value {
    json!({ "width": side, "height": side, "padding": 0, "zoom": zoom, "center": [center, center] })
}

#[test]
fn only_its_own_page_is_answered() {
    let desk = Desk::new();
    let (studio, other) = (Studio::start(&desk, ""), Studio::start(&desk, ""));
    let Studio { host, token, .. } = &studio;
    assert!(host.starts_with("127.0.0.1:"));
    let status =
        |path: &str, headers: &str| studio.send(&format!("GET {path} HTTP/1.1\r\n{headers}"), b"").status;
    let (own_path, own_host) = (format!("/{token}/"), format!("Host: {host}"));

    assert_eq!(status(&own_path, &own_host), 200);
    assert_eq!(status(&own_path, &own_host.replace("127.0.0.1", "localhost")), 200);
    assert_eq!(status(&own_path, &format!("{own_host}\r\nOrigin: http://{host}")), 200);
    for path in
        ["/", "/main.js", "/api/catalog", &format!("/{}/", other.token), &format!("/{}/", &token[..8])]
    {
        assert_eq!(status(path, &own_host), 403, "{path}");
    }
    for forwarded in ["localhost:8080", "localhost", "[::1]:8080"] {
        assert_eq!(status(&own_path, &format!("Host: {forwarded}\r\nOrigin: http://{forwarded}")), 200);
    }
    for foreign in ["other.invalid", "localhost.other.invalid:80", "localhost:80@other.invalid"] {
        assert_eq!(status(&own_path, &format!("Host: {foreign}")), 403, "{foreign}");
    }
    for foreign in [&other.host, &host.replace("127.0.0.1", "other.invalid")] {
        assert_eq!(status(&own_path, &format!("{own_host}\r\nOrigin: http://{foreign}")), 403, "{foreign}");
    }
    assert_eq!(status(&own_path, &format!("{own_host}\r\nOrigin: null")), 403);
    assert!(studio.get("").head.contains("content-security-policy: default-src 'none'"));
}

#[test]
fn every_file_of_the_page_is_compiled_in() {
    let studio = Studio::start(&Desk::new(), "");
    let mut names = vec![String::new()];
    while let Some(name) = names.pop() {
        let path = in_project(&format!("studio{name}"));
        if let Ok(folder) = std::fs::read_dir(&path) {
            names.extend(folder.map(|file| format!("{name}/{}", file.unwrap().file_name().display())));
        } else if !name.ends_with("types.js") && !name.contains("standalone") {
            assert!(
                studio.get(&name[1..].replace("index.html", "")).body == std::fs::read(path).unwrap(),
                "{name}"
            );
        }
    }
}

#[test]
fn a_bad_start_is_refused_as_draw_would() {
    let desk = Desk::new();
    desk.refuses("tromino studio --no-open --order 2 --hole 9,9", "outside");
    desk.refuses("tromino studio --no-open --from absent.txt", "absent.txt");
    let studio = Studio::start(&desk, "");
    desk.refuses(&format!("tromino studio --no-open --port {}", &studio.host[10..]), "cannot listen");
}

#[test]
fn the_catalog_declares_every_option() {
    let catalog = Studio::start(&Desk::new(), "").post("api/catalog", &json!({})).json();
    let declared =
        |name: &str| catalog["settings"].as_array().unwrap().iter().find(|one| one["name"] == name);
    for setting in Setting::all() {
        assert_eq!(declared(setting.name()).is_some(), setting.affects_pictures(), "{}", setting.name());
    }
    let list = |name: &str| {
        &catalog["looks"].as_array().unwrap().iter().find(|one| one["name"] == name).unwrap()["list"]
    };
    assert_eq!([list("textbook"), list("frost"), list("exam")], ["figures", "posters", "teaching"]);
    assert_eq!(catalog["start"], Value::Null);
}

#[test]
fn a_zoomed_view_has_the_pixels_of_the_png() {
    let studio = Studio::start(&Desk::new(), "");
    let document = json!({ "options": { "order": ["3"], "size": ["256px"] } });
    let reply = studio.post("api/picture", &json!({ "document": document, "view": view(64, 4.0, 0.625) }));
    let (pixels, json) = reply.response();
    assert_eq!(json["frame"]["placement"]["left"], 128.0);
    assert!(pixels == Picture::png("order=3 size=256px").crop(128, 128, 64, 64).pixels.as_flattened());
}

#[test]
fn a_point_has_its_square_and_tile() {
    let studio = Studio::start(&Desk::new(), "");
    let document = json!({ "options": { "order": ["3"], "hole": ["1,1"], "margin": ["10%"] } });
    let at =
        |x: f64, y: f64| studio.post("api/locate", &json!({ "document": document, "point": [x, y] })).json();
    let spot = at(0.55, 0.45);
    assert_eq!((&spot["square"], &spot["tile"]["number"]), (&json!(["3", "4"]), &json!("1")));
    assert!((spot["shares"][0].as_f64().unwrap() - 4.5 / 8.0).abs() < 0.005, "{spot}");
    assert_eq!(at(0.15, 0.15)["tile"], Value::Null);
    let beside = at(0.05, 0.45);
    assert_eq!((&beside["square"], &beside["isHit"]), (&json!(["3", "0"]), &json!(false)));
}

#[test]
fn the_command_leaves_out_what_changes_nothing() {
    let studio = Studio::start(&Desk::new(), "");
    let options = json!({ "order": ["3"], "size": ["100mm"], "outline": ["1pt"], "bands": ["9"], "grid": ["on"], "axes": ["off"] });
    assert_eq!(
        studio.command(&json!({ "preset": "textbook", "options": options })),
        "tromino draw --preset textbook --order 3 --size 100mm --grid"
    );
    // The recipe's hole has the same numbers, but they count from 0.
    let recipe = studio.upload("version = 1\nindex-base = 0\nhole = \"2,3\"");
    let options = json!({ "hole": ["2,3"], "index-base": ["1"] });
    assert_eq!(
        studio.command(
            &json!({ "recipe": "zero.toml", "files": { "zero.toml": recipe["id"] }, "options": options })
        ),
        "tromino draw --recipe zero.toml --hole 2,3 --index-base 1"
    );
}

#[cfg(unix)]
#[test]
fn every_download_has_the_bytes_of_its_command() {
    let desk = Desk::new();
    let studio = Studio::start(&desk, "");
    desk.write("-my grid.txt", GRID);
    let document = json!({
        "files": { "-my grid.txt": studio.upload(GRID)["id"] },
        "options": {
            "from": ["-my grid.txt"], "size": ["300px"], "shade": ["-0.5"], "bands": ["7"], "steps": ["tiles"],
            "palette": ["#f00,#0f0,#00f"], "title": ["it's \"$HOME\" `x` \\ * é\n!"], "caption": ["-o"],
        },
    });
    let command = studio.command(&document).replacen("tromino", "\"$TROMINO\"", 1);
    for format in ["png", "svg", "pdf", "tex", "gif"] {
        desk.write("draw.sh", format!("{command} -o out.{format}"));
        desk.run("sh draw.sh");
        assert!(studio.download(&document, format) == desk.read(&format!("out.{format}")), "{format}");
    }
}

#[test]
fn a_mosaic_on_the_screen_is_the_one_that_its_command_draws() {
    let desk = Desk::new();
    let studio = Studio::start(&desk, "");
    desk.run("tromino draw --preset sun --size 96x96px -o photo.png");
    let files = json!({ "photo.png": studio.upload(desk.read("photo.png"))["id"] });
    // Each follows the last on one server, and most change what the photograph implies.
    for flags in [
        "",
        "palette=ember",
        "palette=ocean",
        "",
        "outline=2%",
        "tiles=13000",
        "tiles=99",
        "palette=photo.png",
    ] {
        let mut options = json!({ "image": ["photo.png"], "size": ["64x64px"] });
        flags.split_once('=').into_iter().for_each(|(name, value)| options[name] = json!([value]));
        let document = json!({ "options": options, "files": files });
        let reply = studio.picture(&document);
        let pixels = reply.response().0;
        desk.run(&format!("{} -o out.png", studio.command(&document)));
        assert!(pixels == Picture::decode(&desk.read("out.png")).pixels.as_flattened(), "{flags}");
    }
}

#[test]
fn a_link_holds_the_colors_of_a_rule_over_palette_files() {
    let desk = Desk::new();
    let studio = Studio::start(&desk, "");
    let id = |colors| studio.upload(colors)["id"].take();
    let document = json!({
        "files": { "a.hex": id("#f00\n#0f0\n#00f"), "b.hex": id("#ff0\n#0ff\n#f0f") },
        "options": { "vary": ["palette=a.hex|folder/b.hex", "round=0..0.5"] },
    });
    let description = studio.edit(&document, &json!([])).json()["description"].take();
    assert!(studio.command(&document).contains("a.hex"));
    let link = description["link"].as_str().unwrap();
    desk.write("a.hex", "#f00\n#0f0\n#00f");
    desk.write("b.hex", "#ff0\n#0ff\n#f0f");
    desk.run("tromino draw --vary palette=a.hex|b.hex --vary round=0..0.5 --seeds 1..4 -o files.png");
    desk.run(&format!("tromino draw {link} --seeds 1..4 -o link.png"));
    assert!(!link.contains(".hex"), "{link}");
    assert!(
        Picture::decode(&desk.read("link.png")).pixels == Picture::decode(&desk.read("files.png")).pixels
    );
}

#[test]
fn a_link_holds_the_colors_of_a_palette_file_named_with_its_folder() {
    let desk = Desk::new();
    let studio = Studio::start(&desk, "");
    let document = json!({
        "files": { "a.hex": studio.upload("#ff0000\n#00ff00\n#0000ff")["id"] },
        "options": { "palette": ["folder/a.hex"] },
    });
    let description = studio.edit(&document, &json!([])).json()["description"].take();
    let link = description["link"].as_str().unwrap();
    assert!(link.contains("#ff0000,#00ff00,#0000ff") && !link.contains(".hex"), "{link}");
}

#[test]
fn no_name_from_the_page_reaches_the_disk() {
    let desk = Desk::new();
    desk.write("grid.txt", GRID);
    desk.write("look.toml", "version = 1\norder = 2");
    let studio = Studio::start(&desk, "");
    let naming = studio.upload("version = 1\nfrom = \"grid.txt\"");
    let mut with_recipe = json!({ "recipe": "naming.toml", "files": { "naming.toml": naming["id"] } });
    for document in [
        json!({ "options": { "from": ["grid.txt"] } }),
        json!({ "options": { "from": [desk.path("grid.txt")] } }),
        json!({ "options": { "from": ["-"] } }),
        json!({ "options": { "from": ["grid.txt"] }, "files": { "grid.txt": "grid.txt" } }),
        json!({ "recipe": "look.toml" }),
        with_recipe.clone(),
    ] {
        let reply = studio.picture(&document);
        assert_eq!(reply.status, 422, "{document}");
        assert!(reply.json()["message"].as_str().unwrap().contains("drop this file"), "{document}");
    }
    with_recipe["files"]["grid.txt"] = studio.upload(GRID)["id"].take();
    assert_eq!(studio.picture(&with_recipe).status, 200);
}

#[test]
fn files_on_the_command_line_are_read_once() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("in")).unwrap();
    desk.write("in/grid.txt", GRID);
    desk.write("in/look.toml", "version = 1\nfrom = \"grid.txt\"");
    desk.run("tromino draw --recipe in/look.toml --grid -o out.svg");
    let studio = Studio::start(&desk, "--recipe in/look.toml --grid");
    std::fs::remove_dir_all(desk.path("in")).unwrap();
    assert!(
        studio.download(&studio.post("api/catalog", &json!({})).json()["start"], "svg")
            == desk.read("out.svg")
    );
}

#[test]
fn a_random_seed_is_chosen_once() {
    let studio = Studio::start(&Desk::new(), "--preset sun --preset quilt --seed 1 --seed random");
    let start = &studio.post("api/catalog", &json!({})).json()["start"];
    assert_eq!(start["preset"], "quilt");
    assert!(start["options"]["seed"][0].as_str().unwrap().parse::<u64>().is_ok());
    assert_eq!(start["options"]["seed"][1], Value::Null);
}

#[test]
fn an_upload_is_known_by_its_contents() {
    let desk = Desk::new();
    let studio = Studio::start(&desk, "");
    desk.run("tromino draw --order 1 -o ours.png");
    let foreign = tiny_skia::Pixmap::new(2, 2).unwrap().encode_png().unwrap();
    assert_eq!(studio.upload(desk.read("ours.png"))["kind"]["purpose"], "recipe");
    assert_eq!(studio.upload(foreign)["kind"]["purpose"], "image");
    assert_eq!(studio.upload("OTTO")["kind"]["purpose"], "font");
    assert_eq!(studio.upload("#264653\n#2a9d8f\n")["kind"]["purpose"], "palette");
    assert_eq!(studio.upload(GRID)["kind"]["purpose"], "from");
}

#[test]
fn bad_requests_are_refused_with_a_reason() {
    let studio = Studio::start(&Desk::new(), "");
    let problem = studio.picture(&json!({ "options": { "shade": ["7"] } })).json();
    assert_eq!(
        (&problem["option"], &problem["hint"]),
        (&json!("shade"), &json!("give a number from -1 to 1"))
    );
    assert_eq!(problem["message"], "⟦shade⟧: 7 is out of range");
    assert_eq!(studio.picture(&json!({ "options": { "output": ["x.png"] } })).status, 422);
    for view in [view(0, 1.0, 0.5), view(9000, 1.0, 0.5), view(64, 0.0, 0.5), view(64, 1e300, 0.5)] {
        assert_eq!(
            studio.post("api/picture", &json!({ "document": {}, "view": view })).status,
            422,
            "{view}"
        );
    }
    assert_eq!(studio.picture(&json!({ "options": { "title": ["x".repeat(1 << 20)] } })).status, 413);
    assert_eq!(studio.send(&studio.head("POST", "api/upload"), &vec![0; (128 << 20) + 2]).status, 413);
}

#[test]
fn a_stalled_upload_holds_up_no_other() {
    let studio = Studio::start(&Desk::new(), "");
    let mut stalled = TcpStream::connect(&studio.host).unwrap();
    write!(stalled, "{}\r\nContent-Length: 1000\r\n\r\nhalf", studio.head("POST", "api/upload")).unwrap();
    assert_eq!(studio.upload(GRID)["kind"]["purpose"], "from");
}

#[test]
fn a_download_stops_when_nobody_waits_for_it() {
    let studio = Studio::start(&Desk::new(), "");
    let huge = json!({ "preset": "sun", "options": { "size": ["a0"], "dpi": ["1200"] } });
    let order = json!({ "document": huge, "format": "png" }).to_string();
    let waiting = studio.open(&studio.head("POST", "api/download"), order.as_bytes());
    let progress = || serde_json::from_slice::<f64>(&studio.get("progress").body).unwrap();
    while progress() == 0.0 {
        std::thread::yield_now();
    }
    drop(waiting);
    // Progress goes back to 0 when the work ends.
    let furthest = std::iter::repeat_with(progress).take_while(|&done| done > 0.0).fold(0.0, f64::max);
    assert!(furthest < 0.5, "{furthest}");
}
