FROM docker.io/library/rust:1.95-slim-trixie AS build
WORKDIR /source
COPY . .
RUN cargo build --profile dist --locked && mkdir /data

# Only the C runtime and the binary: no shell and no package manager.
FROM gcr.io/distroless/cc-debian13:nonroot
COPY --from=build /source/target/dist/kinaschack /usr/local/bin/kinaschack
COPY --from=build --chown=65532:65532 /data /data
COPY LICENSE core/assets/fonts/OFL.txt /usr/share/doc/kinaschack/
USER 65532:65532
WORKDIR /data
VOLUME /data
ENV DATABASE_URL=sqlite:/data/kinaschack.db HEALTH_ADDR=127.0.0.1:9100
# Where SQLite puts the copy when the database is rewritten. /tmp may be memory.
ENV SQLITE_TMPDIR=/data
HEALTHCHECK --start-period=1m CMD ["/usr/local/bin/kinaschack", "health"]
# The binary is process 1 and handles SIGTERM itself.
ENTRYPOINT ["/usr/local/bin/kinaschack"]
CMD ["bot"]
