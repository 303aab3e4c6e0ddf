# One run on several machines. See docs/cluster.md.
.PHONY: slurm shard-signature shard-prepare shard-run

ifneq ($(SHARD),)
$(if $(asked_files)$(filter import audit slurm,$(MAKECMDGOALS)),$(error SHARD goes with `all` and `status` only))

whole-run: programs
	@$(if $(dry_run),$(MAKE) -f $(home)Makefile shard-run, \
		exec $(home)scripts/bench/run-shard $(call quote,$(results)) $(call quote,$(SHARD)) $(MAKE) -f $(home)Makefile)

# The steps of scripts/bench/run-shard.
shard-signature:
	@$(call plan,,--signature $(call option,--shard,$(SHARD)))
shard-prepare:
	@$(MAKE) -f $(home)mk/run.mk SHARD= references
shard-run:
	@$(MAKE) -f $(home)mk/run.mk files
endif

# Planning first finds a mistake before the jobs have waited in the queue.
slurm: programs
	@$(call plan,,--signature --shard=0/$(call quote,$(or $(SHARDS),$(error say how many: make slurm SHARDS=8)))) >/dev/null
	@SHARD_WRAPPER=$(call quote,$(SHARD_WRAPPER)) $(home)scripts/bench/slurm-submit $(call quote,$(results)) $(SHARDS) \
		$(MAKE_COMMAND) $(home)Makefile $(SBATCH_FLAGS)
