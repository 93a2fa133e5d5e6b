package testbed

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/gofrs/flock"
)

// The current releases, as conda-forge names them. A test about an older one
// writes its own pin.
const (
	Terraform          = "terraform=1.15.5"
	OpenTofu           = "opentofu=1.11.5"
	Terragrunt         = "terragrunt=1.0.6"
	GoogleProvider     = "terraform-provider-google=7.33.0"
	KubernetesProvider = "terraform-provider-kubernetes=3.1.0"
	HelmProvider       = "terraform-provider-helm=3.1.2"
	RandomProvider     = "terraform-provider-random=3.9.0"
	APIServer          = "kubernetes-server=1.34.3"
	Kubectl            = "kubernetes-client=1.34.3"
	Helm               = "kubernetes-helm=4.2.0"
	Etcd               = "etcd=3.4.16"
)

// Package installs one conda-forge package, such as "etcd=3.4.16", without its
// dependencies. It returns the prefix, which is kept in the user's cache.
func Package(tb testing.TB, pin string) string {
	tb.Helper()
	return install(tb, pin, "--no-deps", pin)
}

// PackageWithDeps is like Package, for programs that need others, such as Python.
func PackageWithDeps(tb testing.TB, pins ...string) string {
	tb.Helper()
	return install(tb, strings.Join(pins, "+")+"+deps", pins...)
}

func install(tb testing.TB, name string, args ...string) string {
	tb.Helper()
	cache, err := os.UserCacheDir()
	check(tb, err)
	cache = filepath.Join(cache, "tfgloss-testbed")
	prefix := filepath.Join(cache, strings.ReplaceAll(name, "=", "-"))
	// A prefix cannot be moved into place, so a marker file says that it is complete.
	mark := filepath.Join(prefix, ".installed")
	installed := func() bool {
		_, err := os.Stat(mark)
		return err == nil
	}
	if installed() {
		return prefix
	}
	check(tb, os.MkdirAll(cache, 0o755))
	lock := flock.New(filepath.Join(cache, "lock"))
	check(tb, lock.Lock())
	defer lock.Close()
	if installed() {
		return prefix
	}
	if _, err := exec.LookPath("micromamba"); err != nil {
		tb.Fatalf("cannot install %s: micromamba is not on PATH; see https://mamba.readthedocs.io", name)
	}
	check(tb, os.RemoveAll(prefix))
	args = append([]string{"create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"}, args...)
	if err := runTool("micromamba", args...); err != nil {
		tb.Fatalf("cannot install %s: %v", name, err)
	}
	check(tb, os.WriteFile(mark, nil, 0o644))
	return prefix
}

// Install puts each package's programs on the bed's PATH, and each provider in
// the mirror from which `terraform init` takes it. A later version of a program
// replaces an earlier one.
func (b *Bed) Install(pins ...string) {
	b.tb.Helper()
	for _, pin := range pins {
		prefix := Package(b.tb, pin)
		if strings.HasPrefix(pin, "terraform-provider-") {
			b.mirror(pin, prefix)
			continue
		}
		programs, err := os.ReadDir(filepath.Join(prefix, "bin"))
		check(b.tb, err)
		for _, program := range programs {
			b.link(filepath.Join(prefix, "bin", program.Name()), filepath.Join(b.path("bin"), program.Name()))
		}
	}
}

// Init installs Terraform or OpenTofu and some providers, and initialises the
// configuration in Dir. It returns the program's name: terraform or tofu.
func (b *Bed) Init(terraform string, providers ...string) string {
	b.tb.Helper()
	b.Install(terraform)
	b.Install(providers...)
	program := "terraform"
	if strings.HasPrefix(terraform, "opentofu") {
		program = "tofu"
	}
	b.Must(program, "init", "-upgrade", "-input=false")
	return program
}

func (b *Bed) mirror(pin, prefix string) {
	b.tb.Helper()
	name, version, _ := strings.Cut(pin, "=")
	var binary string // packages differ in where they put it
	check(b.tb, filepath.WalkDir(prefix, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && strings.HasPrefix(entry.Name(), name) && filepath.Ext(path) != ".json" {
			binary = path
		}
		return err
	}))
	if binary == "" {
		b.tb.Fatalf("%s holds no provider", prefix)
	}
	for _, registry := range []string{"registry.terraform.io", "registry.opentofu.org"} {
		b.link(binary, filepath.Join(b.path("mirror"), registry, "hashicorp", strings.TrimPrefix(name, "terraform-provider-"),
			version, runtime.GOOS+"_"+runtime.GOARCH, name+"_v"+version))
	}
}

func (b *Bed) link(target, path string) {
	b.tb.Helper()
	check(b.tb, os.MkdirAll(filepath.Dir(path), 0o700))
	check(b.tb, os.RemoveAll(path))
	check(b.tb, os.Symlink(target, path))
}

// mirrorConfig makes the mirror Terraform's only source of providers.
func mirrorConfig(dir string) string {
	return fmt.Sprintf("provider_installation {\n  filesystem_mirror {\n    path = %q\n  }\n}\n", dir)
}
