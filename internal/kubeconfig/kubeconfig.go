// Package kubeconfig makes private copies of the user's kubeconfigs that point at
// the proxy. It never writes to the originals.
//
// A copy differs only in its clusters: the server is an address on loopback, and
// a temporary CA is added to the real one. Users stay as they are, so tokens and exec
// plugins work in the client as before. The copy sets no proxy-url, which would
// also apply to a provider block that has its own host and CA.
package kubeconfig

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/tfgloss/tfgloss/proxy"
)

// Options say which kubeconfigs to copy, and where to.
type Options struct {
	Getenv    func(string) string
	Dir       string // private; takes the copies
	ConfigDir string // the Terraform configuration; empty for the working directory
	Roots     []byte // in PEM, for clusters that name no CA
	// Front starts a reverse proxy for a cluster, as [proxy.Proxy.Front] does.
	Front func(net.Listener, proxy.Target) error
}

// A Result says how to use the copies.
type Result struct {
	Env      []string // KEY=value
	Clusters []string // the names of those that are read
	Notes    []string // why others are not

	written map[string][]byte // each copy, by its path
}

// Changed reports whether a program has written to a copy, as `kubectl config`
// does. The user's own file does not get such changes.
func (r Result) Changed() bool {
	for path, written := range r.written {
		if now, err := os.ReadFile(path); err == nil && !bytes.Equal(now, written) {
			return true
		}
	}
	return false
}

// The providers read the last two, and kubectl and helm the first.
var variables = []string{"KUBECONFIG", "KUBE_CONFIG_PATH", "KUBE_CONFIG_PATHS"}

// Redirect copies each kubeconfig that the environment names. What cannot be
// redirected safely is left as it is, with a note, so it works but is not read.
func Redirect(o Options) (Result, error) {
	o.ConfigDir = cmp.Or(o.ConfigDir, ".")
	r := &redirector{Options: o, Result: Result{written: map[string][]byte{}}, overrides: findOverrides(o.ConfigDir, o.Getenv)}
	if c := r.overrides.conflict; c != "" {
		r.notef("--kube leaves the kubeconfig alone, since %s but no host, and would fail if the server's address changed; Kubernetes errors still come through the log and the console", c)
		return r.Result, nil
	}
	if w := r.overrides.provisioner; w != "" {
		r.notef("--kube leaves the kubeconfig alone, since the provisioner at %s changes it, and would change only the copy; Kubernetes errors still come through the log and the console", w)
		return r.Result, nil
	}
	copies := map[string]string{} // by the originals
	for _, name := range variables {
		files := Files(name, o.Getenv, o.ConfigDir)
		if len(files) == 0 {
			continue
		}
		key := strings.Join(files, "\x00")
		if _, done := copies[key]; !done {
			file, err := r.copy(files, filepath.Join(o.Dir, strings.ToLower(name)))
			if err != nil {
				return Result{}, err
			}
			copies[key] = file
		}
		if copies[key] != "" {
			r.Env = append(r.Env, name+"="+copies[key])
		}
	}
	switch {
	case len(copies) == 0:
		r.notef("--kube found no kubeconfig; name one in KUBE_CONFIG_PATH for the providers, or in KUBECONFIG for kubectl and helm")
	case r.overrides.configPath != "":
		r.notef("--kube cannot read the traffic of a provider that names its own kubeconfig, as at %s; remove that and set KUBE_CONFIG_PATH", r.overrides.configPath)
	}
	return r.Result, nil
}

type redirector struct {
	Options
	Result
	overrides overrides
}

func (r *redirector) notef(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(r.Notes, note) {
		r.Notes = append(r.Notes, note)
	}
}

// copy merges files into one at path. It returns "" if no cluster can be redirected.
func (r *redirector) copy(files []string, path string) (string, error) {
	for _, file := range files {
		// The apply may be about to write it, and a copy would never see that.
		if _, err := os.Stat(file); err != nil {
			r.notef("--kube leaves a kubeconfig alone: %v", err)
			return "", nil
		}
	}
	config, err := (&clientcmd.ClientConfigLoadingRules{Precedence: files}).Load()
	if err != nil {
		// The error's text may quote the file, and so a secret.
		r.notef("--kube leaves %s alone, since it cannot be read as a kubeconfig; `kubectl config view` says why", strings.Join(files, " and "))
		return "", nil //nolint:nilerr // the program itself will report it, if it needs the file
	}
	changed := false
	for _, name := range slices.Sorted(maps.Keys(config.Clusters)) {
		if err := r.redirect(config.Clusters[name], usersOf(config, name)); err != nil {
			r.notef("--kube does not read the cluster %q: %v", name, err)
			continue
		}
		changed = true
		if !slices.Contains(r.Clusters, name) {
			r.Clusters = append(r.Clusters, name)
		}
	}
	if !changed {
		return "", nil
	}
	data, err := clientcmd.Write(*config)
	if err == nil {
		err = os.WriteFile(path, data, 0o600) // it may hold tokens and keys
	}
	if err != nil {
		return "", fmt.Errorf("cannot copy the kubeconfig: %w", err)
	}
	r.written[path] = data
	return filepath.Abs(path)
}

// usersOf returns the users that a context pairs with a cluster.
func usersOf(config *api.Config, cluster string) []*api.AuthInfo {
	var users []*api.AuthInfo
	for _, context := range config.Contexts {
		if user := config.AuthInfos[context.AuthInfo]; context.Cluster == cluster && user != nil && !slices.Contains(users, user) {
			users = append(users, user)
		}
	}
	return users
}
