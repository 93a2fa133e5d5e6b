package capture

import (
	"cmp"
	"net"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/net/http/httpproxy"
)

// An environ is a list of KEY=value, in which the last entry for a key wins.
type environ []string

func (e environ) get(key string) string {
	for _, entry := range slices.Backward(e) {
		if k, v, _ := strings.Cut(entry, "="); k == key || runtime.GOOS == "windows" && strings.EqualFold(k, key) {
			return v
		}
	}
	return ""
}

// proxySetting reads a proxy variable as the providers do: upper case first.
func (e environ) proxySetting(key string) string {
	return cmp.Or(e.get(key), e.get(strings.ToLower(key)))
}

func (e environ) upstream() *httpproxy.Config {
	return &httpproxy.Config{HTTPProxy: e.proxySetting("HTTP_PROXY"), HTTPSProxy: e.proxySetting("HTTPS_PROXY"), NoProxy: e.proxySetting("NO_PROXY")}
}

// proxyVariables sends clients to the proxy at url. Hosts to intercept are removed
// from their NO_PROXY. The proxy's own connections still follow the user's NO_PROXY.
func proxyVariables(env environ, url string, hosts []string) []string {
	var vars []string
	set := func(key, value string) { vars = append(vars, key+"="+value, strings.ToLower(key)+"="+value) }
	set("HTTPS_PROXY", url)

	entries := strings.Split(env.proxySetting("NO_PROXY"), ",")
	kept := slices.DeleteFunc(slices.Clone(entries), func(entry string) bool { return bypassesProxy(entry, hosts) })
	if len(kept) < len(entries) {
		set("NO_PROXY", strings.Join(kept, ","))
		if env.proxySetting("HTTP_PROXY") != "" {
			// NO_PROXY governs plain HTTP too, which must keep its route.
			set("HTTP_PROXY", url)
		}
	}
	return vars
}

// bypassesProxy reports whether an entry of NO_PROXY keeps one of hosts from the proxy.
func bypassesProxy(entry string, hosts []string) bool {
	entry = strings.ToLower(strings.TrimSpace(entry))
	if entry == "*" {
		return true
	}
	if _, network, err := net.ParseCIDR(entry); err == nil {
		return slices.ContainsFunc(hosts, func(host string) bool { return network.Contains(net.ParseIP(host)) })
	}
	if host, _, err := net.SplitHostPort(entry); err == nil {
		entry = host
	}
	entry = "." + strings.TrimLeft(entry, "*.")
	return slices.ContainsFunc(hosts, func(host string) bool {
		domain, wildcard := strings.CutPrefix(strings.ToLower(host), "*.")
		return strings.HasSuffix("."+domain, entry) || wildcard && strings.HasSuffix(entry, "."+domain)
	})
}
