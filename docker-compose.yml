# See docs/install.md.
x-solassay: &solassay
  build: .
  init: true
  user: ${BENCH_USER:-1000:1000}

services:
  bench:
    <<: *solassay
    container_name: llm_bench
    volumes:
      - .:/work
    extra_hosts:
      - host.docker.internal:host-gateway
    environment:
      # Not the host's own OLLAMA_HOST, whose addresses mean something else in here.
      OLLAMA_HOST: ${BENCH_OLLAMA_HOST:-host.docker.internal:11434}
      MODELS:
      DATASET:
      ITERATIONS:
      OLLAMA_API_KEY:
      OPENAI_BASE_URL:
      OPENAI_API_KEY:

  ollama:
    profiles: [ollama]
    image: ollama/ollama:0.24.0
    volumes:
      - ollama:/root/.ollama

  audit:
    <<: *solassay
    profiles: [audit]
    command: [serve, SERVE_FLAGS=--host=0.0.0.0]
    ports:
      - 127.0.0.1:7860:7860

volumes:
  ollama:
