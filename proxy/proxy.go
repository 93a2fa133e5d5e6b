// Package proxy is an HTTPS proxy that intercepts the traffic of chosen hosts and
// tunnels the rest. It forwards requests and responses unchanged, passes on an
// upstream's failure as the same kind of failure, and gives an observer a bounded
// copy of each intercepted exchange.
//
// Each intercepted connection is paired with an upstream connection of its own
// that speaks the same protocol; HTTP/2 passes between them byte for byte, except
// to a [Target]. When the proxy cannot verify a server, or lacks the client's
// certificate, it tunnels the connection, so the client talks to the real server.
package proxy

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/elazarl/goproxy"
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/tfgloss/tfgloss/exchange"
)

// Config says which hosts a [Proxy] intercepts, and where the exchanges go.
type Config struct {
	// Hosts are intercepted, on any port. Each is a name, an IP address, or "*.name"
	// for every name below it that has no "mtls" label. All else is tunnelled.
	Hosts []string

	// CA signs for Hosts. It may be nil when there are none.
	CA *CA

	// Roots verify the servers of Hosts. If nil, the system's roots do.
	Roots *x509.CertPool

	// Upstream returns the http, https or socks5 proxy that leads to a URL, or
	// nil for a direct connection. If Upstream is nil, or names this proxy,
	// connections are direct.
	Upstream func(*url.URL) (*url.URL, error)

	// Observe receives each exchange when it ends, and each failure to reach a
	// server, tunnelled ones too, as a CONNECT with a Fault. It runs on one
	// goroutine of its own and may keep its argument. If it is slow, exchanges
	// are dropped, successful ones first; no request waits for it. A body that
	// is long or endless is marked as truncated. Nothing is redacted: an exchange
	// holds the client's credentials. Observe may be nil.
	Observe func(*exchange.Exchange)

	// Warn is told, once each, of things that the user can put right, such as a
	// client that does not trust the CA. It runs on Observe's goroutine, and
	// may be nil. Its wording may change between releases.
	Warn func(string)

	// Connected is told the host and port of each server that a client asks for,
	// tunnelled ones too, and what it returns is called when that client's
	// connection ends. Both run on any goroutine, and must not block. It may be nil.
	Connected func(address string) (closed func())
}

// A Proxy serves clients until it is closed. It is made by [Start], and is safe
// for concurrent use.
type Proxy struct {
	config       Config
	hosts        hostList
	certificates *lru.Cache[string, *tls.Certificate]
	dialer       dialer
	queue        *queue
	warned       sync.Map

	proxyServer     *http.Server // takes CONNECT and plain HTTP requests
	interceptServer *http.Server // serves intercepted connections
	decrypted       *connQueue   // the listener of interceptServer
	plainHTTP       *http.Transport

	ctx      context.Context // ends every connection
	cancel   context.CancelFunc
	requests sync.RWMutex // held for reading by each call and HTTP/2 relay, so that Close can wait
}

const maxCachedCertificates = 512

// Start serves proxy clients on l, and returns at once. It asks them for no
// credentials, so l should listen on loopback. Unless Start returns an error, the
// proxy owns l and closes it.
func Start(l net.Listener, config Config) (*Proxy, error) {
	hosts, err := parseHosts(config.Hosts)
	if err != nil {
		return nil, err
	}
	if len(hosts) > 0 {
		if config.CA == nil {
			return nil, errors.New("there are hosts to intercept but no CA")
		}
		if err := config.CA.checkCovers(hosts); err != nil {
			return nil, err
		}
	}
	certificates, err := lru.New[string, *tls.Certificate](maxCachedCertificates)
	if err != nil {
		return nil, err
	}
	p := &Proxy{
		config:       config,
		hosts:        hosts,
		certificates: certificates,
		dialer:       dialer{upstream: config.Upstream, roots: config.Roots, self: l.Addr()},
		queue:        newQueue(config.Observe, config.Warn),
		decrypted:    newConnQueue(l.Addr()),
	}
	p.ctx, p.cancel = context.WithCancel(context.Background())
	p.plainHTTP = p.newPlainTransport()
	p.proxyServer = p.newHTTPServer(p.handler())
	p.interceptServer = p.newHTTPServer(http.HandlerFunc(p.serveIntercepted))
	// Serve returns only once its listener is closed.
	go p.proxyServer.Serve(l)               //nolint:errcheck // see above
	go p.interceptServer.Serve(p.decrypted) //nolint:errcheck // see above
	return p, nil
}

// discardLog drops the libraries' logs, which would otherwise appear in Terraform's output.
var discardLog = log.New(io.Discard, "", 0)

type connKey struct{}

// newHTTPServer sets no time-outs: those are for the client and the upstream to choose.
func (p *Proxy) newHTTPServer(h http.Handler) *http.Server {
	return &http.Server{
		Handler:                      h,
		ErrorLog:                     discardLog,
		DisableGeneralOptionsHandler: true,
		BaseContext:                  func(net.Listener) context.Context { return p.ctx },
		ConnContext: func(ctx context.Context, c net.Conn) context.Context {
			return context.WithValue(ctx, connKey{}, c)
		},
	}
}

// handler serves proxy clients. goproxy only takes the CONNECT and hands over the
// connection: its own interception changes how failures reach the client.
func (p *Proxy) handler() http.Handler {
	hijack := &goproxy.ConnectAction{
		Action: goproxy.ConnectHijack,
		Hijack: func(r *http.Request, client net.Conn, _ *goproxy.ProxyCtx) { p.connect(client, r.URL) },
	}
	connects := &goproxy.ProxyHttpServer{Logger: discardLog}
	connects.OnRequest().HandleConnectFunc(func(host string, _ *goproxy.ProxyCtx) (*goproxy.ConnectAction, string) {
		return hijack, host
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Method == http.MethodConnect:
			connects.ServeHTTP(losslessHijacker{w}, r)
		case r.URL.IsAbs():
			p.servePlain(w, r)
		default:
			http.Error(w, "This is a proxy. Name it in HTTPS_PROXY.", http.StatusBadRequest)
		}
	})
}

// Dropped returns how many exchanges the observer has missed by being slow.
func (p *Proxy) Dropped() int {
	return p.queue.droppedCount()
}

// drainTimeout bounds how long Close waits for an observer that is stuck.
const drainTimeout = 5 * time.Second

// Close ends every connection, and waits until the observer has seen the
// exchanges that are left. After five seconds it drops those instead.
func (p *Proxy) Close() error {
	p.cancel()
	err := errors.Join(p.proxyServer.Close(), p.interceptServer.Close())
	p.plainHTTP.CloseIdleConnections()
	p.requests.Lock()
	defer p.requests.Unlock()
	p.queue.close(drainTimeout)
	return err
}

func (p *Proxy) warnf(format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	if _, seen := p.warned.LoadOrStore(text, true); !seen {
		p.queue.addWarning(text)
	}
}

// reportUnreachable tells the observer that no request could be sent to address.
func (p *Proxy) reportUnreachable(address string, since time.Time, err error) {
	if p.ctx.Err() != nil {
		return
	}
	p.queue.add(&exchange.Exchange{
		Request: exchange.Request{Method: http.MethodConnect, Host: displayHost(address), Message: exchange.Message{Time: since}},
		Fault:   err.Error(),
	})
}
