//! Accepts connections, drops the idle ones, and lets the busy ones finish at the end.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::time::timeout;

use crate::terminal;

/// How long a client may take to send its next request's head, a body, or a socket's token.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// How long requests that are under way get, once the server is told to stop.
const LAST_REQUESTS: Duration = Duration::from_secs(3);

/// If the port is taken and it `may_move`, it takes a free one.
pub async fn listen(address: SocketAddr, may_move: bool) -> Result<TcpListener> {
    let listener = match TcpListener::bind(address).await {
        Err(error) if error.kind() == ErrorKind::AddrInUse && may_move => {
            TcpListener::bind((address.ip(), 0)).await
        }
        bound => bound,
    };
    listener.with_context(|| terminal::text("serve-cannot-listen", &[("address", &address.to_string())]))
}

/// `axum::serve` has no way to time a connection out.
pub async fn serve(mut listener: TcpListener, router: Router, stop: impl Future<Output = ()>) {
    let (stopping, mut stop) = (watch::Sender::new(()), pin!(stop));
    loop {
        tokio::select! {
            // The trait's `accept` waits out an error, such as too many open files.
            (stream, _) = Listener::accept(&mut listener) => {
                tokio::spawn(serve_one(stream, router.clone(), stopping.subscribe()));
            }
            () = &mut stop => break,
        }
    }
    drop(listener);
    stopping.send_replace(());
    _ = timeout(LAST_REQUESTS, stopping.closed()).await;
}

async fn serve_one(stream: TcpStream, router: Router, mut stopping: watch::Receiver<()>) {
    _ = stream.set_nodelay(true);
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE);
    let mut connection =
        pin!(http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(router)).with_upgrades());
    tokio::select! {
        _ = &mut connection => return,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    _ = connection.await;
}

/// Times the body apart from the work, which may rightly take long.
pub async fn read_body(request: Request, next: Next) -> Response {
    let (head, body) = request.into_parts();
    match timeout(PATIENCE, Bytes::from_request(Request::new(body), &())).await {
        Ok(Ok(body)) => next.run(Request::from_parts(head, body.into())).await,
        Ok(Err(rejection)) => rejection.into_response(),
        Err(_) => StatusCode::REQUEST_TIMEOUT.into_response(),
    }
}
