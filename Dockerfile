# See docs/install.md.
FROM rust:1-bookworm AS build
RUN rustup target add wasm32-unknown-unknown
WORKDIR /source
COPY . .
RUN cargo install --locked --path crates/cli --root /usr/local

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 1000 runvitals
COPY --from=build /usr/local/bin/runvitals /usr/local/bin/
USER runvitals
# Its device keys, sign-ins and history.
VOLUME /home/runvitals
EXPOSE 8484
ENTRYPOINT ["runvitals"]
CMD ["serve", "--bind", "0.0.0.0", "--service"]
