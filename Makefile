GOLANGCI_LINT_VERSION := 2.12.2
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
TOOLS := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/tfgloss-tools
GOLANGCI_LINT := $(TOOLS)/golangci-lint-$(GOLANGCI_LINT_VERSION)/bin/golangci-lint
# The packages that start goroutines, or whose values several goroutines share.
CONCURRENT := ./proxy $(addprefix ./internal/,capture input inspect kubeconfig launch logs pipeline redact report wrap)
# The one package with code that builds only for browsers.
BROWSER_ONLY := ./internal/web/worker
IN_BROWSER := GOOS=js GOARCH=wasm

.PHONY: build demo test race e2e verify-advice vet lint bench docs picture apischema web dist clean

build: ## Build bin/tfgloss
	CGO_ENABLED=0 go build -ldflags '-X main.version=$(VERSION)' -o bin/tfgloss ./cmd/tfgloss

demo: build ## See it work; needs only Go
	bin/tfgloss demo

test: ## Run the tests that need only Go
	go test ./...

race: ## Run the tests of the concurrent packages with the race detector; needs a C compiler
	CGO_ENABLED=1 go test -race -short -vet=off $(CONCURRENT)

e2e: ## Test with real Terraform, kube-apiserver and Chromium; needs micromamba and Chromium
	go test -tags e2e -count 1 -timeout 30m ./e2e

verify-advice: ## Check each fix against the real gcloud, kubectl, helm and providers; needs micromamba
	go test -tags e2e -count 1 -timeout 20m ./e2e/advice

vet: vet-darwin-arm64 vet-windows-amd64 ## Vet for Linux and browsers, and vet and cross-compile for macOS and Windows
	go vet -tags e2e,bench ./...
	$(IN_BROWSER) go vet $(BROWSER_ONLY)

# These builds are thrown away. Unoptimised, and with a lazy collector in the compiler, they take a third less time.
vet-%: CROSS = GOGC=400 GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*))
vet-%: QUICK = -gcflags='all=-N -l -dwarf=false'
vet-%:
	$(CROSS) go vet $(QUICK) ./...
	$(CROSS) go build $(QUICK) -o /dev/null ./cmd/tfgloss

# The linter's cache holds whole paths. Shared between checkouts, it reports findings in another checkout's files.
lint: $(GOLANGCI_LINT) ## Run golangci-lint; needs micromamba
	GOLANGCI_LINT_CACHE='$(CURDIR)/bin/lint-cache' $(GOLANGCI_LINT) run ./...
	GOLANGCI_LINT_CACHE='$(CURDIR)/bin/lint-cache' $(IN_BROWSER) $(GOLANGCI_LINT) run $(BROWSER_ONLY)

$(GOLANGCI_LINT):
	micromamba create -y -q --no-deps -p $(TOOLS)/golangci-lint-$(GOLANGCI_LINT_VERSION) -c conda-forge golangci-lint=$(GOLANGCI_LINT_VERSION)

bench: ## Measure speed side by side with grep, mitmdump and plain Terraform; needs micromamba and Chromium
	CGO_ENABLED=0 go test -tags bench -run '^$$' -bench . -benchtime 1x -timeout 60m ./bench

docs: ## Write the parts of the docs that are made from the rules and the demo
	go test ./docs -update

picture: ## Make the README's picture of the report again; needs Chromium
	go test -tags e2e -count 1 ./e2e -run TestHTMLReport/picture -picture

apischema: ## Make the table of Google's APIs again, from the version that its generator pins
	go run ./internal/apischema/generate internal/apischema/table.zip

web: ## Build the web page, dist/web/index.html; needs only Go
	go run ./internal/dist -version '$(VERSION)' -out dist

dist: ## Build the web page, and archives with their checksums in dist/
	go run ./internal/dist -version '$(VERSION)' -out dist $(PLATFORMS)

clean:
	rm -rf bin dist
