package inspect

import (
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/time/rate"
)

// A guard is the transport of every request. It sends only what is on its allow-list, and at a bounded rate.
type guard struct {
	server  *url.URL
	limiter *rate.Limiter
	next    http.RoundTripper
}

var errOutOfBounds = errors.New("a request that tfgloss does not make")

func (g *guard) RoundTrip(r *http.Request) (*http.Response, error) {
	if !g.allows(r) {
		return nil, errOutOfBounds
	}
	if err := g.limiter.Wait(r.Context()); err != nil {
		return nil, err
	}
	return g.next.RoundTrip(r)
}

func (g *guard) allows(r *http.Request) bool {
	path, isBelow := strings.CutPrefix(r.URL.EscapedPath(), strings.TrimSuffix(g.server.EscapedPath(), "/"))
	query, err := url.ParseQuery(r.URL.RawQuery)
	for _, key := range []string{"limit", "labelSelector", "fieldSelector"} {
		query.Del(key)
	}
	return r.Method == http.MethodGet && r.URL.Scheme == g.server.Scheme && r.URL.Host == g.server.Host &&
		isBelow && err == nil && len(query) == 0 && isReadable(path)
}

const word = `[a-z0-9][a-z0-9.-]*`

// readable has no room for a subresource. Its groups are the API group, the plural and the name.
var readable = regexp.MustCompile(`^/(?:api|apis/(` + word + `))/v\d\w*(?:(?:/namespaces/` + word + `)?/([a-z0-9]+)(?:/(` + word + `))?)?$`)

// neverRead are refused in any group. The server takes the last four for a verb or a subresource.
var neverRead = []string{"secrets", "configmaps", "watch", "proxy", "status", "finalize"}

// isReadable allows the known resources, a single object of any other named group, and such a group's list of its kinds.
func isReadable(path string) bool {
	m := readable.FindStringSubmatch(path)
	if m == nil || slices.Contains(neverRead, m[2]) {
		return false
	}
	group, plural, name := m[1], m[2], m[3]
	_, isKnown := findResource(func(r resource) bool { return r.group == group && r.plural == plural })
	return isKnown || group != "" && (name != "" || plural == "")
}
