package kubeconfig

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/json"
	"github.com/zclconf/go-cty/cty"
)

// overrides are the settings that take precedence over the kubeconfig. Each field
// describes the first of its kind, or is empty.
type overrides struct {
	conflict    string // "X sets Y", with the server still taken from the kubeconfig
	host        string // where a provider has its own host
	configPath  string // where one has its own kubeconfig
	provisioner string // where a provisioner changes the kubeconfig
}

// conflicts are the settings that only suit the real server, or that hold a key
// which the proxy lacks, each with its environment variable.
var conflicts = [][2]string{
	{"cluster_ca_certificate", "KUBE_CLUSTER_CA_CERT_DATA"},
	{"client_certificate", "KUBE_CLIENT_CERT_DATA"},
	{"tls_server_name", "KUBE_TLS_SERVER_NAME"},
	{"proxy_url", "KUBE_PROXY_URL"},
}

// helmConflicts are the same for the helm program.
var helmConflicts = []string{"HELM_KUBECAFILE", "HELM_KUBETLS_SERVER_NAME"}

// maxEntries bounds the search when the working directory is, say, a home folder.
const maxEntries = 50_000

// An overrideSearch reads a configuration. It goes into every folder below the first,
// since a wrapper may run Terraform in any of them, and follows local modules.
type overrideSearch struct {
	overrides
	hostInEnv bool
	pending   []string // folders
	visited   map[string]bool
}

func findOverrides(dir string, getenv func(string) string) overrides {
	s := &overrideSearch{hostInEnv: getenv("KUBE_HOST") != "", pending: []string{dir}, visited: map[string]bool{}}
	if s.hostInEnv {
		s.host = "KUBE_HOST"
	}
	for _, c := range conflicts {
		if getenv(c[1]) != "" && !s.hostInEnv {
			s.conflict = cmp.Or(s.conflict, "the environment sets "+c[1])
		}
	}
	for _, name := range helmConflicts {
		if getenv(name) != "" && getenv("HELM_KUBEAPISERVER") == "" {
			s.conflict = cmp.Or(s.conflict, "the environment sets "+name)
		}
	}
	s.walk()
	return s.overrides
}

var (
	configFile = regexp.MustCompile(`\.(tf|tofu)(\.json)?$`)
	// These hold no configuration, or none that runs.
	skippedDir = regexp.MustCompile(`(^|/)(\.git|node_modules|\.terraform/(providers|modules/.*/(examples?|tests?)))$`)
)

// walk goes breadth first, so that a huge folder below cannot hide the files above.
func (s *overrideSearch) walk() {
	for seen := 0; len(s.pending) > 0 && seen < maxEntries; {
		dir := s.pending[0]
		s.pending = s.pending[1:]
		key, _ := filepath.Abs(dir)
		if s.visited[key] {
			continue
		}
		s.visited[key] = true
		entries, _ := os.ReadDir(dir) // Terraform cannot read it either
		seen += len(entries)
		for _, entry := range entries {
			switch path := filepath.Join(dir, entry.Name()); {
			case !entry.IsDir() && configFile.MatchString(path):
				s.read(path)
			case entry.IsDir() && !skippedDir.MatchString(filepath.ToSlash(path)):
				s.pending = append(s.pending, path)
			}
		}
	}
}

var (
	fileSchema = &hcl.BodySchema{Blocks: []hcl.BlockHeaderSchema{
		{Type: "provider", LabelNames: []string{"name"}},
		{Type: "module", LabelNames: []string{"name"}},
		{Type: "resource", LabelNames: []string{"type", "name"}},
		{Type: "terraform"},
	}}
	resourceSchema = &hcl.BodySchema{Blocks: []hcl.BlockHeaderSchema{{Type: "provisioner", LabelNames: []string{"type"}}}}
	// Helm's provider nests the settings, and a backend has them too.
	nestedSchema = &hcl.BodySchema{Blocks: []hcl.BlockHeaderSchema{
		{Type: "kubernetes"},
		{Type: "backend", LabelNames: []string{"type"}},
	}}
	// Providers that take the same settings and variables.
	kubeProviders = regexp.MustCompile(`kube|k8s|helm|kustom|flux|carvel`)
	// Commands that write to the file that KUBECONFIG names.
	kubeconfigWriters = regexp.MustCompile(`get-credentials|update-kubeconfig|kubectl config (set|use)|kind create|k3d cluster create|minikube start`)
)

func (s *overrideSearch) read(path string) {
	src, _ := os.ReadFile(path)
	src = bytes.TrimPrefix(src, []byte("\ufeff"))
	var file *hcl.File // partial if it has errors, which Terraform will report
	if strings.HasSuffix(path, ".json") {
		file, _ = json.Parse(src, path)
	} else {
		file, _ = hclsyntax.ParseConfig(src, path, hcl.InitialPos)
	}
	content, _, _ := file.Body.PartialContent(fileSchema)
	for _, block := range content.Blocks {
		switch {
		case block.Type == "module":
			if source := literal(attributes(block.Body)["source"]); strings.HasPrefix(source, "../") || strings.HasPrefix(source, "./") {
				s.pending = append(s.pending, filepath.Join(filepath.Dir(path), source))
			}
		case block.Type == "resource":
			s.examineProvisioners(block, src)
		case block.Type == "terraform", kubeProviders.MatchString(block.Labels[0]):
			s.examineBlock(block)
		}
	}
}

func (s *overrideSearch) examineProvisioners(resource *hcl.Block, src []byte) {
	content, _, _ := resource.Body.PartialContent(resourceSchema)
	for _, block := range content.Blocks {
		command := attributes(block.Body)["command"]
		if command != nil && kubeconfigWriters.Match(command.Range().SliceBytes(src)) {
			s.provisioner = cmp.Or(s.provisioner, place(block.DefRange))
		}
	}
}

func place(r hcl.Range) string { return fmt.Sprintf("%s:%d", r.Filename, r.Start.Line) }

func (s *overrideSearch) examineBlock(block *hcl.Block) {
	nested, rest, _ := block.Body.PartialContent(nestedSchema)
	for _, inner := range nested.Blocks {
		if inner.Type != "backend" || inner.Labels[0] == "kubernetes" {
			s.examine(attributes(inner.Body), inner.DefRange)
		}
	}
	settings := attributes(rest)
	s.examine(settings, block.DefRange)
	if object := settings["kubernetes"]; object != nil { // from version 3 of Helm's provider
		pairs, _ := hcl.ExprMap(object)
		settings = map[string]hcl.Expression{}
		for _, pair := range pairs {
			settings[literal(pair.Key)] = pair.Value
		}
		s.examine(settings, block.DefRange)
	}
}

func (s *overrideSearch) examine(settings map[string]hcl.Expression, at hcl.Range) {
	where := place(at)
	switch {
	case isSet(settings["host"]):
		s.host = cmp.Or(s.host, where)
		return
	case s.hostInEnv:
		return
	case isSet(settings["config_path"]) || isSet(settings["config_paths"]):
		s.configPath = cmp.Or(s.configPath, where)
	}
	for _, c := range conflicts {
		if isSet(settings[c[0]]) {
			s.conflict = cmp.Or(s.conflict, where+" sets "+c[0])
		}
	}
}

func attributes(body hcl.Body) map[string]hcl.Expression {
	found, _ := body.JustAttributes() // nested blocks are an error, but do not hide the rest
	settings := map[string]hcl.Expression{}
	for name, attribute := range found {
		settings[name] = attribute.Expr
	}
	return settings
}

// isSet takes a value that depends on a variable or a resource as set.
func isSet(e hcl.Expression) bool {
	if e == nil {
		return false
	}
	v, diags := e.Value(nil)
	return diags.HasErrors() || !v.IsNull() && !v.RawEquals(cty.StringVal(""))
}

// literal returns a constant string, or "".
func literal(e hcl.Expression) string {
	if e == nil {
		return ""
	}
	if v, diags := e.Value(nil); !diags.HasErrors() && v.Type() == cty.String && !v.IsNull() {
		return v.AsString()
	}
	return ""
}
