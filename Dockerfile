FROM debian:bookworm-slim

RUN apt-get update && apt-get install -y --no-install-recommends make
COPY . /src
RUN make -C /src setup && make -C /src install && \
    rm -rf /src /root/.npm /root/.cache /var/lib/apt/lists/*
RUN useradd --uid 1000 solassay && install -d -o solassay /work

# Compose may run it under the host's user id, which has no home here.
ENV HOME=/tmp
USER solassay
WORKDIR /work
EXPOSE 7860
ENTRYPOINT ["solassay"]
CMD ["-j8", "all", "zip"]
