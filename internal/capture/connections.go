package capture

import (
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	maxHosts = 1000
	// reconnectTime is how long a client may go without a connection, and still be at the same work.
	reconnectTime = 15 * time.Second
)

// A Connection is the latest spell in which clients were connected to a host.
type Connection struct {
	Host        string // as in [exchange.Request.Host]
	Since, Last time.Time
}

type connections struct {
	mu     sync.Mutex
	spells map[string]Connection
	open   map[string]int
}

func newConnections() *connections {
	return &connections{spells: map[string]Connection{}, open: map[string]int{}}
}

// add implements [proxy.Config.Connected].
func (c *connections) add(address string) (closed func()) {
	host := strings.TrimSuffix(address, ":443")
	c.count(host, 1)
	return func() { c.count(host, -1) }
}

func (c *connections) count(host string, change int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	spell, ok := c.spells[host]
	if !ok && len(c.spells) == maxHosts {
		return
	}
	if c.open[host] == 0 && time.Since(spell.Last) > reconnectTime {
		spell = Connection{Host: host, Since: time.Now()}
	}
	spell.Last = time.Now()
	c.spells[host] = spell
	c.open[host] += change
}

// Bypasses reports whether clients reach a cluster without the proxy. It may have a proxy-url of its own.
func (s *Session) Bypasses(host string, hasOwnProxy bool) bool {
	via, _ := slices.Concat(s.environ, s.env).upstream().ProxyFunc()(&url.URL{Scheme: "https", Host: host})
	s.fronts.mu.Lock()
	defer s.fronts.mu.Unlock()
	_, isFronted := s.fronts.faults[host]
	return !isFronted && (via == nil || hasOwnProxy)
}

// Connections tells of each host that clients have connected to, whether it was read or tunnelled.
func (s *Session) Connections() (all []Connection) {
	c := s.connections
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, host := range slices.Sorted(maps.Keys(c.spells)) {
		spell := c.spells[host]
		if c.open[host] > 0 {
			spell.Last = time.Now()
		}
		all = append(all, spell)
	}
	return all
}
