# Installing, and the source archive. See docs/install.md.
PREFIX ?= /usr/local
destination = $(call quote,$(DESTDIR)) $(call quote,$(PREFIX))
sources := .ci .clang-format .clang-tidy .dockerignore .gitignore CITATION.cff Dockerfile LICENSE \
	Makefile README.md datasets dev docker-compose.yml docs examples hardhat_test_env mk openenv.yaml \
	prompts results/README.md scripts tests tools
unpacked := node_modules __pycache__ $(addprefix hardhat_test_env/,artifacts cache contracts test)
archive := solassay-$(VERSION).tar.gz

.PHONY: install uninstall dist
install: programs man
	@scripts/setup/install $(destination) $(programs)

uninstall:
	@scripts/setup/uninstall $(destination)

dist:
	@mkdir -p build && scripts/bench/commit >build/.commit
	@tar -czf $(archive) --sort=name --owner=0 --group=0 --mode=u+w,go=rX \
		$(unpacked:%=--exclude=%) --transform='s|^|solassay-$(VERSION)/|S' \
		$(sources) -C build .commit && echo $(archive)
