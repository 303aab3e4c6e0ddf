FROM debian:bookworm-slim AS installed

RUN apt-get update && apt-get install -y --no-install-recommends make
COPY . /src
RUN make -C /src setup && make -C /src install && \
    rm -rf /src /root/.npm /root/.cache /var/lib/apt/lists/*
RUN useradd --uid 1000 solassay && install -d -o solassay /work

# Compose may run it under the host's user id, which has no home here.
ENV HOME=/tmp
USER solassay
WORKDIR /work
ENTRYPOINT ["solassay"]

# For OpenEnv's from_docker_image, which maps port 8000: docker build --target environment
FROM installed AS environment
EXPOSE 8000
CMD ["serve", "MODE=prove", "SERVE_FLAGS=--host=0.0.0.0 --port=8000"]

FROM installed
EXPOSE 7860
CMD ["-j8", "all", "zip"]
