package inspect

import (
	"cmp"
	"errors"
	"maps"
	"net"
	"net/url"
	"os"
	"slices"
	"strings"
	"time"

	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/tfgloss/tfgloss/internal/apicall"
	"github.com/tfgloss/tfgloss/internal/capture"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/kubeconfig"
	"github.com/tfgloss/tfgloss/internal/lists"
	"github.com/tfgloss/tfgloss/internal/system"
)

const (
	renewAdvice  = "on GKE, `gcloud container clusters get-credentials` writes a context for it"
	settleAdvice = "give the provider a host, or a config_path and a config_context, that is known before the apply, and run Terraform without a wrapper"
	checkAdvice  = "`kubectl get pods` with the same kubeconfig shows why"
)

// A server is a cluster's address. A gateway serves several clusters at one host, each under a prefix.
type server struct{ host, prefix string }

// parseServer takes a URL or a host. It returns the zero value for anything else.
func parseServer(address string) server {
	if !strings.Contains(address, "://") {
		address = "https://" + address
	}
	u, err := url.Parse(address)
	if err != nil {
		return server{}
	}
	return server{strings.TrimSuffix(strings.ToLower(u.Host), ":443"), strings.TrimSuffix(u.Path, "/")}
}

func polledServer(host, path string) server {
	if at := apicall.ClusterPath.FindStringIndex(path); at != nil {
		host += path[:at[0]]
	}
	return parseServer(host)
}

// isPlausible reports whether the run has connected to a server, or it is on this machine, where no connection is seen.
func (s server) isPlausible(connections []capture.Connection) bool {
	name := (&url.URL{Host: s.host}).Hostname()
	return name == "localhost" || net.ParseIP(name).IsLoopback() ||
		slices.ContainsFunc(connections, func(c capture.Connection) bool { return c.Host == s.host })
}

// An entry is a context of a kubeconfig.
type entry struct {
	name, namespace string
	server          server
	cluster         *api.Cluster
	user            *api.AuthInfo
	userName        string
}

func (e *entry) id() string {
	return strings.Join([]string{e.route(), e.user.LocationOfOrigin, e.userName}, " ")
}

// route is the same for entries that surely lead to one cluster.
func (e *entry) route() string {
	return strings.Join([]string{e.server.host + e.server.prefix, e.cluster.TLSServerName, e.cluster.ProxyURL}, " ")
}

// kubeconfigs reads the user's own files, each list of them once.
type kubeconfigs struct {
	getenv    func(string) string
	configDir string
	opened    time.Time
	loaded    map[string]*api.Config
}

func newKubeconfigs(getenv func(string) string, configDir string) *kubeconfigs {
	return &kubeconfigs{getenv: getenv, configDir: cmp.Or(configDir, "."), opened: time.Now(), loaded: map[string]*api.Config{}}
}

func (k *kubeconfigs) named(variable string) []string {
	return kubeconfig.Files(variable, k.getenv, k.configDir)
}

// load merges files. It takes those that it cannot read as empty.
func (k *kubeconfigs) load(files []string) *api.Config {
	key := strings.Join(files, "\x00")
	if k.loaded[key] == nil {
		k.loaded[key] = api.NewConfig()
		isSpecial := func(file string) bool { // reading a pipe would take what is meant for the command
			info, err := os.Stat(file)
			return err == nil && !info.Mode().IsRegular() && file != os.DevNull
		}
		if !slices.ContainsFunc(files, isSpecial) {
			if config, err := (&clientcmd.ClientConfigLoadingRules{Precedence: files}).Load(); err == nil {
				k.loaded[key] = config
			}
		}
	}
	return k.loaded[key]
}

// entry returns the context that settings select in their own files, or nil.
func (k *kubeconfigs) entry(s settings) *entry {
	config := k.load(s.files)
	name := cmp.Or(s.context, config.CurrentContext)
	context := cmp.Or(config.Contexts[name], &api.Context{})
	cluster := config.Clusters[cmp.Or(s.cluster, context.Cluster)]
	if cluster == nil || parseServer(cluster.Server).host == "" {
		return nil
	}
	user := cmp.Or(s.user, context.AuthInfo)
	return &entry{
		name: name, namespace: context.Namespace, server: parseServer(cluster.Server),
		cluster: cluster, user: cmp.Or(config.AuthInfos[user], &api.AuthInfo{}), userName: user,
	}
}

// entries returns the contexts of some files, and then of those that the environment names. A current one comes first.
func (k *kubeconfigs) entries(first []string) (all []*entry) {
	for _, files := range [][]string{first, k.named("KUBE_CONFIG_PATH"), k.named("KUBE_CONFIG_PATHS"), k.named("KUBECONFIG")} {
		for _, name := range append([]string{""}, slices.Sorted(maps.Keys(k.load(files).Contexts))...) {
			if e := k.entry(settings{files: files, context: name}); e != nil {
				all = append(all, e)
			}
		}
	}
	return all
}

// choose returns the entry for the cluster that a program uses, or says why that is in doubt.
func (k *kubeconfigs) choose(s settings, began time.Time, connections []capture.Connection) (*entry, error) {
	all := k.entries(s.files)
	own := k.entry(s)
	if len(all) == 0 && own == nil {
		return nil, errNoKubeconfig
	}
	switch {
	case own != nil && s.server == own.server:
		return own, nil
	case s.server != server{}:
		return only(slices.DeleteFunc(all, func(e *entry) bool { return e.server != s.server }))
	case own != nil && !s.inDoubt && !k.mayHaveSwitched(s, began):
		return own, nil
	}
	return byConnections(all, connections)
}

// mayHaveSwitched reports whether the current context may have been another when the program read it.
func (k *kubeconfigs) mayHaveSwitched(s settings, began time.Time) bool {
	return s.context == "" && s.cluster == "" && len(k.load(s.files).Clusters) > 1 && slices.ContainsFunc(s.files, func(file string) bool {
		info, err := os.Stat(file)
		return err == nil && info.ModTime().After(began)
	})
}

// byConnections returns the entry of the one cluster that the run has connected to.
func byConnections(all []*entry, connections []capture.Connection) (*entry, error) {
	var used []*entry
	for _, c := range connections {
		at := entriesAt(all, c.Host)
		if len(at) == 0 && looksLikeCluster(c.Host) {
			return nil, errNoContext
		}
		used = append(used, at...)
	}
	if len(used) == 0 {
		return nil, errors.New("the run does not show which cluster it uses; " + settleAdvice)
	}
	return only(used)
}

// entriesAt leaves out a gateway's, since a connection does not show which of its clusters is used.
func entriesAt(all []*entry, host string) []*entry {
	return lists.Where(all, func(e *entry) bool { return e.server == parseServer(host) })
}

func looksLikeCluster(host string) bool {
	u := url.URL{Host: host}
	if ip := net.ParseIP(u.Hostname()); ip != nil {
		return !ip.IsLinkLocalUnicast()
	}
	call := &event.Call{}
	call.Request.Host = host
	return !apicall.IsGoogleHost(host) && system.PlatformIn(call) != ""
}

var (
	errNoKubeconfig = errors.New("no kubeconfig with a context could be read; name one in KUBECONFIG or KUBE_CONFIG_PATH, or have `gcloud container clusters get-credentials` write one")
	errNoContext    = errors.New("no context of the kubeconfig has the server that the run uses; " + renewAdvice)
)

// only returns the first of some entries, if they all lead to one cluster.
func only(entries []*entry) (*entry, error) {
	if len(entries) == 0 {
		return nil, errNoContext
	}
	for _, e := range entries {
		if e.route() != entries[0].route() {
			return nil, errors.New("it may be in any of several clusters of the kubeconfig; " + settleAdvice)
		}
	}
	return entries[0], nil
}
