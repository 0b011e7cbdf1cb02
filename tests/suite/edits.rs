//! The studio's edits: nothing changes unasked and unreported, and every way out shows the same picture.

use std::ops::ControlFlow;

use serde_json::{Value, json};
use tromino::Editor;

use crate::support::{Desk, Picture};

/// An editor with the document that its edits have led to.
struct Session {
    editor: Editor,
    document: Value,
    /// The JSON of the last edit that was accepted.
    last: Value,
}

impl Session {
    fn on(words: &str) -> Self {
        let mut session = Self { editor: Editor::default(), document: json!({}), last: Value::Null };
        session.edit(&json!({ "kind": "link", "words": words })).unwrap();
        session
    }

    fn ask(&self, request: &str, body: Vec<u8>) -> Result<(Vec<u8>, Value), String> {
        let response = self.editor.answer(request, body, |_| ControlFlow::Continue(()))?;
        let (rest, length) = response.split_last_chunk().unwrap();
        let (bytes, json) = rest.split_at(rest.len() - u32::from_be_bytes(*length) as usize);
        Ok((bytes.into(), serde_json::from_slice(json).unwrap()))
    }

    fn edit(&mut self, edit: &Value) -> Result<(), String> {
        self.last =
            self.ask("edit", json!({ "document": self.document, "edits": [edit] }).to_string().into())?.1;
        self.document = self.last["document"].clone();
        Ok(())
    }

    /// The edit that drops a file of the desk on the page.
    fn dropping(&self, desk: &Desk, name: &str) -> Value {
        let upload = self.ask("upload", desk.read(name)).unwrap().1;
        match upload["kind"]["purpose"].as_str().unwrap() {
            "recipe" => json!({ "kind": "recipe", "name": name, "id": upload["id"] }),
            option => {
                json!({ "kind": "file", "option": option, "name": name, "id": upload["id"], "isChosen": false })
            }
        }
    }

    fn arguments(&self) -> &str {
        self.last["description"]["arguments"]["posix"].as_str().unwrap()
    }

    fn download(&self, format: &str, edits: &Value) -> Result<Vec<u8>, String> {
        let order = json!({ "document": self.document, "edits": edits, "format": format });
        Ok(self.ask("download", order.to_string().into())?.0)
    }

    /// The pixels on a screen of this size.
    fn screen(&self, step: usize, width: usize, height: usize) -> Vec<u8> {
        let view = json!({ "width": width, "height": height, "padding": 0, "zoom": 1, "center": [0.5, 0.5] });
        let step = self.last["description"]["hasPages"].as_bool().unwrap().then_some(step);
        self.ask(
            "picture",
            json!({ "document": self.document, "view": view, "step": step }).to_string().into(),
        )
        .unwrap()
        .0
    }
}

fn set(option: &str, value: &str) -> Value {
    json!({ "kind": "set", "option": option, "values": Vec::from_iter(Some(value).filter(|value| !value.is_empty())) })
}

fn look(name: &str) -> Value {
    json!({ "kind": "look", "name": name })
}

/// A desk with two photographs, a mosaic of one of them, and a palette.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.run("tromino draw --preset sun --size 96x96px --embed off -o a.png");
    desk.run("tromino draw --preset quilt --size 96x64px --embed off -o b.png");
    desk.run(
        "tromino draw --image a.png --tiles 200 --crop 40x40+8+8 --size 90x120px --title Felix -o old.png",
    );
    desk.write("mine.hex", "#102030\n#d04020\n#f0e0a0\n");
    desk
}

#[test]
fn after_any_edit_the_screen_command_link_and_download_agree() {
    const VALUES: &str = "order=2 order=3 order= board=4x6 hole=2,3 hole=7,7 hole=random seed=5 seed= palette=ember \
        title=Hi title= word=L word= tiles=150 margin=4% round=0.3 fill=1,1=red text=hole=x index-base=0 index-base= \
        until-tile=3 labels=number figure=tiling figure=induction face=bevel inks=on vary=round=0..0.5 legend=on";
    let (desk, values) =
        (desk(), Vec::from_iter(VALUES.split_whitespace().filter_map(|pair| pair.split_once('='))));
    let mut accepted = 0;
    for seed in 0..8 {
        let (mut random, mut session) = (fastrand::Rng::with_seed(seed), Session::on("--size 90x120px"));
        for _ in 0..10 {
            let edit = match random.u8(..10) {
                0 | 1 => {
                    look(random.choice(["plain", "textbook", "frost", "glass", "quilt", "tree"]).unwrap())
                }
                2 | 3 => {
                    session.dropping(&desk, random.choice(["a.png", "b.png", "old.png", "mine.hex"]).unwrap())
                }
                _ => random.choice(&values).map(|(option, value)| set(option, value)).unwrap(),
            };
            let before = session.document.clone();
            if session.edit(&edit).is_err() {
                continue;
            }
            accepted += 1;
            let case = format!("{edit} on {before}");
            for (name, old) in before["options"].as_object().unwrap() {
                let is_asked =
                    edit["option"] == *name || edit["option"] == "index-base" || edit["kind"] == "recipe";
                let is_reported = session.last["report"].to_string().contains(&format!("⟦{name} "));
                assert!(
                    session.document["options"][name] == *old || is_asked || is_reported,
                    "{name} after {case}"
                );
            }
            let drawn = |arguments: &str| {
                desk.run(&format!("tromino draw {arguments} -o out.png"));
                desk.read("out.png")
            };
            let file = drawn(session.arguments());
            assert!(session.download("png", &json!([])).unwrap() == file, "download after {case}");
            let picture = Picture::decode(&file);
            assert!(
                session.screen(0, picture.width, picture.height) == picture.pixels.as_flattened(),
                "screen after {case}"
            );
            if session.last["description"]["values"].get("tiles").is_none()
                && session.document["recipe"].is_null()
                && session.document["options"]["image"].is_null()
            {
                let link = drawn(session.last["description"]["link"].as_str().unwrap());
                assert!(Picture::decode(&link).pixels == picture.pixels, "link after {case}");
            }
        }
    }
    assert!(accepted > 60, "{accepted}");
}

#[test]
fn a_photograph_is_taken_after_a_click_and_says_what_it_replaced() {
    let mut session = Session::on("--preset frost --hole 250,265 --title Mine");
    session.edit(&session.dropping(&desk(), "a.png")).unwrap();
    assert_eq!(session.arguments(), "--preset frost --title Mine --image a.png");
    assert_eq!(session.last["report"], json!(["This replaces ⟦hole 250,265⟧."]));
}

#[test]
fn a_new_photograph_keeps_the_page_and_title_and_drops_the_crop() {
    let (desk, mut session) = (desk(), Session::on(""));
    for name in ["old.png", "b.png"] {
        session.edit(&session.dropping(&desk, name)).unwrap();
    }
    let values = &session.last["description"]["values"];
    assert_eq!([&values["size"][0], &values["title"][0]], ["90x120px", "Felix"]);
    assert_eq!(values["crop"][0], "none");
    assert_eq!(session.last["report"], json!(["This replaces the old ⟦crop⟧."]));
}

#[test]
fn the_plain_look_keeps_what_the_others_keep() {
    let mut session = Session::on("--preset frost --size a5 --title Mine");
    session.edit(&session.dropping(&desk(), "a.png")).unwrap();
    session.edit(&look("plain")).unwrap();
    assert_eq!(session.arguments(), "--size a5 --title Mine --image a.png");
}

#[test]
fn an_exam_has_a_page_for_each_seed_and_a_key_with_the_same_holes() {
    let (desk, mut session) = (Desk::new(), Session::on("--size 6cm"));
    session.edit(&look("exam")).unwrap();
    assert_eq!(session.last["description"]["steps"], 20);
    let pages = std::collections::BTreeSet::from_iter((0..20).map(|page| session.screen(page, 200, 200)));
    assert_eq!(pages.len(), 20);

    let key = session.last["description"]["key"].clone();
    desk.run(&format!("tromino draw {} -o exam.pdf", session.arguments()));
    desk.run(&format!(
        "tromino draw {} --until-tile none -o key.pdf",
        session.arguments().replace("--until-tile 0", "")
    ));
    assert!(session.download("pdf", &json!([])).unwrap() == desk.read("exam.pdf"));
    assert!(session.download("pdf", &key).unwrap() == desk.read("key.pdf"));

    session.edit(&look("frost")).unwrap();
    assert_eq!(session.arguments(), "--preset frost --size 6cm");
}
