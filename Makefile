# `make` builds ./precept. OpenBench calls `make -j EXE=name CC=go`; CC is not used.
GO ?= go
EXE ?= precept$(shell $(GO) env GOEXE)
export CGO_ENABLED = 0

BUILD = $(GO) build -trimpath -buildvcs=false
# With the profile, go test would compile every dependency a second time. .ci/run does the vetting.
# On a busy machine the tests in a browser can outlast the usual ten minutes.
TEST = $(GO) test -pgo=off -vet=off -timeout 20m
# OpenBench passes no tags, so a branch asks for the tuning build by committing a file named SPSA.
TAGS ?= $(if $(wildcard SPSA),spsa)
RUN = "$(if $(filter /%,$(EXE)),,./)$(EXE)"
TARGETS = $(foreach os,windows darwin linux,$(os)-amd64 $(os)-amd64-avx2 $(os)-arm64)

# A program built for v3 refuses to start on a CPU without it, so running one is the test.
GOAMD64 ?= $(shell GOAMD64=v3 $(GO) run -buildvcs=false ./internal/engine/cpuprobe 2>/dev/null || echo v1)

.PHONY: build test generate docs tune versus ladder pgo dist wine clean

build:
	GOAMD64=$(GOAMD64) $(BUILD) -tags "$(TAGS)" -o "$(EXE)" ./cmd/precept

test:
	$(TEST) ./...
	@$(TEST) -v -run '^TestABrowserIsInstalled$$' ./internal/ui/web | grep -o 'SKIPPED.*' || true

# The matches below play copies named by their checksums, so that the same builds go on
# from their record in games/, and another build never does.
SNAPSHOT = snapshot() { copy=games/$$2-$$(cksum < "$$1" | cut -d' ' -f1)$(shell $(GO) env GOEXE); \
	mkdir -p games && { test -f $$copy || cp "$$1" $$copy; } && echo $$copy; }; snapshot

# Tests the working tree against a commit.
REF ?= HEAD
versus: ARGS ?= --sprt 0,10 --adjudicate
versus: build
	@git cat-file -e "$(REF)^{commit}"
	@tree=$$(mktemp -d) && git archive "$(REF)" | tar -xf - -C "$$tree" && \
		$(MAKE) -s -C "$$tree" build EXE=old && old=$$($(SNAPSHOT) "$$tree/old" old) && rm -rf "$$tree" && \
		new=$$($(SNAPSHOT) "$(EXE)" new) && \
		exec $$new match $$new,name=new $$old,name=old --pgn $$new-$${old#games/}.pgn $(ARGS)

# Measures Elo and speed against other engines.
ENGINES ?= toga2,OwnBook=false glaurung,OwnBook=false,Threads=1 ethereal-chess stockfish
ladder: ARGS ?= --games 100 --adjudicate
ladder: build
	@new=$$($(SNAPSHOT) "$(EXE)" ladder) && \
		exec $$new match $$new,name=Precept $(ENGINES) --gauntlet --option Hash=16 --pgn $$new.pgn $(ARGS)

# Go reads cmd/precept/default.pgo by itself. Renew it after changing the search or evaluation.
pgo:
	GOAMD64=$(GOAMD64) $(BUILD) -pgo=off -o "$(EXE)" ./cmd/precept
	$(RUN) bench --depth 18 --profile cpu
	mv cpu.pprof cmd/precept/default.pgo
	$(MAKE) build

# An -avx2 binary is what `make` builds on a processor of the last ten years. The plain one starts on any.
dist:
	rm -rf dist
	for target in $(TARGETS); do \
		set -- $$(echo $$target | tr - ' '); \
		GOOS=$$1 GOARCH=$$2 GOAMD64=$$(test "$$3" = avx2 && echo v3 || echo v1) $(BUILD) -ldflags="-s -w" \
			-o dist/precept-$$target$$(GOOS=$$1 $(GO) env GOEXE) ./cmd/precept || exit 1; \
	done
	cd dist && if command -v sha256sum >/dev/null; then sha256sum precept-*; else shasum -a 256 precept-*; fi > SHA256SUMS

# Writes the terms' slots, and the margins of the spsa build.
generate:
	$(GO) generate ./internal/engine/term

docs:
	$(TEST) ./internal/teach/explain -run TestManualIsCurrent -update

# Adds a batch of positions to games/, then goes on fitting the weights to all that are there and in DATA.
POSITIONS ?= 20000000
SEED ?= 1
TEACHER ?= stockfish,Hash=1
tune: build
	mkdir -p games
	$(RUN) data games/tuning-$(SEED).data --seed $(SEED) --positions $(POSITIONS) --nodes 60 --asides 5 --detour-every 12 --teacher "$(TEACHER)" $(ARGS)
	$(RUN) tune games/tuning-*.data $(DATA) --result-share 0
	$(MAKE) build docs

# Runs the Windows build under Wine.
wine:
	bash .ci/wine

clean:
	rm -rf dist "$(EXE)"
