# solassay. `make help` lists the targets and variables; config.mk may set the variables.
.DEFAULT_GOAL := programs

include mk/settings.mk
include mk/build.mk
include mk/toolchain.mk
include mk/bench.mk
include mk/report.mk
include mk/review.mk
include mk/audit.mk
include mk/datasets.mk
include mk/demo.mk
include mk/test.mk
include mk/fuzz.mk
include mk/lint.mk
include mk/help.mk
