//! `tromino studio`: a server on this machine, and the page that it shows in the browser.
//!
//! The page owns the [document], which is what a `draw` command would say, and sends it with every
//! request. The server keeps only the [uploads] and a few recent [drafts](draft).

mod assets;
mod catalog;
mod document;
mod download;
mod draft;
mod frame;
mod guard;
mod lane;
mod photos;
mod problem;
mod recent;
mod routes;
mod shell;
mod spot;
mod uploads;

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use axum::Router;
use axum::serve::ListenerExt;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use document::Document;
use guard::Address;
use signal_hook::consts::SIGINT;
use uploads::Uploads;

use crate::report::{self, Failure};
use crate::{Outcome, args};

/// Browsers keep a page's storage by its port, so favorites last only if the port stays the same.
const USUAL_PORT: u16 = 7316;

pub fn command() -> Command {
    Command::new("studio")
        .about("Design a picture in the browser, and see every change at once")
        .args([
            Arg::new("no-open")
                .long("no-open")
                .action(ArgAction::SetTrue)
                .help("Only print the address; do not open a browser"),
            Arg::new("port")
                .long("port")
                .value_name("N")
                .value_parser(value_parser!(u16))
                .help(format!("Listen on this port; without it, on {USUAL_PORT} or any that is free")),
        ])
        .args(args::picture_options())
        .after_help("Examples:\n  tromino studio\n  tromino studio --preset frost --seed 7")
}

pub fn run(matches: &ArgMatches) -> Outcome {
    let uploads = Arc::new(Uploads::default());
    let start = Document::of_command_line(matches, &uploads)?;
    let listener = listen(matches.get_one::<u16>("port").copied())?;
    let address = listener.local_addr().and_then(|own| Address::new(own.port())).map_err(cannot_serve)?;
    let url = address.url();
    let router = routes::router(address, uploads, start).map_err(cannot_serve)?;

    // Ctrl-C is the ordinary way out, and there is nothing to clean up.
    let _ = signal_hook::flag::register_conditional_shutdown(SIGINT, 0, Arc::new(AtomicBool::new(true)));
    crate::say(format!("{url}\n"))?;
    let _ = writeln!(io::stderr(), "The studio is at this address until you press Ctrl-C.");
    if !matches.get_flag("no-open") {
        // A browser in the terminal does not return until it is closed.
        std::thread::spawn(move || {
            if webbrowser::open(&url).is_err() {
                report::warn(vec!["no browser could be started; open the address yourself".into()]);
            }
        });
    }
    serve(listener, router).map_err(cannot_serve)?;
    Ok(ExitCode::SUCCESS)
}

fn listen(port: Option<u16>) -> Result<TcpListener, Failure> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    match port {
        Some(port) => bind(port).map_err(|error| {
            Failure::new(&format!("cannot listen on port {port}: {error}"), "give another --port, or none")
        }),
        None => bind(USUAL_PORT).or_else(|_| bind(0)).map_err(cannot_serve),
    }
}

fn serve(listener: TcpListener, router: Router) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| {
            // Otherwise the end of a reply can wait 40 ms for an acknowledgement.
            let _ = stream.set_nodelay(true);
        });
        axum::serve(listener, router).await
    })
}

fn cannot_serve(error: io::Error) -> Failure {
    Failure::new(&format!("cannot run the studio: {error}"), "check that programs may listen on 127.0.0.1")
}
