//! `tromino studio`: a server on this machine, and the page that it shows in the browser.
//! The work is done by the library's [`Editor`]; the server only carries requests and answers.

mod assets;
mod guard;
mod jobs;
mod reply;
mod routes;

use std::convert::Infallible;
use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clap::ArgMatches;
use guard::Address;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use routes::Studio;
use signal_hook::consts::SIGINT;
use tromino::{Editor, Setting};

use crate::args::{self, USUAL_PORT};
use crate::report::{self, Failure, Outcome};

pub fn run(matches: &ArgMatches) -> Outcome {
    let (preset, recipe) =
        (args::last::<String>(matches, "preset"), args::last::<PathBuf>(matches, "recipe"));
    let editor = Editor::opened_on(
        preset.map(String::as_str),
        recipe.map(PathBuf::as_path),
        &Setting::given_in(matches),
    )?;
    let listener = listen(matches.get_one::<u16>("port").copied())?;
    let address = listener.local_addr().and_then(|own| Address::new(own.port())).map_err(cannot_serve)?;
    let url = address.url();
    let studio = Arc::new(Studio::new(address, editor));

    // Ctrl-C is the ordinary way out, and there is nothing to clean up.
    let _ = signal_hook::flag::register_conditional_shutdown(SIGINT, 0, Arc::new(AtomicBool::new(true)));
    report::say(format!("{url}\n"))?;
    let _ = writeln!(io::stderr(), "The studio is at this address until you press Ctrl-C.");
    if !matches.get_flag("no-open") {
        // Use a thread, because opening a text-mode browser blocks until that browser exits.
        std::thread::spawn(move || {
            if open::that(&url).is_err() {
                report::warn(["no browser could be started; open the address yourself"]);
            }
        });
    }
    serve(listener, &studio).map_err(cannot_serve)?;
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

fn serve(listener: TcpListener, studio: &Arc<Studio>) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                // Too many connections are open, or the client gave up. Neither lasts, so wait and go on.
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            // Otherwise the end of a reply can wait 40 ms for an acknowledgement.
            let _ = stream.set_nodelay(true);
            let studio = studio.clone();
            let service = service_fn(move |request| {
                let reply = studio.clone().route(request);
                async { Ok::<_, Infallible>(reply.await) }
            });
            tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
        }
    })
}

fn cannot_serve(error: io::Error) -> Failure {
    Failure::new(&format!("cannot run the studio: {error}"), "check that programs may listen on 127.0.0.1")
}
