package proxy

import (
	"net/http"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/exchange"
)

func TestAStuckObserverDelaysNothingAndMissesSuccessesFirst(t *testing.T) {
	body := strings.Repeat("x", maxBody/2)
	upstream := startUpstream(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		respond(map[string]int{"/good": 200, "/bad": 500}[r.URL.Path], body)(w, r)
	}))
	release := make(chan struct{})
	seen := map[int]int{}
	proxy := startTestProxy(t, func(c *Config) {
		c.Observe = func(x *exchange.Exchange) { <-release; seen[x.Response.Status]++ }
	})
	client := newClient(t, 2, proxy.url, proxyCA)
	const good, bad = 2 * maxQueued / (maxBody / 2), 5
	for range good {
		wantBody(t, client, upstream.URL+"/good", body)
	}
	for range bad {
		wantBody(t, client, upstream.URL+"/bad", body)
	}
	close(release)
	proxy.Close()
	if seen[500] != bad || proxy.Dropped() == 0 || seen[200]+proxy.Dropped() != good {
		t.Errorf("saw %v and dropped %d, of %d good and %d bad", seen, proxy.Dropped(), good, bad)
	}
}

func TestFailuresAreBoundedToo(t *testing.T) {
	release := make(chan struct{})
	q := newQueue(func(*exchange.Exchange) { <-release }, nil)
	const room = maxQueued / exchangeOverhead
	for range 2 * room {
		q.add(&exchange.Exchange{Fault: "EOF"})
	}
	close(release)
	q.close(testTimeout)
	if got := q.droppedCount(); got != room && got != room-1 { // the observer may hold one
		t.Errorf("dropped %d, want %d", got, room)
	}
}

func TestAPanickingObserverBreaksNothing(t *testing.T) {
	upstream := startUpstream(t, sayHello)
	proxy := startTestProxy(t, func(c *Config) { c.Observe = func(*exchange.Exchange) { panic("secret") } })
	client := newClient(t, 2, proxy.url, proxyCA)
	for range 2 {
		wantBody(t, client, upstream.URL, "hello")
		if text := await(t, proxy.warnings); !strings.Contains(text, "panicked") || strings.Contains(text, "secret") {
			t.Errorf("warned %q", text)
		}
	}
}
