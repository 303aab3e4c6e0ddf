.PHONY: review
review: programs
	@$(BIN)/sol-review $(call option,--encoding,$(ENCODING)) $(REVIEW_FLAGS) $(call quote,$(or $(call located,$(TARGET)),$(error say what to review: make review TARGET=PATH)))
