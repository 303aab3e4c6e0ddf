# The benchmark with a real model, from nothing.
DEMO_MODEL ?=
with_ollama = DEMO_MODEL=$(call quote,$(DEMO_MODEL)) $(home)scripts/with-ollama

.PHONY: demo demo-run
demo:
	@$(MAKE) -f $(home)Makefile setup PACKAGES=demo
	@+$(with_ollama) $(MAKE) -f $(home)Makefile $(if $(all_cores),-j4) demo-run

# The cap keeps a small model that rambles within minutes on two cores.
demo-run:
	@$(MAKE) -f $(home)Makefile --silent all DATASET=datasets/simple \
		MODELS="$$SERVED_MODEL reference" $(if $(filter file,$(origin MAX_TOKENS)),MAX_TOKENS=1024) SHOW_TABLE=
	@echo && $(MAKE) -f $(home)Makefile table
