ARG BUILD_IMAGE=rust:1.95-slim
ARG RUNTIME_IMAGE=scratch

FROM ${BUILD_IMAGE} AS build
WORKDIR /build
COPY . .
# With an explicit target, the static flag stays away from build scripts and macros.
RUN target="$(rustc --print host-tuple)" \
    && RUSTFLAGS="-C target-feature=+crt-static -C strip=symbols" cargo build --release --locked --target "$target" \
    && cp "target/$target/release/warchess-arbiter" /warchess-arbiter

FROM ${RUNTIME_IMAGE}
COPY --from=build /warchess-arbiter /warchess-arbiter
USER 65532:65532
ENV ARBITER_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["/warchess-arbiter", "healthcheck"]
ENTRYPOINT ["/warchess-arbiter"]
