package capture

import (
	"cmp"
	"net"
	"net/http"
	"regexp"
	"strings"
	"sync"

	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/proxy"
)

// fronts records which cluster is behind each front, the loopback address that
// --kube gives to clients, and why a cluster could not be reached.
type fronts struct {
	mu         sync.Mutex
	hosts      map[string]string // as in [exchange.Request.Host], by the front's address
	faults     map[string]string // the latest, by host; every cluster has an entry
	lastFailed string            // a host
}

func newFronts() *fronts {
	return &fronts{hosts: map[string]string{}, faults: map[string]string{}}
}

func (f *fronts) add(l net.Listener, t proxy.Target) {
	f.mu.Lock()
	defer f.mu.Unlock()
	host := strings.TrimSuffix(t.Address, ":443")
	f.hosts[l.Addr().String()], f.faults[host] = host, ""
}

func (f *fronts) observe(x *exchange.Exchange) {
	if x.Request.Method != http.MethodConnect || x.Fault == "" {
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if _, ok := f.faults[x.Request.Host]; ok {
		f.faults[x.Request.Host], f.lastFailed = x.Fault, x.Request.Host
	}
}

// Behind returns the cluster's host for a front's address, and any other host as it is.
func (s *Session) Behind(host string) string {
	s.fronts.mu.Lock()
	defer s.fronts.mu.Unlock()
	return cmp.Or(s.fronts.hosts[host], host)
}

var (
	frontAddress = regexp.MustCompile(`\b127\.0\.0\.1:\d+`)
	// frontRefusal is how Go reports a front that could not reach its server.
	// Terraform may have wrapped the line.
	frontRefusal = regexp.MustCompile(`remote\s+error:\s+tls:\s+internal\s+error`)
)

// RestoreClusterError returns an error's text as it would be without --kube: with the
// cluster's own address, and the real reason if it could not be reached. Otherwise the
// advice would be about the proxy. It is safe for concurrent use.
func (s *Session) RestoreClusterError(text string) string {
	f := s.fronts
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(f.hosts) == 0 {
		return text
	}
	var fault string
	if strings.Contains(text, "Unable to connect to the server") { // kubectl names no address
		fault = f.faults[f.lastFailed]
	}
	text = frontAddress.ReplaceAllStringFunc(text, func(address string) string {
		host, ok := f.hosts[address]
		if !ok {
			return address
		}
		fault = f.faults[host]
		return host
	})
	if fault == "" {
		return text
	}
	return frontRefusal.ReplaceAllLiteralString(text, fault)
}
