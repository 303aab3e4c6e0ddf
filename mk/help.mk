define help
Targets
  make                  build the tools and the private toolchain
  make setup            the same, after installing missing system packages
  make doctor           check the dependencies, the server and MODELS
  make install          into PREFIX (/usr/local) under DESTDIR; also uninstall, and dist
  make demo             grade a real local model and the references, and write the report
  make -j8 all          run the benchmark; any one file under results/ is a goal too
  make slurm SHARDS=    run it as a Slurm job array; `all SHARD=i/n` is one share
  make status           count done, pending and failed samples, and say why they failed
  make table            print the last run's table
  make partial          print the figures of an unfinished run
  make report           write report.html, summary.md, comparisons.json and samples.csv
  make paper            write LaTeX tables, SVG figures and a paragraph of method
  make compare A= B=    say whether two models of the last run differ
  make interpret        have a model (INTERPRETER=) explain the figures
  make export           write the solutions that withstood attack as fine-tuning data
  make import FROM=     grade replies made elsewhere, to the prompts of DATASET
  make reask            withdraw the stored replies that a server spoilt, to ask for them again
  make zip              pack the run as output_pipeline.zip
  make hardhat-test     run the stock `npx hardhat test` on SAMPLE=results/MODEL/TASK/0
  make review TARGET=   review your own code, with MODEL=; REVIEW_FLAGS= go to sol-review
  make serve            serve the audit environment; SERVE_FLAGS= go to audit-server
  make audit            play MODELS on the audit tasks of MODE (report, prove or write), for each of SEEDS
  make check-dataset    try a dataset's tests on right, wrong and mutated contracts
  make new-task         make tasks FROM= a project's file or folder, or start NAME=, in DATASET
  make flaws            write the mutants of DATASET that the search can exploit as flaws
  make stop             end the warm workers
  make clean            remove the programs and all results but the stored replies
  make man              build the manual pages into build/man
  make test             and test-sanitized, lint, fuzz, bench and more: see docs/development.md

Variables, on the command line or in config.mk (docs/running.md has their meaning)
endef

shown_variables := MODELS DATASET TASKS ENCODING ITERATIONS K TEMPERATURE TOP_P SEED NUM_CTX \
	MAX_TOKENS API SYSTEM THINK EXTRA PRICE BUDGET REPAIR REPAIR_ATTACKS OLLAMA_HOST OPENAI_BASE_URL \
	TIMEOUT RETRIES GEN_JOBS SOLC_VERSION SOLC IMPORTS OPTIMIZE VIA_IR GAS_LIMIT CPU_LIMIT \
	MEMORY_LIMIT HIDE_TESTS MUTANTS VARIANTS MODE SPLIT SEEDS PROSE_CREDIT RESULTS SHARD DEMO_MODEL

# An installation has none of the targets that build or test.
.PHONY: help
help: export HELP = $(help)
help:
	@printf '%s\n' "$$HELP" \
		$(if $(home),| sed -E '/^  make (  |setup|install|man|test)/d; s/^  make /  solassay /')
	@printf '  %-21s %s\n' $(foreach name,$(shown_variables),$(name) $(call quote,$($(name))))
