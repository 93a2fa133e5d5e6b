package inspect

import (
	"cmp"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/tfgloss/tfgloss/internal/event"
)

// A helmCommand is a command of Helm's that waits for a release.
type helmCommand struct {
	release, namespace           string
	kubeconfig, context, address string
	action                       event.Action
}

// helmSwitches are the flags of Helm 3 and 4 that take no value, or take it only after "=".
const helmSwitches = `atomic cleanup-on-fail create-namespace debug dependency-update devel disable-openapi-validation dry-run enable-dns
	force force-conflicts force-replace hide-notes hide-secret ignore-not-found insecure-skip-tls-verify keep-history
	kube-insecure-skip-tls-verify no-hooks pass-credentials plain-http recreate-pods render-subchart-notes replace reset-then-reuse-values
	reset-values reuse-values rollback-on-failure skip-crds skip-schema-validation take-ownership verify wait wait-for-jobs`

func program(args []string) string {
	if len(args) == 0 {
		return ""
	}
	return strings.TrimSuffix(filepath.Base(args[0]), ".exe")
}

// parseHelm returns nil for any other command, and when the release has no name yet.
func parseHelm(args []string) *helmCommand {
	if !slices.Contains([]string{"helm", "helm3", "helm4"}, program(args)) {
		return nil
	}
	h := &helmCommand{}
	flags := pflag.NewFlagSet("helm", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.ParseErrorsAllowlist.UnknownFlags = true // each is taken to have a value
	flags.StringVarP(&h.namespace, "namespace", "n", "", "")
	flags.StringVar(&h.kubeconfig, "kubeconfig", "", "")
	flags.StringVar(&h.context, "kube-context", "", "")
	flags.StringVar(&h.address, "kube-apiserver", "", "")
	flags.StringP("values", "f", "", "")
	flags.BoolP("install", "i", false, "")
	isGenerated := flags.BoolP("generate-name", "g", false, "")
	template := flags.String("name-template", "", "")
	for name := range strings.FieldsSeq(helmSwitches) {
		flags.String(name, "", "")
		flags.Lookup(name).NoOptDefVal = "true"
	}
	if flags.Parse(args[1:]) != nil || flags.NArg() < 2 || *isGenerated || *template != "" {
		return nil
	}
	switch h.release = flags.Arg(1); flags.Arg(0) {
	case "install", "upgrade", "rollback":
		h.action = event.Update
	case "uninstall", "un", "delete", "del":
		h.action = event.Delete
	default:
		return nil
	}
	return h
}

// target has no namespace if that is the context's.
func (h *helmCommand) target(getenv func(string) string) target {
	return target{release: h.release, namespace: cmp.Or(h.namespace, getenv("HELM_NAMESPACE"))}
}

func (h *helmCommand) settings(k *kubeconfigs) settings {
	s := settings{files: k.named("KUBECONFIG"), context: cmp.Or(h.context, k.getenv("HELM_KUBECONTEXT"))}
	if h.kubeconfig != "" {
		s.files = []string{h.kubeconfig}
	}
	if address := cmp.Or(h.address, k.getenv("HELM_KUBEAPISERVER")); address != "" {
		s.server, s.inDoubt = parseServer(address), true
	}
	return s
}
