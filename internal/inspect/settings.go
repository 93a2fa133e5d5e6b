package inspect

import (
	"slices"

	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/kubeconfig"
)

// settings are how a program finds its cluster. They hold none of its credentials.
type settings struct {
	server                 server // it overrides the kubeconfig's
	files                  []string
	context, cluster, user string
	// inDoubt says that the program may have a setting that is not known here.
	inDoubt bool
}

// providerSettings reads a provider's block, which may be nil, and its variables.
func providerSettings(provider string, block *config.Value, k *kubeconfigs) (s settings) {
	if provider == "helm" {
		block = member(block, "kubernetes")
	}
	text := func(v *config.Value) string {
		text, isKnown := knownText(v)
		s.inDoubt = s.inDoubt || !isKnown
		return text
	}
	setting := func(attribute, variable string) string {
		if v := member(block, attribute); v != nil && (v.Kind != config.Null || v.InDoubt()) {
			return text(v)
		}
		return k.getenv(variable)
	}
	if host := setting("host", "KUBE_HOST"); host != "" {
		s.server = parseServer(host)
		s.inDoubt = true // should that be no address
	}
	s.context = setting("config_context", "KUBE_CTX")
	s.cluster = setting("config_context_cluster", "KUBE_CTX_CLUSTER")
	s.user = setting("config_context_auth_info", "KUBE_CTX_AUTH_INFO")

	// Where the providers and their versions differ in which of these comes first, it is left in doubt.
	var lists [][]string
	add := func(files []string) {
		if len(files) > 0 && !slices.ContainsFunc(lists, func(list []string) bool { return slices.Equal(list, files) }) {
			lists = append(lists, files)
		}
	}
	paths := []string{text(member(block, "config_path"))}
	if list := member(block, "config_paths"); list != nil && list.IsCollection() {
		for item := range list.Members() {
			paths = append(paths, text(item.Value()))
		}
	} else {
		text(list)
	}
	add(kubeconfig.Resolve(paths, k.getenv, k.configDir))
	hasOwn := len(lists) > 0
	if !hasOwn {
		add(k.named("KUBE_CONFIG_PATH"))
	}
	if !hasOwn || provider == "helm" {
		add(k.named("KUBE_CONFIG_PATHS"))
	}
	if !hasOwn && provider == "kubectl" {
		add(kubeconfig.Resolve([]string{k.getenv("KUBE_CONFIG")}, k.getenv, k.configDir))
		if len(lists) == 0 || k.getenv("KUBECONFIG") != "" {
			add(k.named("KUBECONFIG"))
		}
	}
	if len(lists) > 0 {
		s.files = lists[0]
	}
	s.inDoubt = s.inDoubt || len(lists) != 1
	return s
}

// member follows attributes and single blocks. It returns nil if one is not set, and an unknown value if that cannot be told.
func member(v *config.Value, path ...string) *config.Value {
	for _, name := range path {
		if v != nil && v.Kind == config.List && v.Rest() == nil {
			v = memberOf(v, "0")
		}
		v = memberOf(v, name)
	}
	return v
}

func memberOf(v *config.Value, key string) *config.Value {
	if v == nil || v.Kind == config.Null {
		return nil
	}
	if m, ok := v.Member(key); ok {
		return m.Value()
	}
	if !v.IsCollection() || v.Rest() != nil {
		return &config.Value{}
	}
	return nil
}

// knownText returns "" for a value that is not set, and also false for one that is not sure.
func knownText(v *config.Value) (string, bool) {
	if v == nil {
		return "", true
	}
	switch v = v.Unexpanded(); {
	case v.InDoubt() || !v.IsKnown() && v.Kind != config.Null:
		return "", false
	case v.Kind == config.Null:
		return "", true
	}
	return v.Text, true
}
