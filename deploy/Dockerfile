# Untested. From the repository's root: docker build --file deploy/Dockerfile --tag semel .

FROM rust:1.95-bookworm AS build
# Cargo features beside the default ones, such as kafka.
ARG FEATURES=""
WORKDIR /source
COPY . .
RUN cargo install --locked --path crates/semel --features "$FEATURES" --root /installed

FROM debian:bookworm-slim
# The certificates are for outgoing TLS, and curl for the health check.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --home-dir /data --shell /usr/sbin/nologin semel \
    && install --directory --owner semel --group semel --mode 0700 /data
COPY --from=build /installed/bin/semel /usr/local/bin/semel

USER 10001
# The SQLite store and its admin key.
VOLUME /data
WORKDIR /data
ENV SEMEL_LISTEN=0.0.0.0:7365
EXPOSE 7365
HEALTHCHECK CMD ["curl", "--silent", "--fail", "--noproxy", "*", "http://127.0.0.1:7365/readyz"]
ENTRYPOINT ["semel"]
CMD ["serve"]
